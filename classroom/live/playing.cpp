#include "classroom/live/playing.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "classroom/live/draw_of_pairs.hpp"
#include "classroom/live/referee.hpp"
#include "classroom/live/vote.hpp"
#include "rules/position.hpp"

namespace mangala::live {

Playing::Playing(RoomRecord& record, Guests& guests) : record_(record), guests_(guests) {
  // The program may have stopped between opening a test and closing the games.
  make_way(record_.row().setting);
  review();
  wait_for_return();
}

void Playing::wait_for_return() {
  for (Bout& bout : bouts_) {
    if (!bout.table.is_over() && !bout.table.is_halted) {
      // In a break, and in a vote, there is no one mover to wait for.
      const bool has_mover = bout.table.match.to_move() && !bout.table.is_vote;
      Referee(bout.table, now_).run_after(has_mover ? time_to_come_back : time_to_come_back / 4);
      bout.awaits_mover = true;
      bout.touch();
    }
  }
}

void Playing::catch_up() {
  const std::int64_t before = std::exchange(now_, record_.now());
  if (std::abs(now_ - before) > longest_gap) {
    for (Bout& bout : bouts_) {
      Referee(bout.table, before).stop();
    }
    wait_for_return();
  }
}

void Playing::welcome(Guest& guest) {
  note_sign(guest);
  herald_.welcome(guest);
}

void Playing::note_sign(const Guest& guest) {
  catch_up();
  for (Bout& bout : bouts_) {
    Table& table = bout.table;
    if (bout.awaits_mover && guest.seat && table.clock_from &&
        table.side_of(guest.key()) == table.match.to_move()) {
      bout.awaits_mover = false;
      table.clock_from = std::min(*table.clock_from, now_ + time_to_get_ready);
      bout.touch();
    }
  }
}

bool Playing::is_paused() const {
  return record_.games().access == Access::Closed || record_.row().setting.is_paused;
}

bool Playing::may_challenge() const {
  return record_.games().access == Access::Open && !is_paused() && bouts_.vote() == nullptr;
}

void Playing::take(Guest& guest, const Act& act) {
  if (!guest.seat) {
    return;
  }
  note_sign(guest);
  Bout* const bout = bouts_.find(act.match);
  const std::optional<Side> side =
      bout != nullptr ? bout->table.side_of(guest.key()) : std::nullopt;
  const bool may_see = bout != nullptr && (side || record_.games().access != Access::Closed);
  if (act.deal >= Deal::Move && may_see) {
    sit_at(*bout, guest, act);
    return;
  }
  herald_.reply_with_post(guest);
  if (act.deal == Deal::Challenge) {
    challenge(guest, act);
  } else if (act.deal == Deal::Decline) {
    challenges_.decline(guest.key(), act.pupil, now_);
  } else if (act.deal == Deal::Watch) {
    guest.watching = may_see ? act.match : 0;
    herald_.reply(guest, guest.watching);
  } else if (act.deal == Deal::Kept && side && bout->table.is_over() &&
             !std::exchange(bout->is_kept.at(index_of(*side)), true)) {
    bout->is_unsaved = true;
  }
}

void Playing::sit_at(Bout& bout, const Guest& guest, const Act& act) {
  herald_.reply(guest, act.match);
  if (bout.table.is_vote) {
    if (cast_vote(bout, PupilKey{guest.key()}, act)) {
      bout.is_unsaved = true;
      herald_.note_posts();
    }
  } else if (const std::optional<Side> side = bout.table.side_of(guest.key());
             side && Referee(bout.table, now_).take(*side, act)) {
    bout.touch();
  }
}

void Playing::challenge(const Guest& guest, const Act& act) {
  const std::int64_t own = guest.key();
  if (!may_challenge() || act.pupil == own || !guests_.pupils().contains(PupilKey{act.pupil}) ||
      bouts_.of_player(own) != nullptr || bouts_.of_player(act.pupil) != nullptr) {
    return;
  }
  std::optional<MatchSettings> terms = terms_for(act.terms, record_.games());
  if (terms && challenges_.make({own, act.pupil, *terms}, now_)) {
    terms->starter = starter_for(act.pupil, own, bouts_.all());
    bouts_.add(bouts_.begun(act.pupil, own, *terms));
    review_challenges();
  }
}

void Playing::review_challenges() {
  const std::set<PupilKey> present = may_challenge() ? guests_.pupils() : std::set<PupilKey>();
  const std::map<std::int64_t, MatchId> playing = bouts_.by_player();
  if (challenges_.review(now_, [&](std::int64_t pupil) {
        return present.contains(PupilKey{pupil}) && !playing.contains(pupil);
      })) {
    herald_.note_posts();
  }
}

void Playing::review() {
  catch_up();
  try {
    bouts_.reread();
  } catch (const Error&) {
    // The record will show what is wrong with the book, and call again once it can be read.
    return;
  }
  std::set<std::int64_t> playing;
  for (Bout& bout : bouts_) {
    Table& table = bout.table;
    // A tournament's match is the organiser's to decide, unless a merge has given a pupil two.
    const auto is_out = [&](const Player& player) {
      const book::Seat* const seat = record_.seating().holder_of(PupilKey{player.key});
      return !record_.seating().public_name(PupilKey{player.key}) ||
             (bout.tag.empty() && seat != nullptr && seat->is_removed) ||
             !playing.insert(player.key).second;
    };
    if (!table.is_vote && !table.is_over() &&
        (is_out(table.players[0]) || is_out(table.players[1]))) {
      Referee(table, now_).rule(Ruling::CalledOff);
      bout.touch();
    }
    bout.is_unsaved = std::erase_if(bout.votes,
                                    [this](const auto& vote) {
                                      const book::Seat* const seat =
                                          record_.seating().latest_of(vote.first);
                                      return seat == nullptr || seat->is_removed;
                                    }) > 0 ||
                      bout.is_unsaved;
  }
  herald_.note_posts();
  herald_.review_hall();
}

void Playing::make_round() {
  catch_up();
  review_challenges();
  bouts_.prune();
  herald_.review_hall();
}

void Playing::tend(Bout& bout, const std::set<PupilKey>& present, bool is_halted) const {
  Table& table = bout.table;
  Referee referee(table, now_);
  if (table.is_halted != is_halted) {
    referee.stop();
    table.is_halted = is_halted;
    referee.run_after(time_to_get_ready);
    bout.touch();
  }
  if (table.is_vote) {
    time_vote(bout, present, now_);
    return;
  }
  const bool is_first_here = present.contains(PupilKey{table.players[0].key});
  const bool is_second_here = present.contains(PupilKey{table.players[1].key});
  // Until one of them is back, the network may still be down.
  if (bout.awaits_mover && !is_first_here && !is_second_here && table.clock_from &&
      *table.clock_from < now_ + time_to_come_back / 2) {
    referee.run_after(time_to_come_back);
  }
  if (referee.keep_time()) {
    bout.touch();
  }
  if (referee.note_presence(is_first_here, is_second_here)) {
    bout.is_unsent = true;
    bout.shown = bout.is_unsaved ? bout.shown : table;
  }
}

void Playing::settle() {
  catch_up();
  if (record_.row().has_ended) {
    return;
  }
  const std::set<PupilKey> present = bouts_.all().empty() ? std::set<PupilKey>() : guests_.pupils();
  const bool is_voting = bouts_.vote() != nullptr;
  for (Bout& bout : bouts_) {
    if (!bout.table.is_over()) {
      tend(bout, present, is_paused() || (is_voting && !bout.table.is_vote));
    }
  }
  bouts_.save();
  herald_.tell();
}

GamesView Playing::view() const {
  GamesView view{record_.games()};
  bouts_.describe(view);
  return view;
}

}  // namespace mangala::live

#include "classroom/live/bouts.hpp"

#include <algorithm>
#include <cstdlib>

#include "classroom/live/referee.hpp"
#include "classroom/live/vote.hpp"
#include "net/secret.hpp"

namespace mangala::live {
namespace {

constexpr std::int64_t wait_after_failure = 1'000;
/// Beyond this, a match that no device has asked for waits for the next start of a room.
constexpr std::size_t most_finished_in_hand = 2'000;

/// The first player's. A match in which one of them never moved says nothing of their strength.
std::optional<int> half_points_for_ladder(const Table& table) {
  const auto has_moved = [&](Side side) {
    const std::vector<MatchGame>& games = table.match.games();
    return std::any_of(games.begin(), games.end(), [&](const MatchGame& game) {
      const std::vector<Move>& moves = game.record.moves();
      return std::any_of(moves.begin(), moves.end(),
                         [&](const Move& move) { return move.mover == side; });
    });
  };
  if (!table.is_over() || table.is_vote || table.ruling == Ruling::CalledOff ||
      !has_moved(Side::South) || !has_moved(Side::North)) {
    return std::nullopt;
  }
  const std::optional<GameResult> result = table.match.result(Side::South);
  if (table.ruling == Ruling::Drawn || result == GameResult::Draw) {
    return 1;
  }
  return table.ruling == Ruling::FirstWins || result == GameResult::Win ? 2 : 0;
}

void note_saved(Bout& bout) {
  bout.is_stored = true;
  bout.is_unsaved = false;
  bout.shown = bout.table;
}

}  // namespace

std::int64_t random_id() {
  constexpr std::size_t bytes = 6;
  constexpr int hexadecimal = 16;
  return 1 + std::stoll(net::random_hex(bytes), nullptr, hexadecimal);
}

Bouts::Bouts(RoomRecord& record) : record_(record) {
  for (book::MatchRow& row :
       book::read_matches(record.read(), record.row(), finished_matches_in_view)) {
    Bout& bout = bouts_.emplace_back(Bout{std::move(row)});
    note_saved(bout);
    if (bout.room != record.row().key && !bout.table.is_over()) {
      Referee(bout.table, record.now()).rule(Ruling::CalledOff);
      bout.touch();
    }
  }
  save();
}

Bout* Bouts::find(MatchId id) {
  const auto found = std::find_if(bouts_.rbegin(), bouts_.rend(),
                                  [id](const Bout& each) { return each.table.id == id; });
  return found == bouts_.rend() ? nullptr : &*found;
}

const Bout* Bouts::of_player(std::int64_t pupil) const {
  const auto found = std::find_if(bouts_.begin(), bouts_.end(), [pupil](const Bout& each) {
    return each.table.side_of(pupil) && !each.table.is_over();
  });
  return found == bouts_.end() ? nullptr : &*found;
}

const Bout* Bouts::vote() const {
  const auto found = std::find_if(bouts_.begin(), bouts_.end(), [](const Bout& each) {
    return each.table.is_vote && !each.table.is_over();
  });
  return found == bouts_.end() ? nullptr : &*found;
}

std::map<std::int64_t, MatchId> Bouts::by_player() const {
  std::map<std::int64_t, MatchId> matches;
  for (const Bout& bout : bouts_) {
    if (const Table& table = bout.table; !table.is_vote && !table.is_over()) {
      matches[table.players[0].key] = matches[table.players[1].key] = table.id;
    }
  }
  return matches;
}

Bout Bouts::begun(std::int64_t first, std::int64_t second, MatchSettings settings) const {
  settings.opponent = Opponent::Person;
  settings.seed = static_cast<std::uint32_t>(random_id());
  Bout bout{{.table = {.id = random_id(),
                       .players = {Player{first}, Player{second}},
                       .match = Match(std::move(settings)),
                       .began = record_.now()},
             .room = record_.row().key}};
  for (Player& player : bout.table.players) {
    player.pupil = record_.seating().public_name(PupilKey{player.key}).value_or(Pupil());
  }
  Referee(bout.table, record_.now()).run_after(time_to_get_ready);
  bout.shown = bout.table;
  bout.touch();
  return bout;
}

void Bouts::write(const book::Database& database, const Bout& bout) const {
  if (!bout.is_stored) {
    book::insert_match(database, bout);
  }
  const bool is_rated = bout.tag.empty() && record_.games().is_rated;
  book::update_match(database, bout, is_rated ? half_points_for_ladder(bout.table) : std::nullopt,
                     record_.now());
}

void Bouts::commit(std::vector<Bout> changed) {
  record_.change([&](const book::Database& database) {
    for (const Bout& bout : changed) {
      write(database, bout);
    }
  });
  for (Bout& bout : changed) {
    note_saved(bout);
    if (Bout* const known = find(bout.table.id)) {
      *known = std::move(bout);
    } else {
      add(std::move(bout));
    }
  }
}

void Bouts::save() {
  std::vector<Bout*> unsaved;
  for (Bout& bout : bouts_) {
    if (bout.is_unsaved) {
      unsaved.push_back(&bout);
    }
  }
  if (unsaved.empty() ||
      (failed_at_ && std::abs(record_.now() - *failed_at_) < wait_after_failure)) {
    return;
  }
  try {
    record_.change([&](const book::Database& database) {
      for (const Bout* const bout : unsaved) {
        write(database, *bout);
      }
    });
  } catch (const Error&) {
    failed_at_ = record_.now();
    return;
  }
  failed_at_.reset();
  for (Bout* const bout : unsaved) {
    note_saved(*bout);
  }
}

void Bouts::reread() {
  const book::Database database = record_.read();
  for (book::MatchRow& row : book::read_called_off(database, record_.row().key)) {
    Bout* const known = find(row.table.id);
    if (known == nullptr || known->table.ruling != Ruling::CalledOff) {
      const bool was_on = known != nullptr && !known->table.is_over();
      Bout& bout = known != nullptr ? *known : bouts_.emplace_back();
      bout = Bout{std::move(row)};
      Referee(bout.table, record_.now()).rule(Ruling::CalledOff);
      note_saved(bout);
      bout.is_unsent = was_on;
    }
  }
  bouts_.remove_if([&](Bout& bout) {
    const auto players =
        bout.is_stored ? book::read_players(database, bout.table.id) : bout.table.players;
    for (std::size_t side = 0; players && side < players->size(); ++side) {
      Player& known = bout.table.players.at(side);
      const std::int64_t key = players->at(side).key;
      const Pupil name =
          record_.seating().public_name(PupilKey{key}).value_or(players->at(side).pupil);
      if (known.key != key || known.pupil != name) {
        known = {key, name};
        bout.is_unsent = bout.is_unsent || !bout.table.is_over();
        bout.shown = bout.is_unsaved ? bout.shown : bout.table;
      }
    }
    return !players;
  });
}

void Bouts::prune() {
  auto finished = static_cast<std::size_t>(std::count_if(
      bouts_.begin(), bouts_.end(), [](const Bout& each) { return each.table.is_over(); }));
  bouts_.remove_if([&](const Bout& bout) {
    const bool is_delivered = bout.is_kept[0] && bout.is_kept[1];
    const bool is_dropped =
        bout.table.is_over() && !bout.is_unsaved && (bout.tag.empty() || bout.is_collected) &&
        finished > (is_delivered ? finished_matches_in_view : most_finished_in_hand);
    finished -= is_dropped ? 1 : 0;
    return is_dropped;
  });
}

void Bouts::describe(GamesView& view) const {
  const auto is_past = [this](const Bout& bout) {
    return bout.room == record_.row().key && bout.tag.empty() && !bout.table.is_vote &&
           bout.shown->is_over();
  };
  auto past = static_cast<std::size_t>(std::count_if(bouts_.begin(), bouts_.end(), is_past));
  for (const Bout& bout : bouts_) {
    const bool is_of_room = bout.room == record_.row().key;
    if (is_past(bout) && past-- > finished_matches_in_view) {
      continue;
    }
    if (bout.table.is_vote && is_of_room) {
      view.vote = {bout.shown, count_votes(bout), bout.closed};
    } else if (bout.tag.empty() ? is_of_room : !bout.is_collected) {
      view.matches.push_back({bout.shown, bout.tag});
    }
  }
}

}  // namespace mangala::live

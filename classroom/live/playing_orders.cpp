#include <set>
#include <utility>

#include "classroom/live/draw_of_pairs.hpp"
#include "classroom/live/playing.hpp"
#include "classroom/live/referee.hpp"
#include "classroom/live/vote.hpp"

namespace mangala::live {
namespace {

bool is_test_open(const Setting& setting) {
  return setting.way == Way::Test && setting.phase == Phase::Open;
}

}  // namespace

void Playing::obey(const GameOrder& order) {
  if (record_.row().has_ended) {
    throw Error(msg("live.order.ended"));
  }
  std::visit([this](const auto& each) { carry_out(each); }, order);
  review_challenges();
  herald_.note_posts();
  herald_.review_hall();
}

void Playing::write_setting(const GameSetting& setting) {
  if (setting.access != Access::Closed && is_test_open(record_.row().setting)) {
    throw Error(msg("live.games.in-test"));
  }
  book::RoomRow row = record_.row();
  row.games = setting;
  record_.write(row);
}

void Playing::make_way(const Setting& before) {
  const Setting& setting = record_.row().setting;
  const bool is_new_step =
      setting.way == Way::Together &&
      (before.way != setting.way || before.lesson != setting.lesson || before.step != setting.step);
  if (GameSetting games = record_.games();
      games.access != Access::Closed && (is_new_step || is_test_open(setting))) {
    games.access = Access::Closed;
    write_setting(games);
  }
}

void Playing::call_all_off() {
  std::vector<Bout> ended;
  for (const Bout& bout : bouts_) {
    if (!bout.table.is_over()) {
      Referee(ended.emplace_back(bout).table, now_).rule(Ruling::CalledOff);
      ended.back().touch();
    }
  }
  if (!ended.empty() && !record_.row().has_ended) {
    bouts_.commit(std::move(ended));
  }
}

void Playing::carry_out(const SetGames& order) {
  GameSetting setting = order.setting;
  setting.terms = as_terms(setting.terms);
  const bool is_new = setting != record_.games();
  write_setting(setting);
  if (is_new) {
    challenges_.clear();
  }
}

void Playing::open_with(std::vector<Bout> begun) {
  if (begun.empty()) {
    return;
  }
  if (GameSetting games = record_.games(); games.access == Access::Closed) {
    games.access = Access::Paired;
    write_setting(games);
  }
  bouts_.commit(std::move(begun));
}

void Playing::carry_out(const StartMatches& order) {
  std::vector<Bout> begun;
  std::set<std::string> tags;
  std::map<std::int64_t, MatchId> playing = bouts_.by_player();
  const auto free_key = [&](PupilKey pupil) {
    const std::optional<Pupil> name = record_.seating().public_name(pupil);
    if (!name) {
      throw Error(msg("book.gone.pupil"));
    }
    if (!playing.emplace(static_cast<std::int64_t>(pupil), 0).second) {
      throw Error(msg("live.games.playing").with("pupil", name->label()));
    }
    return static_cast<std::int64_t>(pupil);
  };
  for (const Fixture& fixture : order.fixtures) {
    if (!fixture.tag.empty() &&
        (!tags.insert(fixture.tag).second ||
         book::is_tag_used(record_.read(), record_.row().class_key, fixture.tag))) {
      continue;
    }
    if (fixture.first == fixture.second) {
      throw Error(msg("tournament.against-self"));
    }
    const std::int64_t first = free_key(fixture.first);
    begun.push_back(bouts_.begun(first, free_key(fixture.second), fixture.settings));
    begun.back().tag = fixture.tag;
  }
  open_with(std::move(begun));
}

void Playing::carry_out(const PairEverybody& /*order*/) {
  std::vector<PupilKey> idle;
  for (const PupilKey pupil : guests_.pupils()) {
    if (bouts_.of_player(static_cast<std::int64_t>(pupil)) == nullptr) {
      idle.push_back(pupil);
    }
  }
  if (idle.size() < 2) {
    throw Error(msg("live.games.too-few"));
  }
  carry_out(StartMatches{draw_pairs(idle, bouts_.all(), record_.games().terms)});
}

void Playing::carry_out(const RuleOn& order) {
  const Bout* const known = bouts_.find(order.match);
  if (known == nullptr || known->table.is_over() || order.ruling == Ruling::None) {
    throw Error(msg("live.games.over"));
  }
  Bout bout = *known;
  Referee(bout.table, now_).rule(order.ruling);
  bout.votes.clear();
  bout.touch();
  bouts_.commit({bout});
}

void Playing::carry_out(const Collect& order) {
  if (const Bout* const known = bouts_.find(order.match);
      known != nullptr && known->table.is_over()) {
    Bout bout = *known;
    bout.is_collected = true;
    bouts_.commit({bout});
  }
}

void Playing::carry_out(const Announce& order) {
  herald_.set_notices(order.notices);
}

void Playing::carry_out(const StartVote& order) {
  if (bouts_.vote() != nullptr) {
    throw Error(msg("live.games.voting"));
  }
  as_terms({.rules = order.rules, .move_limit = order.time});
  Bout bout = bouts_.begun(0, 0, {.rules = order.rules, .starter = order.starter});
  bout.table.is_vote = true;
  bout.shown = bout.table;
  bout.vote_time = order.time;
  bout.is_kept = {true, true};
  open_with({bout});
}

Bout Playing::running_vote() const {
  const Bout* const vote = bouts_.vote();
  if (vote == nullptr) {
    throw Error(msg("live.games.no-vote"));
  }
  if (vote->table.is_halted) {
    throw Error(msg("live.games.halted"));
  }
  return *vote;
}

void Playing::carry_out(const CloseVote& order) {
  Bout bout = running_vote();
  if (order.ply != bout.table.ply()) {
    return;
  }
  if (bout.votes.empty()) {
    throw Error(msg("live.games.no-votes"));
  }
  close_vote(bout, now_);
  bouts_.commit({bout});
}

void Playing::carry_out(const MoveAsTeacher& order) {
  Bout bout = running_vote();
  if (order.ply != bout.table.ply()) {
    return;
  }
  if (is_vote_open(bout.table)) {
    throw Error(msg("live.games.class-to-move"));
  }
  Referee(bout.table, now_).play(Pit{order.pit});
  bout.touch();
  bouts_.commit({bout});
}

}  // namespace mangala::live

#include "classroom/live/vote.hpp"

#include <algorithm>

#include "base/dice.hpp"
#include "classroom/live/referee.hpp"

namespace mangala::live {

bool is_vote_open(const Table& table) {
  return !table.is_over() && !table.is_halted && table.match.to_move() == Side::South;
}

VoteCount count_votes(const Bout& bout) {
  VoteCount count;
  for (const auto& [pupil, pit] : bout.votes) {
    ++count.votes[pit];
  }
  return count;
}

bool cast_vote(Bout& bout, PupilKey pupil, const Act& act) {
  return act.deal == Deal::Move && is_vote_open(bout.table) && is_playable(bout.table, act) &&
         bout.votes.emplace(pupil, act.pit).second;
}

void close_vote(Bout& bout, std::int64_t now) {
  VoteCount count = count_votes(bout);
  int most = 0;
  for (const auto& [pit, votes] : count.votes) {
    most = std::max(most, votes);
  }
  std::vector<int> leaders;
  for (const auto& [pit, votes] : count.votes) {
    if (votes == most) {
      leaders.push_back(pit);
    }
  }
  const int lot =
      SeededDice(static_cast<std::uint64_t>(random_id())).below(static_cast<int>(leaders.size()));
  count.chosen = leaders[static_cast<std::size_t>(lot)];
  count.was_by_lot = leaders.size() > 1;
  Referee(bout.table, now).play(Pit{count.chosen});
  bout.closed = count;
  bout.votes.clear();
  bout.awaits_mover = false;
  bout.touch();
}

void time_vote(Bout& bout, const std::set<PupilKey>& present, std::int64_t now) {
  Table& table = bout.table;
  if (!bout.vote_time || !is_vote_open(table)) {
    return;
  }
  const bool is_up = table.until && *table.until <= now;
  const bool have_all_voted = !present.empty() && !bout.awaits_mover &&
                              std::all_of(present.begin(), present.end(), [&](PupilKey pupil) {
                                return bout.votes.contains(pupil);
                              });
  if (have_all_voted || (is_up && !bout.votes.empty())) {
    close_vote(bout, now);
  }
  if (is_vote_open(table) && (!table.until || *table.until <= now)) {
    table.until = std::max(now, table.clock_from.value_or(now)) + bout.vote_time->count();
    bout.touch();
  }
}

}  // namespace mangala::live

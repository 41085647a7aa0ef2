#include "search/win_search.hpp"

#include <algorithm>
#include <array>

namespace mangala {
namespace {

constexpr unsigned win_table_bits = 15;
/// With so few moves left, sorting and remembering cost more than they save.
constexpr int last_moves = 2;
/// A sowing of up to one lap banks a stone, adds one to the pit it takes, and takes its last stone.
constexpr int most_besides_the_pit = 3;

int count_pits(PitRow row) {
  return stones_in(occupied_pits(row));
}

/// Whether a pit holds at least that many. It errs towards yes.
bool has_pit_of(PitRow row, int stones) {
  const auto to_top_bit = static_cast<PitRow>(128 - std::clamp(stones, 0, 128));
  return ((row | (row + to_top_bit * one_in_each_pit)) & (128 * one_in_each_pit)) != 0;
}

/// Every attack must be refuted, so a good defence leaves the attacker few moves and few stones.
int defence_promise(PitRows after, bool repeats) {
  const int defenders_row = 3 * stones_in(after.own) + 2 * count_pits(after.own);
  const int attackers_row = 2 * stones_in(after.other) + 4 * count_pits(after.other);
  return (repeats ? 14 : 0) - defenders_row - attackers_row;
}

/// Moves in the order in which to try them.
template <typename Item>
struct Shortlist {
  std::array<Item, most_row_pits> items;
  std::array<int, most_row_pits> promises;
  std::size_t count = 0;

  void add(const Item& item, int promise) {
    items[count] = item;
    promises[count] = promise * most_row_pits + static_cast<int>(count);
    ++count;
  }

  const Item& take_best() {
    int best = INT32_MIN;
    for (std::size_t index = 0; index < count; ++index) {
      best = std::max(best, promises[index]);
    }
    const std::size_t place = static_cast<unsigned>(best) % most_row_pits;
    promises[place] = INT32_MIN;
    return items[place];
  }
};

}  // namespace

WinSearch::WinSearch(const GoalTracker& tracker, Meter& meter)
    : rules_(tracker.rules(), tracker.start().board.stones_in_play()),
      attacker_(tracker.learner()),
      meter_(meter),
      table_(std::size_t{1} << win_table_bits) {}

bool WinSearch::reaches(const GoalState& state) {
  const Chase chase{rows_of(state.board), state.need, state.moves_left};
  return state.board.mover() == attacker_ ? attack(chase) : defence_fails(chase);
}

WinSearch::Entry& WinSearch::entry_for(const Chase& chase) {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15U;
  const std::uint64_t mixed = (chase.rows.own + static_cast<unsigned>(chase.moves)) * odd;
  return table_[static_cast<std::size_t>(((mixed ^ (mixed >> 29U)) + chase.rows.other) * odd >>
                                         (64 - win_table_bits))];
}

bool WinSearch::attack(const Chase& chase) {
  if (chase.moves <= last_moves) {
    return attack_each_way(chase);
  }
  Entry& entry = entry_for(chase);
  const auto is_known = [&] {
    return entry.rows == chase.rows && entry.moves == chase.moves;
  };
  if (is_known() && (chase.need <= entry.most_reached || chase.need >= entry.least_missed)) {
    return chase.need <= entry.most_reached;
  }
  const bool reached = attack_each_way(chase);
  if (!is_known()) {
    entry = {chase.rows, static_cast<std::int16_t>(chase.moves), 0, INT16_MAX};
  }
  (reached ? entry.most_reached : entry.least_missed) = static_cast<std::int16_t>(chase.need);
  return reached;
}

inline bool WinSearch::attack_goes_on(const Step& step) {
  if (step.repeats) {
    return !is_out_of_reach(step.chase) && attack(step.chase);
  }
  return !is_safe_for_defender(step.chase) && defence_fails(step.chase);
}

bool WinSearch::attack_each_way(const Chase& chase) {
  meter_.count_node();
  Shortlist<Step> steps;
  const int stones = chase.rows.stones();
  for (PitRow pits = occupied_pits(chase.rows.own); pits != 0; pits &= pits - 1) {
    const RowSowing& sowing = rules_.sowing(chase.rows.own, pits);
    const PitRows after = sowing.applied_to(chase.rows);
    const int gained = stones - after.stones();
    const int need = chase.need - gained;
    if (need <= (after.has_ended() ? rules_.leftovers(after) : 0)) {
      return true;
    }
    if (after.has_ended()) {
      continue;
    }
    const Step step{{sowing.for_next_mover(after), need, chase.moves - 1}, sowing.repeats()};
    if (step.chase.moves > last_moves) {
      steps.add(step, gained);
    } else if (attack_goes_on(step)) {
      return true;
    }
  }
  for (std::size_t tried = 0; tried < steps.count; ++tried) {
    if (attack_goes_on(steps.take_best())) {
      return true;
    }
  }
  return false;
}

bool WinSearch::defence_fails(const Chase& chase) {
  meter_.count_node();
  Shortlist<Step> steps;
  for (PitRow pits = occupied_pits(chase.rows.own); pits != 0; pits &= pits - 1) {
    const RowSowing& sowing = rules_.sowing(chase.rows.own, pits);
    const PitRows after = sowing.applied_to(chase.rows);
    const int left = after.stones() - (after.has_ended() ? rules_.leftovers(after) : 0);
    if (left < chase.need) {
      return false;
    }
    if (after.has_ended()) {
      continue;
    }
    const Step step{{sowing.for_next_mover(after), chase.need, chase.moves}, sowing.repeats()};
    if (step.repeats || chase.moves > last_moves) {
      steps.add(step, defence_promise(after, step.repeats));
    } else if (is_out_of_reach(step.chase) || !attack(step.chase)) {
      return false;
    }
  }
  for (std::size_t tried = 0; tried < steps.count; ++tried) {
    const Step& step = steps.take_best();
    if (!(step.repeats ? defence_fails(step.chase) : attack(step.chase))) {
      return false;
    }
  }
  return true;
}

/// Whether the game might end, with leftovers for the attacker, in the defender's next turn or in
/// the attacker's `moves` moves before it. Each such move can empty one pit of each row.
inline bool WinSearch::may_collect(PitRows attackers_view, int moves) const {
  switch (rules_.rules().leftovers) {
    case Leftovers::EmptySide:
      // A turn captures at most once.
      return count_pits(attackers_view.own) <= moves + 1;
    case Leftovers::Owner:
      // With three pits to choose from, the defender can always end the turn with stones left.
      return count_pits(attackers_view.other) <= moves + 2;
    case Leftovers::Mover:
      break;
  }
  return moves > 0 &&
         std::min(count_pits(attackers_view.own), count_pits(attackers_view.other)) <= moves;
}

inline bool WinSearch::is_out_of_reach(const Chase& chase) const {
  if (chase.moves != 1) {
    return chase.moves == 0;
  }
  return !has_pit_of(chase.rows.other, chase.need - most_besides_the_pit) &&
         !has_pit_of(chase.rows.own, 2 * rules_.rules().pits + 1) && !may_collect(chase.rows, 1);
}

/// With three pits or more, the defender can end the turn in two sowings: if every pit earns a
/// repeat turn, playing the first spoils that for the second. Each adds at most one stone to a pit,
/// and the turn empties at most one of the attacker's pits.
inline bool WinSearch::is_safe_for_defender(const Chase& chase) const {
  if (chase.moves != 1) {
    return chase.moves == 0 && !may_collect(chase.rows.turned(), 0);
  }
  constexpr int sowings = 2;
  const int over_a_lap = 2 * rules_.rules().pits + 1 - sowings;
  return rules_.rules().leftovers == Leftovers::EmptySide && count_pits(chase.rows.own) >= 3 &&
         !has_pit_of(chase.rows.own,
                     std::min(chase.need - most_besides_the_pit - sowings, over_a_lap)) &&
         !has_pit_of(chase.rows.other, over_a_lap) && !may_collect(chase.rows.turned(), 2);
}

}  // namespace mangala

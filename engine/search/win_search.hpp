#pragma once

#include <cstdint>
#include <vector>

#include "rules/rows.hpp"
#include "search/goal.hpp"
#include "search/meter.hpp"

namespace mangala {

/// Answers what Prover answers, but only for a Win goal under rules that RowRules serves, and many
/// times faster when the win may be long.
class WinSearch {
 public:
  WinSearch(const GoalTracker& tracker, Meter& meter);

  /// The goal must be open. Throws SearchStopped.
  bool reaches(const GoalState& state);

 private:
  /// The attacker is the learner, and needs `need` more stones within `moves` moves.
  struct Chase {
    PitRows rows;
    int need;
    int moves;
  };

  struct Step {
    Chase chase;
    bool repeats;
  };

  /// For one board and number of moves, with the attacker to move.
  struct Entry {
    PitRows rows;
    std::int16_t moves = 0;
    std::int16_t most_reached = 0;
    std::int16_t least_missed = 0;
  };

  bool attack(const Chase& chase);
  bool attack_each_way(const Chase& chase);
  bool attack_goes_on(const Step& step);
  bool defence_fails(const Chase& chase);
  [[nodiscard]] bool may_collect(PitRows attackers_view, int moves) const;
  [[nodiscard]] bool is_out_of_reach(const Chase& chase) const;
  [[nodiscard]] bool is_safe_for_defender(const Chase& chase) const;
  Entry& entry_for(const Chase& chase);

  RowRules rules_;
  Side attacker_;
  Meter& meter_;
  std::vector<Entry> table_;
};

}  // namespace mangala

#include "tests/book/checker/checker.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "mangala/notation.hpp"

namespace mangala::checker {
namespace {

std::optional<int> claimed_store(const Claims& claims, const Position& position, Side side) {
  if (!position.to_move()) {
    return position.store(side);
  }
  const std::optional<int> store = claims.store(position);
  return !store || position.to_move() == side ? store : position.total_stones() - *store;
}

void note(Findings& findings, const Position& position, const std::string& fault) {
  findings.faults.push_back(to_string(position) + ": " + fault);
}

class StrategyCheck {
 public:
  StrategyCheck(const Claims& claims, Side side, PlainSearch& search, const Sample& sample)
      : claims_(claims), side_(side), search_(search), sample_(sample) {}

  /// `promised` is the final store that the last claim gave the side.
  void follow(const Position& position, int promised) {
    const int stones = position.row_stones(Side::South) + position.row_stones(Side::North);
    if (stones < claims_.least_stones) {
      settle(position, promised);
    } else if (position.to_move() == side_) {
      play_own_move(position, promised);
    } else if (is_new(position, promised)) {
      for (const Pit pit : legal_moves(position)) {
        if (sample_(stones)) {
          follow(play(claims_.rules, position, pit).after, promised);
        }
      }
    }
  }

  Findings findings;

 private:
  bool is_new(const Position& position, int promised) {
    const auto [entry, is_first] = promises_.try_emplace(to_string(position), promised);
    findings.positions += is_first ? 1 : 0;
    const bool asks_more = promised > entry->second;
    entry->second = std::max(entry->second, promised);
    return is_first || asks_more;
  }

  void play_own_move(const Position& position, int promised) {
    const std::optional<int> store = claims_.store(position);
    if (!store || *store < promised) {
      note(findings, position, store ? "it is worth less than was claimed" : "it has no value");
      return;
    }
    if (!is_new(position, *store)) {
      return;
    }
    const Pit chosen = claims_.move(position);
    for (const Pit pit : legal_moves(position)) {
      const Position after = play(claims_.rules, position, pit).after;
      if (claimed_store(claims_, after, side_) > store) {
        note(findings, position, "a move is worth more than the position");
      }
    }
    follow(play(claims_.rules, position, chosen).after, *store);
  }

  void settle(const Position& position, int promised) {
    const int to_draw = position.total_stones() / 2;
    if (promised >= to_draw) {
      ++findings.settled;
      if (!search_.can_reach(position, side_, std::min(promised, to_draw + 1))) {
        note(findings, position, "the result is not held");
      }
    }
  }

  const Claims& claims_;
  Side side_;
  PlainSearch& search_;
  const Sample& sample_;
  std::unordered_map<std::string, int> promises_;
};

}  // namespace

Findings check_opening(const Claims& claims, int moves) {
  Findings findings;
  std::vector<Position> positions{start_position(claims.rules)};
  std::unordered_set<std::string> seen;
  for (int made = 0; made < moves; ++made) {
    std::vector<Position> later;
    for (const Position& position : positions) {
      ++findings.positions;
      std::optional<int> best;
      for (const Pit pit : legal_moves(position)) {
        const Position after = play(claims.rules, position, pit).after;
        const std::optional<int> store = claimed_store(claims, after, position.to_move().value());
        if (!store) {
          note(findings, after, "it has no value");
        }
        best = std::max(best, store);
        if (after.to_move() && seen.insert(to_string(after)).second) {
          later.push_back(after);
        }
      }
      if (claims.store(position) != best) {
        note(findings, position, "its value is not that of its best move");
      }
    }
    positions = std::move(later);
  }
  return findings;
}

Findings check_strategy(const Claims& claims, Side side, PlainSearch& search,
                        const Sample& sample) {
  StrategyCheck check(claims, side, search, sample);
  const Position start = start_position(claims.rules);
  check.follow(start, claimed_store(claims, start, side).value_or(0));
  return std::move(check.findings);
}

}  // namespace mangala::checker

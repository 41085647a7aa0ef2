#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <exception>
#include <optional>
#include <vector>

namespace mangala::tournament {

/// None is below 0. Less of an earlier one, summed over all pairs, outweighs any of the later ones.
using Costs = std::array<int, 10>;

struct PossiblePair {
  std::size_t one = 0;
  std::size_t other = 0;
  Costs costs{};
};

struct PairingStopped : std::exception {};

/// The cheapest of the largest sets of pairs, as each one's partner. Throws PairingStopped.
std::vector<std::optional<std::size_t>> cheapest_matching(std::size_t count,
                                                          const std::vector<PossiblePair>& pairs,
                                                          const std::atomic<bool>* stop);

}  // namespace mangala::tournament

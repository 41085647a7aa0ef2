#include "solver/endgame_table.hpp"

#include "solver/endgame_builder.hpp"

namespace mangala {

int EndgameTable::stones_within(const RuleSet& rules, std::uint64_t bytes, int wanted) {
  const auto fits = [&](int stones) {
    const std::uint64_t size = entries(rules, stones);
    return size <= bytes && arrangements(rules.pits, stones) * sizeof(PitRow) <= bytes - size;
  };
  int stones = 0;
  while (stones < wanted && fits(stones + 1)) {
    ++stones;
  }
  return stones;
}

EndgameTable::EndgameTable(const RuleSet& rules, int stones, const Resources& resources)
    : rules_(rules),
      stones_(stones),
      size_(static_cast<std::size_t>(entries(rules, stones))),
      block_(resources.allocate(size_)) {
  const auto rows_up_to = [&](int most) {
    return static_cast<std::size_t>(arrangements(rules.pits, most));
  };
  std::size_t used = 0;
  for (int waiting = 0; waiting <= stones; ++waiting) {
    const std::size_t width = rows_up_to(stones - waiting);
    shelves_.push_back({used - rows_up_to(waiting - 1) * width, width});
    used += (rows_up_to(waiting) - rows_up_to(waiting - 1)) * width;
  }
}

void EndgameTable::build(const Resources& resources) {
  const EndgameRows rows(*this);
  for (int stones = 1; stones <= stones_; ++stones) {
    // The even splits are the largest, so they go first.
    const int splits = stones / 2 + 1;
    resources.spread(static_cast<std::size_t>(splits), [&](std::size_t index) {
      const int fewer = stones / 2 - static_cast<int>(index);
      build_split(*this, rows, fewer, stones - fewer, resources);
    });
  }
}

}  // namespace mangala

#include "search/proof_table.hpp"

#include <algorithm>
#include <utility>

namespace mangala {

std::size_t ProofTable::slot(const PackedBoard& board, int need) const {
  const std::uint64_t hash = board.hash() + static_cast<std::uint64_t>(need) * 0x9E3779B1U;
  return static_cast<std::size_t>(hash & (entries_.size() - 1));
}

std::optional<bool> ProofTable::find(const GoalState& state) const {
  const Entry& entry = entries_[slot(state.board, state.need)];
  if (entry.need != state.need || !(entry.board == state.board)) {
    return std::nullopt;
  }
  if (state.moves_left >= entry.enough_moves) {
    return true;
  }
  if (state.moves_left <= entry.too_few_moves) {
    return false;
  }
  return std::nullopt;
}

void ProofTable::remember(const GoalState& state, bool reaches) {
  if (insertions_ > entries_.size() / 2 && entries_.size() < largest_size) {
    grow();
  }
  Entry& entry = entries_[slot(state.board, state.need)];
  if (entry.need != state.need || !(entry.board == state.board)) {
    entry = Entry{state.board, static_cast<std::int16_t>(state.need)};
    ++insertions_;
  }
  const auto moves = static_cast<std::int16_t>(state.moves_left);
  if (reaches) {
    entry.enough_moves = std::min(entry.enough_moves, moves);
  } else {
    entry.too_few_moves = std::max(entry.too_few_moves, moves);
  }
}

void ProofTable::grow() {
  const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(entries_.size() * 4));
  for (const Entry& entry : old) {
    if (entry.need >= 0) {
      entries_[slot(entry.board, entry.need)] = entry;
    }
  }
}

}  // namespace mangala

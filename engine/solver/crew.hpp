#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "solver/bounds_table.hpp"

namespace mangala {

/// What the threads that work on one question share, besides the tables. They all search the same
/// tree, and each leaves for later the moves that another is in the middle of.
class Crew {
 public:
  [[nodiscard]] bool is_busy_with(BoundsTable::Hash hash) const {
    return busy_[slot(hash)].load(std::memory_order_relaxed) == hash;
  }
  void enter(BoundsTable::Hash hash) { busy_[slot(hash)].store(hash, std::memory_order_relaxed); }
  void leave(BoundsTable::Hash hash) {
    if (is_busy_with(hash)) {
      busy_[slot(hash)].store({}, std::memory_order_relaxed);
    }
  }

  [[nodiscard]] bool is_dismissed() const { return dismissed_.load(std::memory_order_relaxed); }
  void dismiss() { dismissed_.store(true, std::memory_order_relaxed); }

 private:
  static constexpr std::size_t slots = 2048;

  static std::size_t slot(BoundsTable::Hash hash) {
    return static_cast<std::size_t>((static_cast<std::uint64_t>(hash) >> 32U) % slots);
  }

  std::array<std::atomic<BoundsTable::Hash>, slots> busy_{};
  std::atomic<bool> dismissed_ = false;
};

}  // namespace mangala

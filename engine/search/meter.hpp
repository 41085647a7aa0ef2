#pragma once

#include <cstdint>
#include <exception>

#include "mangala/prove.hpp"
#include "search/pause.hpp"

namespace mangala {

/// Unwinds a search that has run out of budget or been cancelled.
struct SearchStopped : std::exception {};

/// Counts the positions that one or more searches visit against a budget.
class Meter {
 public:
  explicit Meter(Budget budget) : budget_(budget) {}

  void count_node() {
    const bool cancelled =
        budget_.cancel != nullptr && budget_.cancel->load(std::memory_order_relaxed);
    if (cancelled || nodes_ >= budget_.nodes) {
      throw SearchStopped();
    }
    if (nodes_ % nodes_between_pauses == 0) {
      pause_point();
    }
    ++nodes_;
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint64_t nodes_between_pauses = 4096;

  Budget budget_;
  std::uint64_t nodes_ = 0;
};

}  // namespace mangala

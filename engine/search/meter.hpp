#pragma once

#include <cstdint>
#include <exception>

#include "base/cancel.hpp"
#include "base/pause.hpp"
#include "mangala/prove.hpp"

namespace mangala {

/// Unwinds a search that has run out of budget or been cancelled.
struct SearchStopped : std::exception {};

/// Counts the positions that one or more searches visit against a budget.
class Meter {
 public:
  explicit Meter(Budget budget) : budget_(budget) {}

  void count_node() {
    if (is_cancelled(budget_.cancel) || nodes_ >= budget_.nodes) {
      throw SearchStopped();
    }
    if (nodes_ % nodes_between_pauses == 0) {
      pause_point();
    }
    ++nodes_;
  }

  /// For work that keeps its own count, and reports it every millisecond or so.
  void count_nodes(std::uint64_t nodes) {
    nodes_ += nodes;
    if (is_cancelled(budget_.cancel) || nodes_ > budget_.nodes) {
      throw SearchStopped();
    }
    pause_point();
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr std::uint64_t nodes_between_pauses = 4096;

  Budget budget_;
  std::uint64_t nodes_ = 0;
};

}  // namespace mangala

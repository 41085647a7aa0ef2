#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "variants/side_by_side.hpp"

namespace mangala {

/// The background work of a comparison: the tour of its differences, and the best moves.
class ComparisonGuide {
 public:
  explicit ComparisonGuide(JobRunner& jobs) : jobs_(jobs) {}

  /// Call after every change of the boards. It drops a request that is still waiting.
  void follow(const SideBySide& boards);

  void ask_for_next();
  void ask_for(std::optional<Switch> which);
  void cancel() { search_.cancel(); }
  [[nodiscard]] bool searching() const { return search_.pending(); }
  /// What was asked for, once it is found.
  std::optional<Difference> take_difference() { return search_.take(); }
  /// "Difference 2 of 8"; empty for one that is not on the tour.
  [[nodiscard]] Message place_of(const Difference& difference) const;

  void poll_best_moves();
  /// True while any work is on its way.
  [[nodiscard]] bool busy() const { return searching() || judging_.pending(); }
  /// Empty unless the best move is proved to differ in the last position that the boards shared.
  [[nodiscard]] const Message& best_moves() const { return best_moves_; }

 private:
  [[nodiscard]] std::size_t index_on_tour(const Difference& difference) const;

  JobRunner& jobs_;
  std::vector<NamedRules> variants_;
  std::vector<std::optional<Switch>> tour_;
  Job<Difference> search_;
  std::size_t next_ = 0;

  Job<Message> judging_;
  Message best_moves_;
};

}  // namespace mangala

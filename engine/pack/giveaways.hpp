#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "pack/plan.hpp"

namespace mangala {

/// Finds the steps of a test that show the board which an earlier question's answer leaves, whether
/// they continue from it or have it written in.
class GiveawayFinder {
 public:
  explicit GiveawayFinder(const Lesson& lesson) : is_test_(lesson.mode == Mode::Test) {}

  /// Takes the lesson's steps in order. Of several that stay on one board, it warns of the first.
  std::optional<Problem> look_at(std::size_t index, const Step& step, const StepPlan& plan);

  /// Whether the step last looked at shows an answer, with a warning of its own or not.
  [[nodiscard]] bool shows_an_answer() const { return shows_an_answer_; }

 private:
  [[nodiscard]] std::optional<Giveaway> given_away_by(const Step& step, const StepPlan& plan) const;

  bool is_test_;
  /// By the board that each answer leaves.
  std::map<std::string, Giveaway> answers_;
  /// The first step to start from each board.
  std::map<std::string, std::size_t> starts_;
  std::optional<Position> last_start_;
  bool shows_an_answer_ = false;
};

}  // namespace mangala

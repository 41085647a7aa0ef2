#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "screens/class_poll.hpp"
#include "screens/context.hpp"

namespace mangala::view {

/// Leads the phones through a lesson, and remembers how each step was voted on.
class Voting {
 public:
  Voting(Context& context, std::shared_ptr<Audience> audience, const StepRef& first);

  /// A step that has been asked is found as it was left.
  void turn_to(const StepRef& step);
  /// Counts, scores, and tells the phones of any change. `until` is when the timer runs out.
  void update(bool is_paused, std::optional<std::int64_t> until);

  /// False for a step that the phones only follow.
  [[nodiscard]] bool asks() const;
  [[nodiscard]] bool is_open() const { return asks() && round_->phase == live::Phase::Open; }
  [[nodiscard]] const Poll& poll() const { return round_->poll; }

  void close();
  /// Ends the count of a vote that is closed. Only a step's first such count earns points.
  void reveal();
  void ask_again();

 private:
  struct Round {
    std::int64_t since = 0;
    live::Phase phase = live::Phase::Open;
    Job<Question> planning;
    std::optional<Question> question;
    Poll poll;
    bool is_counted = false;
    bool is_scored = false;
    Job<std::vector<double>> scoring;
  };

  void count();
  void take_points();

  Context& context_;
  std::shared_ptr<Audience> audience_;
  /// By the step's id.
  std::map<std::string, Round> rounds_;
  StepRef step_;
  Round* round_ = nullptr;
  bool has_told_ = false;
};

}  // namespace mangala::view

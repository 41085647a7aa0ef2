#include "pack/giveaways.hpp"

#include "mangala/notation.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

/// Whether the board that the step leaves tells a pupil how to answer it.
bool leaves_its_answer(const Step& step, const StepPlan& plan) {
  if (plan.moves.empty() || !step.type().is_question) {
    return false;
  }
  // Where the goal names the pit, paper asks for the board that it leaves.
  const bool is_one_choice =
      plan.proof && !plan.proof->goal.announced && move_limit(plan.proof->goal) == 1;
  return !is_one_choice ||
         plan.proof->correct_moves.size() < legal_moves(plan.rules, *plan.start).size();
}

}  // namespace

std::optional<Giveaway> GiveawayFinder::given_away_by(const Step& step,
                                                      const StepPlan& plan) const {
  const bool shows_moves = !step.type().is_question && !plan.moves.empty();
  if (const auto found = answers_.find(to_string(*plan.start)); found != answers_.end()) {
    Giveaway giveaway = found->second;
    // From the earlier board, this demo would play the answer.
    if (shows_moves && !giveaway.moves.empty() &&
        plan.moves.front().pit == giveaway.moves.front()) {
      giveaway.earlier_position.reset();
    }
    return giveaway;
  }
  for (std::size_t index = 0; shows_moves && index < plan.moves.size(); ++index) {
    if (const auto found = answers_.find(to_string(plan.moves[index].after));
        found != answers_.end()) {
      return Giveaway{found->second.step, found->second.moves};
    }
  }
  return std::nullopt;
}

std::optional<Problem> GiveawayFinder::look_at(std::size_t index, const Step& step,
                                               const StepPlan& plan) {
  if (!is_test_ || !plan.start) {
    shows_an_answer_ = false;
    return std::nullopt;
  }
  const bool was_told = shows_an_answer_ && !step.position && last_start_ == plan.start;
  const std::optional<Giveaway> giveaway = given_away_by(step, plan);
  shows_an_answer_ = giveaway.has_value();
  last_start_ = plan.start;

  if (leaves_its_answer(step, plan)) {
    Giveaway answer{index, {}, giveaway ? giveaway->earlier_position : to_string(*plan.start)};
    for (const Move& move : plan.moves) {
      answer.moves.push_back(move.pit);
    }
    answers_.emplace(to_string(plan.moves.back().after), std::move(answer));
  }
  starts_.emplace(to_string(*plan.start), index);
  if (plan.example) {
    answers_.emplace(to_string(*plan.example), Giveaway{index});
    if (const auto shown = starts_.find(to_string(*plan.example)); shown != starts_.end()) {
      const auto number = static_cast<std::int64_t>(shown->second) + 1;
      return Problem{Severity::Warning, "", msg("check.shown-earlier").with("step", number)};
    }
  }
  if (!giveaway || was_told) {
    return std::nullopt;
  }
  const auto number = static_cast<std::int64_t>(giveaway->step) + 1;
  return Problem{.severity = Severity::Warning,
                 .path = step.position ? "/position" : "",
                 .message = msg("check.gives-answer-away").with("step", number),
                 .giveaway = giveaway->moves.empty() ? std::nullopt : giveaway};
}

}  // namespace mangala

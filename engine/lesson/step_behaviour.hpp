#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lesson/activity.hpp"

namespace mangala {

/// One of the answers that a quiz or a prediction offers.
struct Option {
  /// Says what it means, so it is the same wherever it stands in the list.
  std::string id;
  OptionView view;
  bool right = false;
  /// Offered because a misconception gives it. Version 1 counted its choices without these.
  bool is_lure = false;
};

struct Belief {
  const Misconception& misconception;
  /// The learner has shown it before, so it is worth following further.
  bool is_suspected = false;
};

/// None for a step that is answered on the board. The plan must be playable.
std::vector<Option> options_of(const Step& step, const StepPlan& plan);
std::optional<std::size_t> find_option(const std::vector<Option>& options, const Picked& picked);

/// The rules that the right answer turns on. Never empty. The plan must be playable.
Topics topics_of(const Step& step, const StepPlan& plan);

/// How a type of step is played and graded. All but `start` need a playable plan.
class StepBehaviour : public StepType {
 public:
  using StepType::StepType;

  [[nodiscard]] virtual std::unique_ptr<Activity> start(ActivitySetup setup) const = 0;
  /// What the pupil is asked beyond the rules and the board, for the question's id: never the key.
  [[nodiscard]] virtual std::string ask(const Step& step, const StepPlan& plan) const;
  [[nodiscard]] virtual std::vector<Option> options(const Step& step, const StepPlan& plan) const;
  /// See `judge_deed`. Unless overridden, it judges a pick among the options.
  [[nodiscard]] virtual std::optional<Judged> judge(const Step& step, const StepPlan& plan,
                                                    const Deed& deed, Budget budget) const;
  [[nodiscard]] virtual bool is_whole(const Step& step, const StepPlan& plan,
                                      const Deed& deed) const;
  [[nodiscard]] virtual Topics topics(const Step& step, const StepPlan& plan) const;
  /// Empty unless the belief's holder would give this answer, which is wrong or solves the step.
  /// Unless overridden, no belief makes a difference.
  [[nodiscard]] virtual std::optional<Fit> fit(const Step& step, const StepPlan& plan,
                                               const Judged& answer, Belief belief) const;
  /// Takes out what a pupil's copy of a test must not hold.
  virtual void withhold_key(Step& /*step*/) const {}

 protected:
  static Judged by_key(const Step& step, const Deed& deed, bool right);
  static bool are_on_board(const std::vector<Hole>& holes, const StepPlan& plan);
};

const StepBehaviour& behaviour_of(const Step& step);

/// The base of the type whose model is `Body`.
template <typename Body>
class StepTypeWith : public StepBehaviour {
 public:
  using StepBehaviour::StepBehaviour;

  [[nodiscard]] StepBody blank() const final { return Body{}; }

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& /*moves*/,
                               Pit /*first*/) const override {
    return blank();
  }

  [[nodiscard]] std::vector<Pit> moves_in(const StepBody& body) const final {
    const Body& own = body.get<Body>();
    if constexpr (requires { own.moves; }) {
      return own.moves;
    } else if constexpr (requires { own.move; }) {
      return own.move ? std::vector{*own.move} : std::vector<Pit>();
    } else {
      return {};
    }
  }

 protected:
  static const Body& body_of(const Step& step) { return step.body.get<Body>(); }
};

/// The same, for one whose file has its activity too.
template <typename Body, typename OwnActivity>
class StepTypeOf : public StepTypeWith<Body> {
 public:
  using StepTypeWith<Body>::StepTypeWith;

  [[nodiscard]] std::unique_ptr<Activity> start(ActivitySetup setup) const final {
    return std::make_unique<OwnActivity>(std::move(setup));
  }
};

}  // namespace mangala

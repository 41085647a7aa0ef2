#pragma once

#include <any>
#include <string>
#include <utility>
#include <vector>

#include "mangala/rules.hpp"

namespace mangala {

class Keys;
class StepBody;
class StepPlanner;
struct RulesSpec;

struct StepTraits {
  /// In files and in translation keys.
  std::string name;
  /// Its place in the editor's lists.
  int order = 0;
  /// It has a right answer.
  bool is_question = false;
  /// The learner takes the side to move.
  bool learner_acts = false;
  /// The next step continues from the end of its plan's moves.
  bool advances_board = false;
  /// It is the author's words, and any board will do.
  bool only_talks = false;
  /// It plays its board under rule sets of its own.
  bool compares = false;
  /// The learner places the stones. It starts from an empty board, or a half-built one of its own,
  /// and the next step continues from the opening position.
  bool builds_board = false;
  /// Only a pack that starts from the very beginning has use for it.
  bool is_for_beginners = false;
};

/// What a pack knows of a type of step. Each is defined in lesson/steps.
class StepType : public StepTraits {
 public:
  explicit StepType(StepTraits traits) : StepTraits(std::move(traits)) {}
  virtual ~StepType() = default;

  [[nodiscard]] virtual StepBody blank() const = 0;
  /// What a new step starts as. It may take over the moves of the step that it replaces.
  [[nodiscard]] virtual StepBody draft(const RuleSet& rules, const std::vector<Pit>& moves,
                                       Pit first) const = 0;
  [[nodiscard]] virtual std::vector<Pit> moves_in(const StepBody& body) const = 0;
  [[nodiscard]] virtual std::vector<RulesSpec> rules_in(const StepBody& body) const;
  virtual void list_keys(Keys& /*keys*/, StepBody& /*body*/) const {}
  /// Whether a reader of the first version of the format would play it rightly.
  [[nodiscard]] virtual bool fits_version_1(const StepBody& /*body*/) const { return true; }

  /// Reports what is wrong on any board.
  virtual void check(StepPlanner& /*planner*/) const {}
  [[nodiscard]] virtual bool needs_a_move(const StepBody& /*body*/) const { return !only_talks; }
  /// Adds to a plan that has its board. Returns whether the outcome could be worked out.
  virtual bool plan(StepPlanner& /*planner*/) const { return true; }
};

/// The type of each header in lesson/steps, in order. The build lists them.
const std::vector<const StepType*>& step_types();

/// A step whose `type` is missing, or unknown to this version. Its keys are in `Step::kept`.
struct UnknownStep {
  static const StepType& type();
  bool operator==(const UnknownStep&) const = default;
};

/// What a step has beyond the keys that all share: a value of any struct with a `type()`.
class StepBody {
 public:
  StepBody() : StepBody(step_types().front()->blank()) {}

  template <typename Body>
  requires(!std::is_same_v<Body, StepBody>) && requires { Body::type(); }
  StepBody(Body body)
      : type_(&Body::type()),
        value_(std::move(body)),
        equals_([](const StepBody& one, const StepBody& other) {
          return one.get<Body>() == other.get<Body>();
        }) {}

  [[nodiscard]] const StepType& type() const { return *type_; }

  /// Null if it is of another type.
  template <typename Body>
  [[nodiscard]] const Body* as() const {
    return std::any_cast<Body>(&value_);
  }
  template <typename Body>
  [[nodiscard]] Body* as() {
    return std::any_cast<Body>(&value_);
  }
  template <typename Body>
  [[nodiscard]] const Body& get() const {
    return std::any_cast<const Body&>(value_);
  }
  template <typename Body>
  [[nodiscard]] Body& get() {
    return std::any_cast<Body&>(value_);
  }

  bool operator==(const StepBody& other) const {
    return type_ == other.type_ && equals_(*this, other);
  }

 private:
  const StepType* type_;
  std::any value_;
  bool (*equals_)(const StepBody&, const StepBody&);
};

}  // namespace mangala

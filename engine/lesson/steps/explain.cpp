#include "lesson/steps/explain.hpp"

#include "lesson/step_behaviour.hpp"

namespace mangala {
namespace {

class Reading final : public Activity {
 public:
  explicit Reading(ActivitySetup setup) : Activity(std::move(setup)) { finish(); }

  void handle(const Command& /*command*/) override {}

 private:
  void describe(StepView& view) const override { view.status = msg("status.read"); }
};

class ExplainType final : public StepTypeOf<ExplainStep, Reading> {
 public:
  ExplainType() : StepTypeOf({.name = "explain", .order = 1, .only_talks = true}) {}
};

}  // namespace

const StepType& ExplainStep::type() {
  static const ExplainType type;
  return type;
}

}  // namespace mangala

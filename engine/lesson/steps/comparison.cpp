#include <algorithm>

#include "lesson/activity.hpp"
#include "variants/rule_choices.hpp"
#include "variants/side_by_side.hpp"

namespace mangala {
namespace {

SideBySide boards_of(const CompareStep& step, const StepPlan& plan, Side learner) {
  std::vector<NamedRules> variants;
  variants.reserve(step.variants.size());
  for (const RulesSpec& spec : step.variants) {
    variants.push_back(named_rules(spec));
  }
  const bool from_the_start = plan.start == start_position(plan.rules);
  return {variants, from_the_start ? std::nullopt : plan.start, learner};
}

/// The same moves on several boards: the author's, or else the learner's own.
class Comparison final : public Activity {
 public:
  explicit Comparison(ActivitySetup setup) : Activity(std::move(setup)) {}

  void handle(const Command& command) override {
    if (command.kind == Command::Kind::Undo) {
      boards_.undo();
      reopen();
    } else if (command.kind == Command::Kind::Go) {
      show(boards_.play(body_.moves[played()]));
    } else if (!command.hole.is_store()) {
      show(boards_.play(command.hole.pit()));
    }
    if (played() > 0) {
      say(Tone::Neutral, boards_.summary());
    }
    if (played() >= std::max<std::size_t>(body_.moves.size(), 1)) {
      finish();
    }
  }

 private:
  [[nodiscard]] std::size_t played() const { return boards_.trial().moves.size(); }

  void describe(StepView& view) const override {
    view.status = msg("status.compare");
    view.rules_name = {};
    view.boards = boards_.views();
    view.can_undo = played() > 0;
    if (played() > 0) {
      view.marks.clear();
    } else {
      view.feedback = {};
    }
    if (body_.moves.empty()) {
      view.prompt = msg("prompt.compare");
      view.expects = Expects::OwnPit;
    } else if (played() < body_.moves.size()) {
      view.go = msg("go.play-pit").with("pit", body_.moves[played()].number);
    }
  }

  const CompareStep& body_ = std::get<CompareStep>(step().body);
  SideBySide boards_ = boards_of(body_, plan(), learner());
};

}  // namespace

std::unique_ptr<Activity> make_comparison(ActivitySetup setup) {
  return std::make_unique<Comparison>(std::move(setup));
}

}  // namespace mangala

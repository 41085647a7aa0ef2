#include "lesson/steps/compare.hpp"

#include <algorithm>

#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "pack/limits.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"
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

  const CompareStep& body_ = step().body.get<CompareStep>();
  SideBySide boards_ = boards_of(body_, plan(), learner());
};

class CompareType final : public StepTypeOf<CompareStep, Comparison> {
 public:
  CompareType() : StepTypeOf({.name = "compare", .order = 8, .compares = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& moves,
                               Pit /*first*/) const override {
    return CompareStep{{RulesSpec{.base = Preset::Mangala}, RulesSpec{.base = Preset::Kalah}},
                       moves};
  }

  [[nodiscard]] std::vector<RulesSpec> rules_in(const StepBody& body) const override {
    return body.get<CompareStep>().variants;
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<CompareStep>();
    keys.expected("variants", own.variants, as_list(as_rules(), limits::variants, 2));
    keys.optional("moves", own.moves, as_list(as_pit(), limits::moves));
  }

  void check(StepPlanner& planner) const override {
    planner.require_filled(body_of(planner.step()).variants.size() >= 2, "variants",
                           "check.too-few-variants");
  }

  /// Boards may part, so it is an error only if no variant can follow the step.
  bool plan(StepPlanner& planner) const override {
    const CompareStep& compare = body_of(planner.step());
    Problems failures;
    for (std::size_t index = 0; index < compare.variants.size(); ++index) {
      const RulesSpec& variant = compare.variants[index];
      std::string path = "/variants/" + std::to_string(index);
      try {
        GameRecord game(variant.rule_set(), variant_start(planner.plan(), variant.rule_set()));
        validate(game.start(), game.rules());
        path = "/moves";
        game.play_all(compare.moves);
      } catch (const Error& failure) {
        failures.push_back({Severity::Warning, path,
                            msg("check.in-variant")
                                .with("rules", variant.display_name())
                                .with("reason", message_of(failure))});
      }
    }
    for (Problem& failure : failures) {
      if (failures.size() == compare.variants.size()) {
        failure.severity = Severity::Error;
      }
      planner.plan().problems.push_back(failure);
    }
    return true;
  }
};

}  // namespace

const StepType& CompareStep::type() {
  static const CompareType type;
  return type;
}

Position variant_start(const StepPlan& plan, const RuleSet& variant) {
  const Position& start = plan.start.value();
  return start == start_position(plan.rules) ? start_position(variant) : start;
}

}  // namespace mangala

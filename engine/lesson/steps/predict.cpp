#include "lesson/steps/predict.hpp"

#include <set>

#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/one_tap.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

class Prediction final : public OneTap {
 public:
  using OneTap::OneTap;

  [[nodiscard]] Message answer() const override {
    return describe_move(move_, learner(), ask_ == Ask::Landing ? Misses::Omit : Misses::Explain);
  }

 private:
  [[nodiscard]] Message counting_advice() const {
    const std::vector<Hole> path = sowing_path(move_);
    if (path.size() == 1) {
      return msg("count.single");
    }
    return msg(path.front() == origin_ ? "count.one-stays" : "count.all-leave")
        .with("count", static_cast<int>(path.size()));
  }

  [[nodiscard]] Message object_to(const Command& answer) const override {
    if (ask_ == Ask::Landing) {
      return Message::joined({msg("predict.not-there"), counting_advice()});
    }
    const std::optional<int> number = options()[answer.option].view.number;
    const Tally sums = tally(move_, move_.mover);
    if (ask_ == Ask::Captured && number == sums.gain()) {
      return msg("predict.that-is-gain");
    }
    if (ask_ == Ask::Gain && number == sums.captured && sums.captured > 0) {
      return msg("predict.that-is-captured");
    }
    return msg("predict.look-again");
  }

  Message conclude(const Command& /*answer*/) override {
    show(Beat::of(move_, answer()));
    return answer();
  }

  void hint() override {
    ++hints_;
    say(Tone::Hint, hints_ == 1 ? counting_advice() : describe_sowing(move_, learner()));
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.predict." + ask_names.of(ask_)).with("pit", move_.pit.number);
    view.expects = ask_ == Ask::Landing ? Expects::AnyHole : Expects::Option;
    view.can_hint = hints_ < 2;
    if (done() && style() != Style::Test) {
      show_line(view, {move_});
    } else {
      view.boards.front().highlights = {{origin_, Emphasis::Origin}};
      view.boards.front().path = hints_ >= 2 ? sowing_path(move_) : std::vector<Hole>();
    }
    mark_answers(view);
  }

  const Move& move_ = plan().moves.front();
  Hole origin_{move_.mover, move_.pit};
  Ask ask_ = step().body.get<PredictStep>().ask.value();
  int hints_ = 0;
};

/// The right number among the likeliest wrong ones: children confuse captured with gained.
std::vector<Option> number_options(const Move& move, int right) {
  constexpr std::size_t wanted = 5;
  const Tally sums = tally(move, move.mover);
  std::set<int> numbers{right, 0, sums.captured, sums.gain()};
  // The neighbours lean one way or the other by position, so the answer's place gives nothing away.
  const int lean = (move.pit.number + move.before.store(move.mover)) % 2 == 0 ? 1 : -1;
  for (const int step : {lean, 2 * lean, -lean, 3, 2, 4, 1}) {
    if (numbers.size() < wanted && right + step >= 0) {
      numbers.insert(right + step);
    }
  }
  std::vector<Option> options;
  options.reserve(numbers.size());
  for (const int number : numbers) {
    const std::string digits = std::to_string(number);
    options.push_back({digits, {Message::literal(digits), number}, number == right});
  }
  return options;
}

std::vector<Option> rule_options(const RuleSet& rules, const Move& move) {
  std::vector<Option> options;
  for (const Rule rule : rule_names.values()) {
    if (has_rule(rules, rule)) {
      options.push_back({rule_names.of(rule), {rule_name(rule)}, fired(move, rule)});
    }
  }
  options.push_back({"none", {msg("predict.no-rule")}, move.fired.empty()});
  return options;
}

std::vector<Option> options_for(Ask ask, const RuleSet& rules, const Move& move) {
  switch (ask) {
    case Ask::Landing:
      break;
    case Ask::Captured:
      return number_options(move, captured_by(move));
    case Ask::Gain:
      return number_options(move, tally(move, move.mover).gain());
    case Ask::Rule:
      return rule_options(rules, move);
    case Ask::NextPlayer:
      return {{"me", {msg("predict.me-again")}, move.after.to_move() == move.mover},
              {"opponent", {msg("predict.opponent")}, move.after.to_move() == opponent(move.mover)},
              {"nobody", {msg("predict.nobody")}, !move.after.to_move()}};
  }
  return {};
}

class PredictType final : public StepTypeOf<PredictStep, Prediction> {
 public:
  PredictType()
      : StepTypeOf({.name = "predict",
                    .order = 4,
                    .is_question = true,
                    .learner_acts = true,
                    .advances_board = true}) {}

  [[nodiscard]] StepBody draft(const std::vector<Pit>& /*moves*/, Pit first) const override {
    return PredictStep{first, Ask::Landing};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    auto& own = body.get<PredictStep>();
    keys.required("move", own.move, as_pit());
    keys.required("ask", own.ask, as_name(ask_names));
  }

  bool plan(StepPlanner& planner) const override {
    return planner.plan_single_move(body_of(planner.step()).move);
  }

  [[nodiscard]] std::string ask(const Step& step, const StepPlan& plan) const override {
    return StepBehaviour::ask(step, plan) + ask_names.of(body_of(step).ask.value());
  }

  [[nodiscard]] std::vector<Option> options(const Step& step, const StepPlan& plan) const override {
    return options_for(body_of(step).ask.value(), plan.rules, plan.moves.front());
  }

  [[nodiscard]] std::optional<Judged> judge(const Step& step, const StepPlan& plan,
                                            const Deed& deed, Budget budget) const override {
    const auto* const pointed = std::get_if<Pointed>(&deed);
    if (pointed == nullptr || body_of(step).ask != Ask::Landing) {
      return StepBehaviour::judge(step, plan, deed, budget);
    }
    if (pointed->holes.size() != 1 || !are_on_board(pointed->holes, plan)) {
      return std::nullopt;
    }
    return by_key(step, deed, pointed->holes.front() == plan.moves.front().landing);
  }
};

}  // namespace

const StepType& PredictStep::type() {
  static const PredictType type;
  return type;
}

}  // namespace mangala

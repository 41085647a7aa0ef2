#include "lesson/steps/predict.hpp"

#include <algorithm>
#include <set>

#include "base/mapped.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/one_tap.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/keys.hpp"
#include "rules/events.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

class Prediction final : public OneTap {
 public:
  using OneTap::OneTap;

  [[nodiscard]] Message answer() const override {
    Telling story = telling();
    story.sums = ask_ == Ask::Gain;
    // Why nothing is taken is the whole answer.
    std::erase_if(story.known, [](Topic topic) { return topic != Topic::Sowing; });
    return describe_move(move_, learner(), story);
  }

 private:
  [[nodiscard]] Message counting_advice() const {
    const std::vector<Hole> path = sowing_path(move_);
    if (path.size() == 1) {
      return msg("count.single");
    }
    return Message::joined({msg(path.front() == origin_ ? "count.one-stays" : "count.all-leave")
                                .with("count", static_cast<int>(path.size())),
                            plan().rules.skip_origin && std::ssize(path) / 2 >= plan().rules.pits
                                ? msg("count.skips")
                                : Message()});
  }

  void object_to(const Judged& answer) override {
    if (const std::optional<Diagnosis> diagnosis = find_cause(answer)) {
      correct(*diagnosis);
    } else if (const auto* const pointed = std::get_if<Pointed>(&answer.deed)) {
      object_to_landing(pointed->holes.front());
    } else if (ask_ == Ask::Gain && move_.fired.empty()) {
      say(Tone::Wrong, Message::joined({msg("failure.lead"), msg("predict.look-again.path")}));
      trace(sowing_path(move_));
    } else {
      const bool counts_chain = ask_ == Ask::Captured && fired(move_, Rule::TwosAndThrees) &&
                                captured_by(move_) > move_.landing_count;
      say(Tone::Wrong, Message::joined({msg("failure.lead"), describe_landing(move_, learner()),
                                        msg("predict.look-again." +
                                            (counts_chain ? "chain" : ask_names.of(ask_)))}));
      trace(sowing_path(move_));
    }
  }

  /// No rule is misunderstood, so the count is shown as far as the learner's is right.
  void object_to_landing(Hole tapped) {
    std::vector<Hole> path = sowing_path(move_);
    const auto last_visit = std::find(path.rbegin(), path.rend(), tapped).base();
    const auto stones = static_cast<int>(path.size());
    if (last_visit != path.begin()) {
      path.erase(last_visit, path.end());
      say(Tone::Wrong,
          msg("predict.too-short").with("sown", std::ssize(path)).with("count", stones));
    } else if (tapped == Hole::store(opponent(learner()))) {
      say(Tone::Wrong, msg("sow.not-their-store"));
    } else if (tapped.is_store() && !plan().rules.sow_store) {
      say(Tone::Wrong, msg("predict.no-store"));
    } else if (tapped == origin_) {
      say(Tone::Wrong, msg("predict.started-there"));
    } else {
      say(Tone::Wrong, msg("predict.too-far").with("count", stones));
    }
    trace(path);
  }

  void conclude(const Command& /*answer*/) override {
    show(Beat::of(move_, answer()));
    say(Tone::Right, answer());
  }

  void hint() override {
    ++hints_;
    say(Tone::Hint, hints_ == 1 ? counting_advice() : describe_sowing(move_, learner()));
    trace(hints_ == 1 ? std::vector<Hole>() : sowing_path(move_));
  }

  void describe(StepView& view) const override {
    view.prompt = msg("prompt.predict." + ask_names.of(ask_)).with("pit", move_.pit.number);
    view.expects = ask_ == Ask::Landing ? Expects::AnyHole : Expects::Option;
    view.can_hint = hints_ < 2;
    if (done() && style() != Style::Test) {
      show_line(view, {move_});
    } else {
      view.boards.front().highlights = {{origin_, Emphasis::Origin}};
    }
    mark_answers(view);
  }

  const Move& move_ = plan().moves.front();
  Hole origin_{move_.mover, move_.pit};
  Ask ask_ = step().body.get<PredictStep>().ask.value();
  int hints_ = 0;
};

/// The number that the misconception's holder would give, or else the true one.
int number_asked(Ask ask, const Move& move, const Misconception& held = {}) {
  return ask == Ask::Captured ? held.captured(move) : held.gain(move);
}

Topics topics_asked(Ask ask, const RuleSet& rules, const Move& move) {
  if (ask == Ask::Landing) {
    return {Topic::Sowing};
  }
  if (ask == Ask::NextPlayer && move.after.to_move()) {
    const bool may_seem_over = move.after.row_stones(move.mover) == 0 ||
                               (outlasts_an_empty_row(rules) && !has_rule(rules, Rule::RepeatTurn));
    return {may_seem_over ? Topic::Collect : Topic::RepeatTurn};
  }
  // The learner is looking for the capture that their game has.
  if (move.fired.empty() && move.outcome == Outcome::NoEmptyPitCapture &&
      (rules.twos_and_threes || rules.pairing)) {
    return {rules.twos_and_threes ? Topic::TwosAndThrees : Topic::Pairing};
  }
  return move.fired.empty() ? Topics{topic_missed(move.outcome)} : topics_fired({move}, move.mover);
}

/// The right number among its neighbours and the likeliest wrong ones.
std::vector<Option> number_options(Ask ask, const RuleSet& rules, const Move& move) {
  const int right = number_asked(ask, move);
  constexpr std::size_t wanted = 5;
  const Tally sums = tally(move, move.mover);
  std::set<int> numbers{right, 0, sums.captured, sums.gain()};
  std::vector<int> lures;
  for (const Misconception& each : misconceptions()) {
    if (each.applies(rules) &&
        (each.topic == Topic::Other || topics_asked(ask, rules, move).contains(each.topic))) {
      lures.push_back(number_asked(ask, each.imagine(rules, move.before, move.pit), each));
    }
  }
  const auto lure_into = [&lures](std::set<int>& offered) {
    for (std::size_t index = 0; index < lures.size() && offered.size() <= wanted; ++index) {
      offered.insert(lures[index]);
    }
  };
  // A chain can be miscounted in many ways. Elsewhere stored answers fix the first five numbers.
  if (rules.twos_and_threes) {
    lure_into(numbers);
  }
  // The neighbours lean one way or the other by position, so the answer's place gives nothing away.
  const int lean = (move.pit.number + move.before.store(move.mover)) % 2 == 0 ? 1 : -1;
  for (const int step : {lean, 2 * lean, -lean, 3, 2, 4, 1}) {
    if (numbers.size() < wanted && right + step >= 0) {
      numbers.insert(right + step);
    }
  }
  std::set<int> all = numbers;
  lure_into(all);
  return mapped(all, [&](int number) {
    const std::string digits = std::to_string(number);
    return Option{digits, {Message::literal(digits)}, number == right, !numbers.contains(number)};
  });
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
    case Ask::Gain:
      return number_options(ask, rules, move);
    case Ask::Rule:
      return rule_options(rules, move);
    case Ask::NextPlayer:
      return {{"me", {msg("predict.me-again")}, move.after.to_move() == move.mover},
              {"opponent", {msg("predict.opponent")}, move.after.to_move() == opponent(move.mover)},
              {"nobody", {msg("predict.nobody")}, !move.after.to_move()}};
  }
  return {};
}

bool is_expected(Ask ask, const RuleSet& rules, const Move& imagined, const Misconception& held,
                 const Deed& deed) {
  if (ask == Ask::Landing) {
    return deed == Deed(Pointed{{imagined.landing}});
  }
  const auto& picked = std::get<Picked>(deed);
  if (ask == Ask::Captured || ask == Ask::Gain) {
    return picked.choice == std::to_string(number_asked(ask, imagined, held));
  }
  const std::vector<Option> options = options_for(ask, rules, imagined);
  return options[find_option(options, picked).value()].right;
}

class PredictType final : public StepTypeOf<PredictStep, Prediction> {
 public:
  PredictType()
      : StepTypeOf({.name = "predict",
                    .order = 4,
                    .is_question = true,
                    .learner_acts = true,
                    .advances_board = true}) {}

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& /*moves*/,
                               Pit first) const override {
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

  [[nodiscard]] Topics topics(const Step& step, const StepPlan& plan) const override {
    return topics_asked(body_of(step).ask.value(), plan.rules, plan.moves.front());
  }

  [[nodiscard]] std::optional<Fit> fit(const Step& step, const StepPlan& plan, const Judged& answer,
                                       Belief belief) const override {
    Move imagined = belief.misconception.imagine(plan.rules, *plan.start, plan.moves.front().pit);
    return is_expected(body_of(step).ask.value(), plan.rules, imagined, belief.misconception,
                       answer.deed)
               ? std::optional(Fit{std::move(imagined)})
               : std::nullopt;
  }
};

}  // namespace

const StepType& PredictStep::type() {
  static const PredictType type;
  return type;
}

}  // namespace mangala

#include "lesson/options.hpp"

#include <set>

#include "explain/words.hpp"
#include "lesson/question.hpp"
#include "pack/placeholders.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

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

}  // namespace

std::vector<Option> options_of(const Step& step, const StepPlan& plan) {
  if (const auto* const predict = std::get_if<PredictStep>(&step.body)) {
    return options_for(predict->ask.value(), plan.rules, plan.moves.front());
  }
  std::vector<Option> options;
  if (const auto* const quiz = std::get_if<QuizStep>(&step.body)) {
    for (const Choice& choice : quiz->choices) {
      const Message words = Message::authored(with_numbers(choice.text, plan.start.value()));
      options.push_back({choice_id(choice), {words}, choice.correct});
    }
  }
  return options;
}

std::optional<std::size_t> find_option(const std::vector<Option>& options, const Picked& picked) {
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < options.size(); ++index) {
    // A pupil cannot tell two choices of the same words apart, so the right one stands for both.
    if (options[index].id == picked.choice && (!found || options[index].right)) {
      found = index;
    }
  }
  return found;
}

}  // namespace mangala

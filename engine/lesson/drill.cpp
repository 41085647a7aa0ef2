#include "lesson/drill.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "base/dice.hpp"
#include "base/letters.hpp"
#include "lesson/opening_drill.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/sow.hpp"
#include "mangala/notation.hpp"
#include "match/rules_spec.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

constexpr int boards_tried = 4000;
/// A grand slam, or a twin of a castle, is a rare board.
constexpr int boards_tried_for_the_first = 40'000;
constexpr int boards_examined = 12;
constexpr int easy_count = 6;

struct Drill {
  RuleSet rules;
  Position board;
  Pit pit;
  /// What a prediction asks, or `playable`, or `sow`.
  std::string question;
};

StepBody body_of(const Drill& drill) {
  if (const std::optional<Ask> ask = ask_names.parse(drill.question)) {
    return PredictStep{drill.pit, ask};
  }
  return drill.question == find_names.of(Find::Playable) ? StepBody(SelectStep{Find::Playable})
                                                         : SowStep{drill.pit};
}

/// An id holds no slash.
std::string id_of(const Drill& drill) {
  std::string id =
      drill.question + ";" + std::to_string(drill.pit.number) + ";" + to_string(drill.board);
  std::replace(id.begin(), id.end(), '/', '|');
  std::string unset;
  for (const Switch which : switch_names.values()) {
    const int value = switch_value(drill.rules, which);
    unset += ";" + std::to_string(value);
    if (which <= last_switch_in_every_key || value != switch_value(RuleSet(), which)) {
      id += std::exchange(unset, "");
    }
  }
  return id;
}

StepRef step_of(const Drill& drill, std::string_view lesson_id) {
  const Step step{.id = id_of(drill),
                  .title = in_every_language(msg("drill.title")),
                  .rules = nearest_rules_spec(drill.rules),
                  .position = to_string(drill.board),
                  .body = body_of(drill)};
  Lesson lesson{.id = std::string(lesson_id), .steps = {step}};
  // The learner may not have come to the other rules yet.
  if (const Misconception* const held = find_misconception(lesson_id);
      held != nullptr && held->topic != Topic::Other) {
    const std::optional<Rule> rule = rule_names.parse(topic_names.of(held->topic));
    lesson.known_rules = rule ? std::vector{*rule} : std::vector<Rule>();
  }
  return {Pack{.id = std::string(drills_pack_id), .lessons = {lesson}}};
}

/// Rows from full to nearly bare, and one pit that may go all the way round. Empty if it is no
/// board of an open game.
std::optional<Position> random_board(const RuleSet& rules, Pit pit, bool has_castle,
                                     SeededDice& dice) {
  constexpr std::array percents_empty{10, 30, 90};
  Position board(rules.pits);
  for (const Side side : both_sides) {
    const int percent_empty = percents_empty.at(static_cast<std::size_t>(dice.below(3)));
    const int most = 1 + dice.below(easy_count);
    for (const Pit each : row_pits(rules.pits)) {
      board.set_stones({side, each}, dice.below(100) < percent_empty ? 0 : 1 + dice.below(most));
    }
  }
  board.set_stones({Side::South, pit}, 1 + dice.below(1 + dice.below(3 * rules.pits + 2)));
  if (has_castle) {
    const Hole castle(both_sides.at(static_cast<std::size_t>(dice.below(2))),
                      Pit{1 + dice.below(rules.pits)});
    board.set_stones(castle, 0);
    board.set_castle(castle, true);
  }
  const int won = start_position(rules).total_stones() - board.total_stones();
  if (won < 0 || (board.row_stones(Side::North) == 0 && !outlasts_an_empty_row(rules)) ||
      !is_legal(rules, board, pit)) {
    return std::nullopt;
  }
  const int own = std::clamp(won / 2 + dice.below(5) - 2, 0, won);
  board.set_stones(Hole::store(Side::South), own);
  board.set_stones(Hole::store(Side::North), won - own);
  return decided_winner(board) ? std::nullopt : std::optional(board);
}

bool keeps_to(Topic topic, const Move& move) {
  return std::all_of(move.fired.begin(), move.fired.end(), [&](Rule rule) {
    return topic_of(rule) == topic || (topic == Topic::Other && rule != Rule::Collect) ||
           (topic == Topic::Collect && rule == Rule::RepeatTurn);
  });
}

/// How many misconceptions give the wrong answer that this one gives; empty if it gives none.
std::optional<int> causes_alike(const StepRef& drill, const Misconception& held,
                                const Move& imagined) {
  const Step& step = drill.step();
  const StepPlan plan = plan_step(*drill.pack, drill.lesson(), 0, {});
  if (!plan.playable) {
    return std::nullopt;
  }
  std::vector<Deed> deeds{Sown{sowing_path(imagined)}, Pointed{{imagined.landing}}};
  if (step.is<SelectStep>()) {
    deeds = {Pointed{pits_thought_playable(held, plan.rules, imagined.before)}};
  }
  for (const Option& option : options_of(step, plan)) {
    deeds.emplace_back(Picked{option.id});
  }
  for (const Deed& deed : deeds) {
    const std::optional<Judged> judged = judge_deed(step, plan, deed, {});
    const auto fits = [&](const Misconception& each) {
      return each.applies(plan.rules) && behaviour_of(step).fit(step, plan, *judged, {each});
    };
    if (judged && judged->verdict == Verdict::Wrong && fits(held)) {
      return std::count_if(misconceptions().begin(), misconceptions().end(), fits);
    }
  }
  return std::nullopt;
}

std::vector<std::string> questions_that_tell(const Misconception& held, const RuleSet& rules,
                                             const Move& truth, const Move& imagined) {
  // An empty row would only distract from any other belief.
  if (truth.before.row_stones(Side::North) == 0 && held.topic != Topic::Collect) {
    return {};
  }
  if (pits_thought_playable(held, rules, truth.before) !=
      pits_thought_playable({}, rules, truth.before)) {
    return {find_names.of(Find::Playable)};
  }
  if (imagined.landing != truth.landing) {
    return {ask_names.of(Ask::Landing), "sow"};
  }
  if (held.captured(imagined) != captured_by(truth)) {
    return {ask_names.of(Ask::Captured)};
  }
  if (held.gain(imagined) != gained_by(truth)) {
    return {ask_names.of(Ask::Gain)};
  }
  if (imagined.after.to_move() != truth.after.to_move()) {
    return {ask_names.of(Ask::NextPlayer)};
  }
  return {};
}

}  // namespace

std::optional<StepRef> make_drill(const Weakness& weakness, std::uint64_t seed) {
  const Misconception& held = *weakness.misconception;
  const RuleSet& rules = weakness.rules;
  const bool may_have_castle =
      rules.castles > 0 && (held.topic == Topic::Castle || held.topic == Topic::Other);
  SeededDice dice(seed);
  std::optional<StepRef> best;
  std::tuple<int, int, bool> least_trouble;
  for (int tries = 0, examined = 0;
       tries < (best ? boards_tried : boards_tried_for_the_first) && examined < boards_examined;
       ++tries) {
    const Pit pit{1 + dice.below(rules.pits)};
    const std::optional<Position> board =
        random_board(rules, pit, may_have_castle && dice.below(2) == 0, dice);
    if (!board) {
      continue;
    }
    const Move truth = play_deviating(rules, *board, pit, {});
    const Move imagined = held.imagine(rules, *board, pit);
    const std::vector<std::string> questions = questions_that_tell(held, rules, truth, imagined);
    if (questions.empty() || !keeps_to(held.topic, truth)) {
      continue;
    }
    ++examined;
    for (const std::string& question : questions) {
      const StepRef drill = step_of({rules, *board, pit, question}, held.name);
      const std::optional<int> causes = causes_alike(drill, held, imagined);
      const std::tuple trouble(causes.value_or(0),
                               std::max(easy_count, board->stones({Side::South, pit})),
                               question == "sow");
      if (causes && (!best || trouble < least_trouble)) {
        best = drill;
        least_trouble = trouble;
      }
    }
  }
  return best;
}

std::optional<StepRef> drill_at(std::string_view place) {
  if (const std::optional<OpeningLine> line = opening_line_at(place)) {
    return opening_question(*line);
  }
  const std::vector<std::string_view> parts = split_at(place, "/;");
  constexpr std::size_t first_switch = 4;
  if (parts.size() < first_switch || parts.size() > first_switch + switch_names.names.size()) {
    return std::nullopt;
  }
  try {
    Drill drill{.board = Position(),
                .pit = Pit{parse_count(parts[2]).value_or(0)},
                .question = std::string(parts[1])};
    for (std::size_t index = first_switch; index < parts.size(); ++index) {
      const auto which = static_cast<Switch>(index - first_switch);
      set_switch(drill.rules, which,
                 std::min(parse_count(parts[index]).value_or(0), row_of(which).values.most));
    }
    validate(drill.rules);
    std::string board(parts[3]);
    std::replace(board.begin(), board.end(), '|', '/');
    drill.board = parse_position(board, drill.rules);
    return step_of(drill, parts[0]);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace mangala

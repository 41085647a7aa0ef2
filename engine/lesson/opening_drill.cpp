#include "lesson/opening_drill.hpp"

#include "base/letters.hpp"
#include "explain/move.hpp"
#include "lesson/drill.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "match/opening.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

TaskStep opening_task(const RuleSet& rules, const Position& position,
                      const std::vector<MoveValue>& values) {
  TaskStep task{.goal = GoalSpec{.goal = {.type = GoalType::Best}}};
  for (const MoveValue& value : values) {
    if (!keeps_the_result(value, values.front())) {
      task.feedback.by_first_pit[value.pit] =
          in_every_language(describe_opening_mistake(rules, position, value.pit));
    }
  }
  return task;
}

/// What the opponent has just done, and the learner since.
Message describe_latest_turn(const std::vector<Move>& moves, Side learner) {
  if (moves.empty()) {
    return msg("game.starts.you");
  }
  std::size_t first = moves.size() - 1;
  while (first > 0 && moves[first - 1].mover == moves.back().mover) {
    --first;
  }
  return summarise_moves(std::span(moves).subspan(first), learner);
}

}  // namespace

std::vector<Move> OpeningLine::moves() const {
  return play_line(preset(rules), start_position(preset(rules)), pits);
}

Position OpeningLine::position() const {
  return pits.empty() ? start_position(preset(rules)) : moves().back().after;
}

std::optional<StepRef> opening_question(const OpeningLine& line) {
  const RuleSet rules = preset(line.rules);
  const Position position = line.position();
  const std::optional<Side> learner = position.to_move();
  const std::vector<MoveValue> values =
      learner ? book_moves(rules, position) : std::vector<MoveValue>();
  if (!learner || values.empty()) {
    return std::nullopt;
  }
  const Step step{.id = preset_names.of(line.rules) + ";" + to_string(line.pits),
                  .text = in_every_language(describe_latest_turn(line.moves(), *learner)),
                  .rules = RulesSpec{.base = line.rules},
                  .position = to_string(position),
                  .body = opening_task(rules, position, values)};
  const Lesson lesson{.id = std::string(openings_lesson_id), .steps = {step}};
  return StepRef{Pack{.id = std::string(drills_pack_id), .lessons = {lesson}}};
}

std::optional<OpeningLine> opening_line_at(std::string_view place) {
  const std::vector<std::string_view> parts = split_at(place, "/;");
  const std::optional<Preset> rules = parts.size() > 1 && parts[0] == openings_lesson_id
                                          ? preset_names.parse(parts[1])
                                          : std::nullopt;
  if (!rules) {
    return std::nullopt;
  }
  try {
    const OpeningLine line{*rules, parts.size() > 2 ? parse_moves(parts[2]) : std::vector<Pit>()};
    return line.position().to_move() ? std::optional(line) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<OpeningLine> after_varied_reply(OpeningLine line, Side learner, SeededDice& dice) {
  while (line.position().to_move()) {
    const std::vector<MoveValue> values = book_moves(preset(line.rules), line.position());
    if (values.empty()) {
      break;
    }
    if (line.position().to_move() == learner) {
      return line;
    }
    // Every first move is worth meeting equally often.
    const bool plays_any = line.pits.empty() || dice.below(2) == 0;
    const int rank = plays_any ? dice.below(static_cast<int>(values.size())) : 0;
    line.pits.push_back(values[static_cast<std::size_t>(rank)].pit);
  }
  return std::nullopt;
}

}  // namespace mangala

#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/dice.hpp"
#include "lesson/step_ref.hpp"
#include "rules/rule_set.hpp"

namespace mangala {

/// The lesson of `drills_pack_id` under which these answers are logged.
inline constexpr std::string_view openings_lesson_id = "opening";

/// Moves from the start, which South begins. The learner has the side that is then to move.
struct OpeningLine {
  Preset rules = Preset::Mangala;
  std::vector<Pit> pits;

  /// These throw Error if a move is illegal.
  [[nodiscard]] std::vector<Move> moves() const;
  [[nodiscard]] Position position() const;

  bool operator==(const OpeningLine&) const = default;
};

/// A task with the goal `best`, worded from the book. Empty past the end of the book.
std::optional<StepRef> opening_question(const OpeningLine& line);
/// The line of the question that has this place.
std::optional<OpeningLine> opening_line_at(std::string_view place);

/// The line after the opponent's turn, if it is theirs. They play a best move half of the time and
/// otherwise any, so that the learner meets mistakes to punish too. Empty if the book ends first.
std::optional<OpeningLine> after_varied_reply(OpeningLine line, Side learner, SeededDice& dice);

}  // namespace mangala

#include "variants/compared_boards.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/mapped.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

Reaction react(GameRecord& game, Pit pit, Side learner) {
  try {
    const Move& move = game.play(pit);
    // The ending takes many words, and a capture that did not happen no longer matters.
    return {move, describe_move(move, learner,
                                move.after.to_move() ? Telling() : Telling{.bearing = {}})};
  } catch (const Error& illegal) {
    return {std::nullopt, msg("variants.passed-over").with("reason", message_of(illegal))};
  }
}

ComparedBoard run_trial(const NamedRules& variant, const Trial& trial, Side learner) {
  ComparedBoard board{.name = variant.name, .position = start_of(variant.rules, trial)};
  try {
    validate(board.position, variant.rules);
  } catch (const Error& error) {
    board.impossible = message_of(error);
    return board;
  }
  GameRecord game(variant.rules, board.position);
  for (const Pit pit : trial.moves) {
    board.reactions.push_back(react(game, pit, learner));
  }
  board.position = game.position();
  return board;
}

std::vector<Hole> differing_holes(const Position& own, const std::vector<ComparedBoard>& boards) {
  std::vector<Hole> holes = all_holes(own.pits());
  std::erase_if(holes, [&](Hole hole) {
    return std::all_of(boards.begin(), boards.end(), [&](const ComparedBoard& board) {
      const Position& other = board.position;
      return !board.impossible.empty() || other.pits() != own.pits() ||
             (other.stones(hole) == own.stones(hole) &&
              other.is_castle(hole) == own.is_castle(hole));
    });
  });
  return holes;
}

/// Games that this one differs from for the same reasons share a sentence.
void give_reasons(ComparedBoard& board, const RuleSet& own, const std::vector<NamedRules>& variants,
                  const Trial& trial) {
  std::vector<std::vector<Switch>> in_order;
  std::map<std::vector<Switch>, std::vector<Message>> others;
  std::set<Switch> causes;
  for (const NamedRules& other : variants) {
    // A board that is out of play gives its own reason, and is no measure for the others.
    if (trial.start && !is_possible(*trial.start, other.rules)) {
      continue;
    }
    const std::vector<Switch> deciding = deciding_switches(own, other.rules, trial);
    if (!deciding.empty() && !others.contains(deciding)) {
      in_order.push_back(deciding);
    }
    others[deciding].push_back(other.name);
    causes.insert(deciding.begin(), deciding.end());
  }
  const auto sentence = [&](const std::vector<Switch>& deciding) {
    return msg("variants.because")
        .with("others", Message::listed(others[deciding], "list.and"))
        .with("clauses", switch_clauses(own, deciding));
  };
  board.causes = {causes.begin(), causes.end()};
  board.reason = Message::joined(mapped(in_order, sentence));
}

}  // namespace

Message ComparedBoard::story() const {
  return reactions.empty() ? impossible : reactions.back().story;
}

std::vector<ComparedBoard> compare_boards(const std::vector<NamedRules>& variants,
                                          const Trial& trial, Side learner) {
  std::vector<ComparedBoard> boards;
  boards.reserve(variants.size());
  for (const NamedRules& variant : variants) {
    boards.push_back(run_trial(variant, trial, learner));
  }
  for (std::size_t index = 0; index < boards.size(); ++index) {
    ComparedBoard& board = boards[index];
    if (board.impossible.empty()) {
      board.differing = differing_holes(board.position, boards);
    }
    give_reasons(board, variants[index].rules, variants, trial);
  }
  return boards;
}

std::optional<CommonGround> common_ground(const std::vector<NamedRules>& variants,
                                          const Trial& trial) {
  std::vector<std::vector<Position>> courses;
  for (const NamedRules& variant : variants) {
    if (std::vector<Position> course = course_of(variant.rules, trial); !course.empty()) {
      courses.push_back(std::move(course));
    }
  }
  std::optional<CommonGround> last;
  for (std::size_t moves = 0; !courses.empty() && moves <= trial.moves.size(); ++moves) {
    const Position& first = courses.front()[moves];
    if (std::all_of(courses.begin(), courses.end(),
                    [&](const std::vector<Position>& course) { return course[moves] == first; })) {
      last = CommonGround{first, moves};
    }
  }
  return last;
}

Message describe_turn(const Position& position, Side learner) {
  const std::optional<Side> mover = position.to_move();
  return msg("variants.turn." + (mover ? person(*mover, learner) : "over"));
}

}  // namespace mangala

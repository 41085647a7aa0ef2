#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "explain/topic.hpp"
#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala {

// Everything here is told to `learner`, as "you" and "your opponent".

/// How much is worth saying of a move. By default, everything.
struct Telling {
  /// The rules whose not firing is worth a word.
  Topics bearing{Topic::RepeatTurn, Topic::Pairing, Topic::EmptyPitCapture, Topic::Castle,
                 Topic::TwosAndThrees};
  /// These are never named.
  Topics untaught;
  /// These need no explaining.
  Topics known;
  /// Whether to add up stones that reach the store in several ways.
  bool sums = true;

  static Telling about(Topics topics) { return {.bearing = std::move(topics), .sums = false}; }
  /// For a whole game.
  static Telling under(const RuleSet& rules, Topics known);
};

/// The pit before those that were taken as twos and threes, unless they reached the row's end.
std::optional<Hole> end_of_chain(const Move& move);
/// The last stone made three, but a rule forbids the castle.
bool is_castle_refused(Outcome outcome);
/// The row that the move emptied without ending the game.
std::optional<Side> row_left_waiting(const Move& move);
/// Whether there is more to say of it than its pit.
bool is_eventful(const Move& move);

/// "Five stones: one stays, the last lands in your opponent's pit 2."
Message describe_sowing(const Move& move, Side learner);
/// "The last stone lands in your opponent's pit 2 and makes four."
Message describe_landing(const Move& move, Side learner);

/// "Stone 2 lands in your store." They are counted from 1.
Message describe_fall(const Move& move, std::size_t stone, Side learner);
/// What each of the learner's moves does instead of using the rule, and each reason once.
Message describe_misfires(const std::vector<Move>& moves, Rule rule);

/// The collection and the result if the move ended the game. Otherwise the news that it is decided,
/// or that it goes on with an empty row.
Message describe_ending(const Move& move, Side learner);

/// The sowing, what came of it and why, and the ending. The opponent's move names its pit.
Message describe_move(const Move& move, Side learner, const Telling& telling = {});

/// In short: the pit, and what the mover gained by it or was refused.
Message summarise_move(const Move& move, Side learner);

/// The same for moves one after another, with one sentence for each turn.
Message summarise_moves(std::span<const Move> moves, Side learner);

/// "You win 29–19."
Message describe_result(const Position& finished, Side learner);

}  // namespace mangala

#pragma once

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
};

/// "Five stones: one stays, the last lands in your opponent's pit 2."
Message describe_sowing(const Move& move, Side learner);
/// "The last stone lands in your opponent's pit 2 and makes four."
Message describe_landing(const Move& move, Side learner);

/// "Stone 2 lands in your store." They are counted from 1.
Message describe_fall(const Move& move, std::size_t stone, Side learner);
/// What each of the learner's moves does instead of using the rule, and each reason once.
Message describe_misfires(const std::vector<Move>& moves, Rule rule);

/// The collection and the result if the move ended the game, or the news that it is decided.
Message describe_ending(const Move& move, Side learner);

/// The sowing, what came of it and why, and the ending. The opponent's move names its pit.
Message describe_move(const Move& move, Side learner, const Telling& telling = {});

/// One short sentence: the pit, and what the mover gained by it.
Message summarise_move(const Move& move, Side learner);

/// The same for moves one after another, with one sentence for each turn.
Message summarise_moves(std::span<const Move> moves, Side learner);

/// "You win 29–19."
Message describe_result(const Position& finished, Side learner);

}  // namespace mangala

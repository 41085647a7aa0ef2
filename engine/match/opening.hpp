#pragma once

#include <vector>

#include "i18n/message.hpp"
#include "search/assess.hpp"

namespace mangala {

// All of this reads the book and never searches, so a screen may call it.

/// Both sides' best moves, for as long as the book knows them.
std::vector<Move> best_book_line(const RuleSet& rules, Position position);

/// As the goal `best` judges it: whether the move keeps a win or a draw, or in a lost game the
/// margin.
bool keeps_the_result(const MoveValue& move, const MoveValue& best);

/// What a wrong move of a book position costs its player, and what can be seen of that on the
/// board. It leaves the opponent's reply to be told, and does not name the right move.
Message describe_opening_mistake(const RuleSet& rules, const Position& position, Pit pit);

}  // namespace mangala

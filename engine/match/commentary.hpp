#pragma once

#include <vector>

#include "match/advice.hpp"
#include "rules/game_record.hpp"
#include "scene/step_view.hpp"
#include "search/opponent.hpp"

namespace mangala {

/// "Player 1" for the bottom side, and "Player 2" for the other.
Message player_name(Side side, Side bottom);

/// "You" and "Opponent", or the names of two people.
Message name_of(Side side, Side bottom, bool two_people);

/// The same, unless the view has a name for that side.
Message name_in(const StepView& view, Side side);

/// The move as the view tells it: to the learner, or to whichever of two people made it.
Message narrate(const Move& move, const StepView& view);

/// What is said during a whole game, in a lesson or in a match.
class Commentary {
 public:
  Commentary(Side bottom, bool two_people, Telling telling = {}, std::array<Message, 2> names = {})
      : voice_{.bottom = bottom,
               .two_people = two_people,
               .names = std::move(names),
               .telling = std::move(telling)} {}

  /// Forgets what has been said.
  void clear();
  /// Adds the move to the story of this turn.
  Beat played(const Move& move);
  /// Tells the learner when the computer begins to play exactly.
  void computer_chose(const ComputerMove& move);
  void say(Message words);
  void advise(const MoveAdvice& advice, const GameRecord& game);

  /// Fills in the board, the line, whose move it is and the feedback.
  void describe(StepView& view, const GameRecord& game) const;

 private:
  StepView voice_;
  std::vector<Message> story_;
  std::vector<Move> moves_;
  std::optional<Move> advised_;
  bool computer_is_exact_ = false;
};

}  // namespace mangala

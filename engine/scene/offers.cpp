#include "scene/offers.hpp"

#include <algorithm>

namespace mangala {

bool offers(const StepView& view, const Command& command) {
  switch (command.kind) {
    case Command::Kind::Tap:
      return view.takes_taps() && (!command.stones || view.expects == Expects::Stones) &&
             std::any_of(view.boards.begin(), view.boards.end(),
                         [&](const BoardView& board) { return board.position.has(command.hole); });
    case Command::Kind::Choose:
      return view.takes_options() && command.option < view.options.size();
    case Command::Kind::Go:
      return !view.go.empty();
    case Command::Kind::Hint:
      return view.can_hint;
    case Command::Kind::Undo:
      return view.can_undo;
    case Command::Kind::Retry:
      return view.can_retry;
    case Command::Kind::FinishMove:
      return view.can_finish_move;
    case Command::Kind::Reveal:
      break;
  }
  return view.can_reveal;
}

}  // namespace mangala

#pragma once

#include <vector>

#include "lesson/session.hpp"
#include "screens/screen.hpp"

// What keeps the analysis board from answering a question for the pupil.

namespace mangala::view {

/// Why the board may not be used now; empty if it may.
Message analysis_barrier(Context& context);
/// Runs the action, or else tells of the barrier.
void unless_barred(Context& context, const Action& action);
/// For a screen's `catch_up`. Returns whether it has closed the screen.
bool close_if_barred(Context& context, const Screen& screen,
                     const Message& title = msg("analysis.title"));

/// The boards of the puzzles and test questions that the pupil has yet to answer.
std::vector<Position> unanswered_boards(Context& context);
/// Whether the game was set up on one of those boards, or on the way to one.
bool gives_away(const GameRecord& game, const std::vector<Position>& boards);

/// Opens the board on the session's step. Empty until that is done and its key may be shown.
std::optional<Button> analysis_button(Context& context, const Session& session, Viewer viewer);

}  // namespace mangala::view

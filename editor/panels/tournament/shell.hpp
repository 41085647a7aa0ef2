#pragma once

#include <memory>

#include "editor/ui/context.hpp"

// What the rest of the editor knows of tournaments.

namespace mangala::editor {

std::shared_ptr<TournamentView> make_tournament_view(const Workspace& workspace);
/// Call between frames. Returns whether there is something new to show.
bool update_tournaments(Workspace& workspace, View& view, double now);
/// In place of all the other panels.
void draw_tournaments(Context& context, view::Rect area);

}  // namespace mangala::editor

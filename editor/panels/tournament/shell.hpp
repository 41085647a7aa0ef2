#pragma once

#include <filesystem>
#include <memory>

#include "editor/ui/context.hpp"

// What the rest of the editor knows of tournaments.

namespace mangala::editor {

std::shared_ptr<TournamentView> make_tournament_view(const Workspace& workspace);
/// Call between frames. Returns whether there is something new to show.
bool update_tournaments(Workspace& workspace, View& view, double now);
/// Shows a new one's form with those who have joined the running room, to be played there.
void begin_tournament_in_room(Context& context);
void show_tournament(View& view, const std::filesystem::path& file);
/// In place of all the other panels.
void draw_tournaments(Context& context, view::Rect area);

}  // namespace mangala::editor

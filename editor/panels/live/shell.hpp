#pragma once

#include <memory>

#include "editor/ui/context.hpp"

// What the rest of the editor knows of the live class.

namespace mangala::editor {

/// While a class runs, the workspace asks before it quits.
std::shared_ptr<LiveView> make_live_view(Workspace& workspace, View& view);
/// Call between frames. Returns whether there is something new to show.
bool update_live(Workspace& workspace, View& view);
bool is_class_running(const View& view);

/// Asks for the class and the pack, or else shows the class that is running.
void start_a_class(Context& context);
/// Takes its room from the top of the area while a class runs, whatever is shown under it.
void draw_live_bar(Context& context, view::Rect& area);
/// In place of all the other panels.
void draw_live_page(Context& context, view::Rect area);

/// Empty unless a class was never ended, as after a crash.
Message describe_unfinished_class(const View& view);
void resume_unfinished_class(Workspace& workspace, View& view);
void end_unfinished_class(View& view);

}  // namespace mangala::editor

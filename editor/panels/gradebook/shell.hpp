#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "editor/ui/context.hpp"

// What the rest of the editor knows of the gradebook.

namespace mangala::editor {

class GradebookDesk;

GradebookDesk& desk_of(const View& view);
std::shared_ptr<GradebookView> make_gradebook_view(const Workspace& workspace);
/// Call between frames. Returns whether there is something new to show.
bool update_gradebook(Workspace& workspace, View& view, double now);
/// In place of all the other panels.
void draw_gradebook(Context& context, view::Rect area);

/// Opens a pack, or else takes results and class lists to the gradebook.
void take_dropped(Workspace& workspace, View& view,
                  const std::vector<std::filesystem::path>& paths);
/// A chat with result codes, or else a class list.
void take_pasted(Context& context, const std::string& text);
/// Results were waiting for their pack when the open one came.
bool was_opened_for_results(const View& view);

}  // namespace mangala::editor

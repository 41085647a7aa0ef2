#pragma once

#include <filesystem>
#include <vector>

#include "editor/ui/context.hpp"

namespace mangala::editor {

/// The class's results, in place of all the other panels.
void draw_results(Context& context, view::Rect area);
/// Fills the rest of the current panel.
void draw_results_grid(Context& context, const Report& report);
/// The chosen step's commonest wrong answer, the hardest steps, and mistakes by rule.
void draw_results_mistakes(Context& context, const Report& report);

/// Opens a pack, or else takes results and a class list to the Results view.
void take_dropped(Workspace& workspace, View& view,
                  const std::vector<std::filesystem::path>& paths);

}  // namespace mangala::editor

#pragma once

#include "editor/core/list_draft.hpp"
#include "editor/ui/context.hpp"

namespace mangala::editor {

/// Shows how the list is read, and lets the teacher change that before the request gets it. A file
/// that is not UTF-8 is first asked about.
void preview_list(Workspace& workspace, View& view, ListRequest request);

/// The same, for a file that the teacher chooses.
void ask_for_list(Context& context, ListRequest request);

}  // namespace mangala::editor

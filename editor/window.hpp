#pragma once

#include "platform/window_options.hpp"

namespace mangala::editor {

/// Shows the editor until the user closes it. Throws Error if there is no display, OpenGL or font.
void run_window(const WindowOptions& options);

}  // namespace mangala::editor

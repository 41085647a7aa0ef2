#pragma once

#include <imgui.h>

namespace mangala::editor {

/// ImGui paints a plain shape by blending a white pixel of the font's texture, which a software
/// renderer filters anew for every pixel. This gives such triangles commands of their own that use
/// no texture, and no blending if they are large and opaque. The picture stays the same.
void simplify_plain_runs(const ImDrawData& frame);

}  // namespace mangala::editor

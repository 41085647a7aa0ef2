#pragma once

#include <GLFW/glfw3.h>

#include <optional>

#include "editor/ui/input.hpp"
#include "platform/window_options.hpp"

namespace mangala::editor {

/// Keeps GLFW running, and closes its windows and cursors at the end.
struct Glfw {
  /// Throws Error if there is no display.
  Glfw();
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  ~Glfw();
};

/// The desktop's scale, which is at least 1.
float monitor_scale();
/// No larger than the screen, and with its OpenGL context current. Throws Error.
GLFWwindow* create_window(const WindowOptions& options);
/// Draws the frame that ImGui has rendered, and shows it.
void show_frame(GLFWwindow* window);
/// Empty for a key that types a character, or that the editor has no use for.
std::optional<KeyTap> tap_of(int code, int scancode, int modifiers);

}  // namespace mangala::editor

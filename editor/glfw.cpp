#include "editor/glfw.hpp"

#include <backends/imgui_impl_opengl2.h>

#include <algorithm>
#include <cstring>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "editor/core/phrase.hpp"
#include "editor/plain_runs.hpp"
#include "editor/ui/style.hpp"

namespace mangala::editor {

Glfw::Glfw() {
#ifdef __GLIBC__
  // Mesa's software renderer frees megabytes after every frame, and would fault them in again.
  constexpr int kept_bytes = 16 << 20;
  mallopt(M_TRIM_THRESHOLD, kept_bytes);
  mallopt(M_MMAP_THRESHOLD, kept_bytes);
#endif
  if (glfwInit() == GLFW_FALSE) {
    throw Error(phrase("start.no-display"));
  }
}

Glfw::~Glfw() {
  glfwTerminate();
}

float monitor_scale() {
  float scale = 1;
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  }
  return std::max(scale, 1.F);
}

GLFWwindow* create_window(const WindowOptions& options) {
  int width = static_cast<int>(static_cast<float>(options.width) * monitor_scale());
  int height = static_cast<int>(static_cast<float>(options.height) * monitor_scale());
  if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
    int most_width = 0;
    int most_height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &most_width, &most_height);
    width = most_width > 0 ? std::min(width, most_width) : width;
    height = most_height > 0 ? std::min(height, most_height) : height;
  }
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "mangala-editor");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "mangala-editor");
  GLFWwindow* const window = glfwCreateWindow(
      width, height, phrase("name").in(options.language).c_str(), nullptr, nullptr);
  if (window == nullptr) {
    throw Error(phrase("start.no-opengl"));
  }
  glfwSetWindowSizeLimits(window, 320, 320, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  return window;
}

void show_frame(GLFWwindow* window) {
  const ImVec4 backdrop = ImGui::ColorConvertU32ToFloat4(packed(palette::window));
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  simplify_plain_runs(*ImGui::GetDrawData());
  ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
  glfwSwapBuffers(window);
}

std::optional<KeyTap> tap_of(int code, int scancode, int modifiers) {
  static constexpr std::pair<int, Key> keys[] = {{GLFW_KEY_TAB, Key::Tab},
                                                 {GLFW_KEY_LEFT, Key::Left},
                                                 {GLFW_KEY_RIGHT, Key::Right},
                                                 {GLFW_KEY_UP, Key::Up},
                                                 {GLFW_KEY_DOWN, Key::Down},
                                                 {GLFW_KEY_PAGE_UP, Key::PageUp},
                                                 {GLFW_KEY_PAGE_DOWN, Key::PageDown},
                                                 {GLFW_KEY_HOME, Key::Home},
                                                 {GLFW_KEY_END, Key::End},
                                                 {GLFW_KEY_INSERT, Key::Insert},
                                                 {GLFW_KEY_DELETE, Key::Delete},
                                                 {GLFW_KEY_BACKSPACE, Key::Backspace},
                                                 {GLFW_KEY_ENTER, Key::Enter},
                                                 {GLFW_KEY_KP_ENTER, Key::Enter},
                                                 {GLFW_KEY_ESCAPE, Key::Escape},
                                                 {GLFW_KEY_F1, Key::F1},
                                                 {GLFW_KEY_F2, Key::F2},
                                                 {GLFW_KEY_F5, Key::F5},
                                                 {GLFW_KEY_F10, Key::F10}};
  KeyTap tap{.ctrl = (modifiers & GLFW_MOD_CONTROL) != 0,
             .shift = (modifiers & GLFW_MOD_SHIFT) != 0,
             .alt = (modifiers & GLFW_MOD_ALT) != 0};
  for (const auto& [known, key] : keys) {
    if (code == known) {
      tap.key = key;
      return tap;
    }
  }
  // GLFW's codes are places on a US keyboard, and the Turkish F layout has its letters elsewhere.
  const char* const name = tap.ctrl ? glfwGetKeyName(code, scancode) : nullptr;
  if (name == nullptr || std::strlen(name) != 1) {
    return std::nullopt;
  }
  tap.character = name[0];
  return tap;
}

}  // namespace mangala::editor

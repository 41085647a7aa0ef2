#include "editor/window.hpp"

#include <backends/imgui_impl_opengl2.h>

#include <algorithm>
#include <atomic>
#include <cfloat>
#include <chrono>
#include <clocale>
#include <csignal>
#include <map>
#include <thread>

#include "classroom/book/gradebook.hpp"
#include "editor/glfw.hpp"
#include "editor/panels/app.hpp"
#include "editor/textures.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/worker.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

/// Caps the frame rate where the driver does not wait for the screen.
constexpr double shortest_frame = 1.0 / 120;

volatile std::sig_atomic_t told_to_end = 0;

void go_to_step(Document& document, const std::string& name) {
  const std::size_t slash = std::min(name.find('/'), name.size());
  const auto lesson = find_by_id(document.pack().lessons, name.substr(0, slash));
  const auto step =
      lesson && slash < name.size()
          ? find_by_id(document.pack().lessons[*lesson]->steps, name.substr(slash + 1))
          : std::nullopt;
  if (!lesson || (slash < name.size() && !step)) {
    throw Error(phrase("start.no-step").with("step", name));
  }
  document.select(step ? Place::of(*lesson, *step) : Place::of(*lesson));
}

class Window {
 public:
  explicit Window(const WindowOptions& options)
      : window_(create_window(options)),
        workspace_({.checks = checks_,
                    .advice = advice_,
                    .disk = disk_,
                    .folder = user_data_folder() / "editor",
                    .player_program = program_folder() / "mangala-player",
                    .gradebook_jobs = gradebook_,
                    .gradebook_file = usual_gradebook_file(),
                    .wake = [this] { wake(); },
                    .class_address = options.bind},
                   options.language, options.language_was_given),
        app_(workspace_, monitor_scale()),
        description_file_(options.describe) {
    ImGui_ImplOpenGL2_Init();
    ImGui::GetIO().UserData = static_cast<Textures*>(&textures_);
    listen();
    if (!options.packs.empty()) {
      workspace_.open(options.packs.front());
    }
    if (options.packs.size() > 1) {
      workspace_.set_notice(phrase("notice.one-pack"));
    }
    if (!options.step.empty() && workspace_.document() != nullptr) {
      go_to_step(*workspace_.document(), options.step);
    }
  }
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() { ImGui_ImplOpenGL2_Shutdown(); }

  void run() {
    while (!workspace_.has_quit() && told_to_end == 0) {
      const bool work_is_done = woken_.exchange(false);
      if (app_.update(glfwGetTime()) || work_is_done) {
        app_.wake();
      }
      if (!app_.needs_frame()) {
        glfwWaitEventsTimeout(app_.seconds_until_due());
        continue;
      }
      const double start = glfwGetTime();
      draw();
      std::this_thread::sleep_for(
          std::chrono::duration<double>(start + shortest_frame - glfwGetTime()));
      glfwPollEvents();
    }
  }

 private:
  static Window& of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
  }

  void listen_to_input() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
      of(window).app_.push(view::Point{static_cast<float>(x), static_cast<float>(y)});
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
      if (entered == GLFW_FALSE && glfwGetMouseButton(window, 0) == GLFW_RELEASE) {
        of(window).app_.push(view::Point{-FLT_MAX, -FLT_MAX});
      }
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int held) {
      if (button <= GLFW_MOUSE_BUTTON_RIGHT) {
        of(window).app_.push(MouseButton{button, action == GLFW_PRESS, (held & GLFW_MOD_SHIFT) != 0,
                                         (held & GLFW_MOD_CONTROL) != 0});
      }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double /*across*/, double notches) {
      of(window).app_.push(Wheel{static_cast<float>(notches)});
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int scan, int action, int held) {
      const std::optional<KeyTap> tap = tap_of(code, scan, held);
      // On a slow machine repeats would pile up, and go on after the key is let go.
      const bool is_surplus = action == GLFW_REPEAT && of(window).app_.has_input_waiting();
      if (tap && action != GLFW_RELEASE && !is_surplus) {
        of(window).app_.push(*tap);
      }
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
      of(window).app_.push(static_cast<char32_t>(character));
    });
  }

  void listen() {
    glfwSetWindowUserPointer(window_, this);
    listen_to_input();
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { of(window).app_.wake(); });
    glfwSetWindowSizeCallback(window_,
                              [](GLFWwindow* window, int, int) { of(window).app_.wake(); });
    glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* window, float scale, float) {
      of(window).app_.set_display_scale(std::max(scale, 1.F));
      of(window).app_.wake();
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* window) {
      glfwSetWindowShouldClose(window, GLFW_FALSE);
      of(window).workspace_.quit();
      of(window).app_.wake();
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
      of(window).app_.drop({paths, paths + count});
    });
    ImGuiIO& io = ImGui::GetIO();
    io.GetClipboardTextFn = [](void*) {
      return glfwGetClipboardString(nullptr);
    };
    io.SetClipboardTextFn = [](void*, const char* text) {
      glfwSetClipboardString(nullptr, text);
    };
    cursors_[ImGuiMouseCursor_TextInput] = glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
    cursors_[ImGuiMouseCursor_ResizeEW] = glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
    cursors_[ImGuiMouseCursor_ResizeNS] = glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR);
  }

  void draw() {
    if (app_.refresh_style()) {
      ImGui_ImplOpenGL2_DestroyFontsTexture();
    }
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    ImGui_ImplOpenGL2_NewFrame();
    app_.frame(static_cast<float>(width), static_cast<float>(height), glfwGetTime());
    show_frame(window_);
    textures_.end_frame();

    glfwSetCursor(window_, cursors_[ImGui::GetMouseCursor()]);
    if (const std::string title = app_.title(); title != title_) {
      title_ = title;
      glfwSetWindowTitle(window_, title_.c_str());
    }
    if (!description_file_.empty() && app_.is_settled()) {
      describe();
    }
  }

  void describe() {
    if (std::string description = app_.describe(); description != description_) {
      description_ = std::move(description);
      try {
        write_file_atomically(description_file_, description_);
      } catch (const Error& error) {
        workspace_.set_notice(message_of(error));
      }
    }
  }

  void wake() {
    woken_ = true;
    glfwPostEmptyEvent();
  }

  Worker new_worker() {
    return Worker([this] { wake(); });
  }

  Glfw glfw_;
  GLFWwindow* window_;
  std::atomic<bool> woken_ = false;
  Worker checks_ = new_worker();
  Worker advice_ = new_worker();
  Worker disk_ = new_worker();
  Worker gradebook_ = new_worker();
  Workspace workspace_;
  App app_;
  GlTextures textures_;
  std::map<ImGuiMouseCursor, GLFWcursor*> cursors_;
  std::string title_;
  fs::path description_file_;
  std::string description_;
};

}  // namespace

void run_window(const WindowOptions& options) {
  // X composes dead keys, such as the circumflex of "kâğıt", by the locale.
  std::setlocale(LC_CTYPE, "");
  const auto ask_to_end = [](int) {
    told_to_end = 1;
  };
  std::signal(SIGTERM, ask_to_end);
  std::signal(SIGINT, ask_to_end);
#ifndef _WIN32
  std::signal(SIGHUP, ask_to_end);
  // A limit on the size of files should fail the save, and not end the program.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  Window(options).run();
}

}  // namespace mangala::editor

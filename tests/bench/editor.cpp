// How long the editor takes over a frame: its own work, up to the list of triangles, with a pack of
// 2,000 steps open; and a whole frame in a real window, which under Xvfb Mesa draws in software.

#include <backends/imgui_impl_opengl2.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <thread>

#include "editor/glfw.hpp"
#include "editor/panels/app.hpp"
#include "lesson/steps/task.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/worker.hpp"

namespace {

using namespace mangala;
using namespace mangala::editor;

constexpr double frame_budget = 16;
constexpr std::size_t steps = 2000;

double milliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

/// Leaves out the time that other programs take.
double processor_milliseconds(clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
  timespec used{};
  clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

/// The shipped course's steps over and over, in lessons of this length.
Pack large_pack(std::size_t lesson_length) {
  std::vector<Step> course;
  const Pack shipped = load_pack_file(shipped_data_folder() / "lessons" / "mangala.json");
  for (const Shared<Lesson>& lesson : shipped.lessons) {
    for (const Shared<Step>& step : lesson->steps) {
      course.push_back(*step);
    }
  }
  Pack pack{.id = "large"};
  while (pack.lessons.size() * lesson_length < steps) {
    Lesson lesson{.id = "lesson-" + std::to_string(pack.lessons.size())};
    while (lesson.steps.size() < lesson_length) {
      Step step = course[lesson.steps.size() % course.size()];
      step.id = "step-" + std::to_string(lesson.steps.size());
      lesson.steps.emplace_back(std::move(step));
    }
    pack.lessons.emplace_back(std::move(lesson));
  }
  return pack;
}

/// A task, whose form is the fullest, on each of the two sizes of board with every stone in play.
Pack two_boards() {
  const Pack course = load_pack_file(shipped_data_folder() / "lessons" / "mangala.json");
  const auto& pairing = course.lessons.at(find_by_id(course.lessons, "pairing").value())->steps;
  const auto task = std::find_if(pairing.begin(), pairing.end(),
                                 [](const Shared<Step>& step) { return step->is<TaskStep>(); });
  Lesson lesson{.id = "boards"};
  for (const Preset base : {Preset::Mangala, Preset::Togyzqumalaq}) {
    Step step = **task;
    step.id = preset_names.of(base);
    step.rules = RulesSpec{.base = base};
    step.position = "start";
    lesson.steps.emplace_back(std::move(step));
  }
  Pack pack{.id = "boards"};
  pack.lessons.emplace_back(std::move(lesson));
  return pack;
}

class Bench {
 public:
  explicit Bench(const std::filesystem::path& folder)
      : workspace_({.checks = checks_,
                    .advice = others_,
                    .disk = others_,
                    .folder = folder,
                    .gradebook_jobs = others_,
                    .gradebook_file = folder / "gradebook.sqlite"},
                   Language::English, true) {}

  bool run(const std::filesystem::path& file) {
    const double start = milliseconds();
    workspace_.open(file);
    std::printf("  opened in %.0f ms\n", milliseconds() - start);
    std::vector<double> times;
    do {
      times.push_back(frame());
    } while (workspace_.analysis().steps_waiting() > 0);
    std::printf("  checked in %.0f ms\n", milliseconds() - start);
    bool is_fast = report("while checking", times);
    is_fast = measure("moving down the outline", KeyTap{Key::Down}) && is_fast;
    workspace_.document()->select(Place::of(0, 0));
    click("step.text.en");
    const std::size_t plans = workspace_.analysis().plans_made();
    is_fast = measure("typing", U'a') && is_fast;
    std::printf("  300 letters made %zu plans\n", workspace_.analysis().plans_made() - plans);
    const bool has_typed = workspace_.document()->modified();
    workspace_.save();
    return is_fast && has_typed;
  }

  /// Counts all of the program's threads, since Mesa has its own.
  bool run_in_window(const std::filesystem::path& file, GLFWwindow* window) {
    workspace_.open(file);
    ImGui_ImplOpenGL2_Init();
    bool is_fast = true;
    for (std::size_t step = 0; step < workspace_.document()->pack().lessons.front()->steps.size();
         ++step) {
      workspace_.document()->select(Place::of(0, step));
      std::vector<double> times;
      std::vector<double> waits;
      while (times.size() < 240) {
        const double began = milliseconds();
        const double start = processor_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        if (app_.refresh_style()) {
          ImGui_ImplOpenGL2_DestroyFontsTexture();
        }
        ImGui_ImplOpenGL2_NewFrame();
        app_.frame(1366, 768, milliseconds() / 1000);
        show_frame(window);
        glFinish();
        times.push_back(processor_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start);
        waits.push_back(milliseconds() - began);
      }
      // The first frames compile Mesa's shaders, and share the program with the engine's advice.
      times.erase(times.begin(), times.begin() + 40);
      is_fast = report(workspace_.document()->step()->id.c_str(), times) && is_fast;
      report("  by the clock", {waits.begin() + 40, waits.end()});
    }
    ImGui_ImplOpenGL2_Shutdown();
    return is_fast;
  }

 private:
  double frame() {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    const double start = processor_milliseconds();
    app_.frame(1366, 768, milliseconds() / 1000);
    return processor_milliseconds() - start;
  }

  void settle() {
    for (app_.wake(); app_.needs_frame();) {
      frame();
    }
  }

  void click(const std::string& id) {
    settle();
    for (const Control& control : app_.controls()) {
      if (control.id == id) {
        app_.push(control.box.centre());
      }
    }
    app_.push(MouseButton{0, true});
    app_.push(MouseButton{0, false});
    settle();
  }

  bool measure(const char* name, const InputEvent& event) {
    std::vector<double> times;
    for (int count = 0; count < 300; ++count) {
      app_.push(event);
      times.push_back(frame());
      times.push_back(frame());
    }
    return report(name, times);
  }

  static bool report(const char* name, std::vector<double> times) {
    std::sort(times.begin(), times.end());
    const double slow = times[times.size() * 95 / 100];
    std::printf("  %-24s median %.2f ms, 95th percentile %.2f ms, worst %.2f ms (%zu frames)\n",
                name, times[times.size() / 2], slow, times.back(), times.size());
    return slow < frame_budget;
  }

  Worker checks_{[] {
  }};
  Worker others_{[] {
  }};
  Workspace workspace_;
  App app_{workspace_, 1};
};

}  // namespace

int main() try {
  const auto folder =
      std::filesystem::temp_directory_path() / ("mangala-bench-" + std::to_string(getpid()));
  create_folder(folder);
  const Glfw glfw;
  GLFWwindow* const window = create_window({.width = 1366, .height = 768});
  std::printf("whole frames, drawn by %s\n",
              reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
  write_file_atomically(folder / "boards.json", save_pack(two_boards()));
  bool is_fast = Bench(folder).run_in_window(folder / "boards.json", window);
  for (const std::size_t lesson_length : {std::size_t{20}, steps}) {
    std::printf("%zu steps in lessons of %zu\n", steps, lesson_length);
    write_file_atomically(folder / "large.json", save_pack(large_pack(lesson_length)));
    is_fast = Bench(folder).run(folder / "large.json") && is_fast;
  }
  std::filesystem::remove_all(folder);
  return is_fast ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

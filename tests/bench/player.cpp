#include "sdl/player.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <thread>

#include "platform/files.hpp"
#include "platform/system.hpp"

// How light the player is, in a real 1920×1080 window with every shipped pack installed.

namespace mangala {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

double milliseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The real program, from its start until it has described its first frame.
class RunningPlayer {
 public:
  explicit RunningPlayer(const fs::path& folder) {
    const fs::path described = folder / "controls";
    fs::remove(described);
    std::vector<std::string> arguments{
        (program_folder().parent_path() / "bin" / "mangala-player").string(), "--size", "1920x1080",
        "--describe", described.string()};
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
      pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    const Clock::time_point start = Clock::now();
    if (posix_spawn(&id_, pointers.front(), nullptr, nullptr, pointers.data(), environ) != 0) {
      throw std::runtime_error("the player did not start");
    }
    while (!fs::exists(described) && Clock::now() - start < 10s) {
      std::this_thread::sleep_for(1ms);
    }
    first_frame_ = milliseconds_since(start);
  }
  RunningPlayer(const RunningPlayer&) = delete;
  RunningPlayer& operator=(const RunningPlayer&) = delete;
  ~RunningPlayer() {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
  }

  [[nodiscard]] double first_frame_milliseconds() const { return first_frame_; }
  [[nodiscard]] double cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    clock_getcpuclockid(id_, &clock);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
  }

 private:
  pid_t id_ = 0;
  double first_frame_ = 0;
};

double own_peak_megabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

bool tap(sdl::Player& player, const std::string& id) {
  const view::Item* const item = player.app().controls().find(id);
  if (item == nullptr || !item->action) {
    return false;
  }
  player.app().input(view::Input::press(item->box.centre()));
  player.app().input(view::Input::release(item->box.centre()));
  player.draw_frame();
  return true;
}

/// Answers a task of the course, and draws until the stones are at rest.
void play_a_task() {
  sdl::Player player(WindowOptions{.width = 1920, .height = 1080});
  player.app().show_pack(load_pack_file(shipped_data_folder() / "lessons/mangala.json"),
                         "pairing/alone");
  for (const Clock::time_point start = Clock::now(); !tap(player, "continue");) {
    if (Clock::now() - start > 30s) {
      throw std::runtime_error("the task was not solved");
    }
    if (player.app().next_frame_in() != 0.0) {
      tap(player, "hole.S3");
    }
    player.draw_frame();
  }
}

/// Plays the strongest level for a while, with a hint, and times each frame as fast as it comes.
std::vector<double> time_frames() {
  sdl::Player player(WindowOptions{.width = 1920, .height = 1080});
  player.draw_frame();
  for (const char* const id : {"play", "level.3", "start", "hint"}) {
    // The home screen waits for the lesson's answers to be graded.
    for (const Clock::time_point start = Clock::now(); !tap(player, id); player.draw_frame()) {
      if (Clock::now() - start > 10s) {
        throw std::runtime_error(std::string("the player has no control ") + id);
      }
    }
  }
  std::vector<double> times;
  int pit = 0;
  for (const Clock::time_point start = Clock::now(); Clock::now() - start < 15s;) {
    const bool animating = player.app().next_frame_in() == 0.0;
    if (!animating) {
      player.app().input(view::Input::typed(std::to_string(1 + pit++ % 6)));
    }
    const Clock::time_point frame = Clock::now();
    player.draw_frame();
    if (animating) {
      times.push_back(milliseconds_since(frame));
    }
  }
  std::sort(times.begin(), times.end());
  return times;
}

bool report(const char* what, double value, double most) {
  std::printf("%-44s %8.2f  (at most %g)%s\n", what, value, most, value <= most ? "" : "  MISSED");
  return value <= most;
}

bool run(const fs::path& folder) {
  std::vector<double> starts(9);
  for (double& start : starts) {
    start = RunningPlayer(folder).first_frame_milliseconds();
  }
  std::sort(starts.begin(), starts.end());
  bool met = report("first frame, median of 9 starts, ms", starts[starts.size() / 2], 200);
  {
    const RunningPlayer idle(folder);
    std::this_thread::sleep_for(1s);
    const double before = idle.cpu_seconds();
    std::this_thread::sleep_for(5s);
    met = report("CPU while idle for 5 s, %", (idle.cpu_seconds() - before) / 5 * 100, 1) && met;
  }
  play_a_task();
  met = report("peak resident memory in a lesson, MB", own_peak_megabytes(), 40) && met;
  const std::vector<double> frames = time_frames();
  met = report("frame while animating, median, ms", frames[frames.size() / 2], 1000.0 / 60) && met;
  met = report("frame while animating, 99%, ms", frames[frames.size() * 99 / 100], 1000.0 / 60) &&
        met;
  // The exact solver is allowed 32 MB on top.
  return report("peak resident memory in that game, MB", own_peak_megabytes(), 40 + 32) && met;
}

}  // namespace
}  // namespace mangala

int main() {
  try {
    const auto folder =
        std::filesystem::temp_directory_path() / ("mangala-bench-" + std::to_string(getpid()));
    std::filesystem::create_directory(folder);
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    const bool met = mangala::run(folder);
    std::filesystem::remove_all(folder);
    return met ? 0 : 1;
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
  }
}

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>

#include "editor/export/surface.hpp"
#include "sdl/player.hpp"
#include "sdl/surface_canvas.hpp"

// Whether the player's own rasteriser earns its place: the same frames of a game, by it and by
// cairo.

namespace mangala {
namespace {

constexpr int width = 1920;
constexpr int height = 1080;

double cpu_milliseconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
}

struct Contender {
  const char* name;
  view::Canvas* canvas;
  std::vector<double> times;
  double megabytes = 0;

  void draw(view::App& app, double now) {
    const double memory = resident_megabytes();
    const double start = cpu_milliseconds();
    app.frame(*canvas, {0, 0, width, height}, now);
    times.push_back(cpu_milliseconds() - start);
    megabytes += resident_megabytes() - memory;
  }

  /// Returns the median.
  double report() {
    std::sort(times.begin(), times.end());
    const double median = times[times.size() / 2];
    std::printf("%-6s median %6.2f ms, 99%% %6.2f ms, memory grew by %5.1f MB\n", name, median,
                times[times.size() * 99 / 100], megabytes);
    return median;
  }
};

bool run() {
  sdl::Player player(WindowOptions{});
  view::App& app = player.app();
  player.draw_frame();
  for (const char* const id : {"play", "level.1", "start"}) {
    const view::Item* const item = app.controls().find(id);
    if (item == nullptr) {
      throw std::runtime_error(std::string("the player has no control ") + id);
    }
    const view::Point centre = item->box.centre();
    app.input(view::Input::press(centre));
    app.input(view::Input::release(centre));
    player.draw_frame();
  }

  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> pixels(
      SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888),
      SDL_FreeSurface);
  sdl::Lettering lettering;
  sdl::SurfaceCanvas own_canvas(*pixels, lettering);
  const auto cairo_canvas = exports::open_surface(exports::Format::Png, {width, height});
  // So that neither is charged for the picture's own memory.
  own_canvas.fill_box({0, 0, width, height}, 0, view::rgb(1));
  cairo_canvas->fill_box({0, 0, width, height}, 0, view::rgb(1));
  Contender own{"own", &own_canvas};
  Contender cairo{"cairo", cairo_canvas.get()};
  const auto start = std::chrono::steady_clock::now().time_since_epoch();
  for (int frame = 0, pit = 0; frame < 600; ++frame) {
    if (app.next_frame_in() != 0.0) {
      app.input(view::Input::typed(std::to_string(1 + pit++ % 6)));
    }
    const double now = std::chrono::duration<double>(start).count() + frame / 60.0;
    own.draw(app, now);
    cairo.draw(app, now);
  }
  const double own_median = own.report();
  return cairo.report() > 1.5 * own_median;
}

}  // namespace
}  // namespace mangala

int main() {
  try {
    const auto folder =
        std::filesystem::temp_directory_path() / ("mangala-bench-" + std::to_string(getpid()));
    setenv("XDG_DATA_HOME", folder.c_str(), 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    const bool met = mangala::run();
    std::filesystem::remove_all(folder);
    return met ? 0 : 1;
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
  }
}

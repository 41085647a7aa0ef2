#include "web/sliced_runner.hpp"

#include <emscripten.h>

#include "base/pause.hpp"

namespace mangala::web {
namespace {

constexpr double slice_milliseconds = 20;

double slice_began = 0;

void give_way_if_due() {
  if (emscripten_get_now() - slice_began < slice_milliseconds) {
    return;
  }
  // Only one call can be asleep at a time, so the frames that run meanwhile must never pause.
  set_pause_hook(nullptr);
  emscripten_sleep(0);
  set_pause_hook(give_way_if_due);
  slice_began = emscripten_get_now();
}

}  // namespace

void SlicedRunner::run() {
  if (!needs_start()) {
    return;
  }
  running_ = true;
  slice_began = emscripten_get_now();
  set_pause_hook(give_way_if_due);
  while (!queue_.empty()) {
    const std::function<void()> work = std::move(queue_.front());
    queue_.pop_front();
    work();
    wake_();
    give_way_if_due();
  }
  set_pause_hook(nullptr);
  running_ = false;
}

}  // namespace mangala::web

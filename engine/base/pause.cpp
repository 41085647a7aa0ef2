#include "base/pause.hpp"

namespace mangala {
namespace {

void (*pause_hook)() = nullptr;

}  // namespace

void set_pause_hook(void (*hook)()) {
  pause_hook = hook;
}

void pause_point() {
  if (pause_hook != nullptr) {
    pause_hook();
  }
}

}  // namespace mangala

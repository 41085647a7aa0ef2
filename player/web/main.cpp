#include <emscripten.h>

#include <memory>

#include "web/player.hpp"

// The three calls that the page makes.

namespace {

std::unique_ptr<mangala::web::Player> player;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start() {
  player = std::make_unique<mangala::web::Player>(emscripten::val::module_property("page"));
}

/// Gives the seconds until the next frame, or -1 if the page can sleep.
EMSCRIPTEN_KEEPALIVE double frame(float width, float height, double now) {
  return player->draw_frame({0, 0, width, height}, now).value_or(-1);
}

EMSCRIPTEN_KEEPALIVE void work() {
  player->jobs().run();
}
}

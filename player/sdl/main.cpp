#include <iostream>

#include "sdl/player.hpp"

int main(int argc, char** argv) {
  using namespace mangala;
  const WindowOptions options = parse_window_options("player", {argv + 1, argv + argc});
  if (options.exit_status) {
    return *options.exit_status;
  }
  try {
    sdl::Player(options).run();
  } catch (const Error& error) {
    std::cerr << error.text(options.language) << '\n';
    return 2;
  }
  return 0;
}

#include "platform/console.hpp"
#include "sdl/player.hpp"

int main(int argc, char** argv) {
  using namespace mangala;
  const WindowOptions options = parse_window_options("player", start_program(argc, argv));
  if (options.exit_status) {
    return *options.exit_status;
  }
  try {
    sdl::Player(options).run();
  } catch (const Error& error) {
    report_failure(error.text(options.language));
    return 2;
  }
  return 0;
}

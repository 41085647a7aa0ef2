#include "editor/window.hpp"
#include "platform/console.hpp"
#include "platform/window_options.hpp"

int main(int count, char** arguments) {
  using namespace mangala;
  const WindowOptions options = parse_window_options("editor", start_program(count, arguments));
  if (options.exit_status) {
    return *options.exit_status;
  }
  try {
    editor::run_window(options);
    return 0;
  } catch (const Error& error) {
    report_failure(error.text(options.language));
  } catch (const std::exception& error) {
    report_failure(error.what());
  }
  return 2;
}

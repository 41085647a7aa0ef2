#include <iostream>
#include <string>
#include <vector>

#include "editor/window.hpp"
#include "host/window_options.hpp"

int main(int count, char** arguments) {
  using namespace mangala;
  const WindowOptions options =
      parse_window_options("editor", std::vector<std::string>(arguments + 1, arguments + count));
  if (options.exit_status) {
    return *options.exit_status;
  }
  try {
    editor::run_window(options);
    return 0;
  } catch (const Error& error) {
    std::cerr << error.text(options.language) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return 2;
}

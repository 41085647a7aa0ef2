#include <csignal>
#include <iostream>

#include "platform/console.hpp"

namespace mangala {

std::vector<std::string> start_program(int count, char** arguments) {
  return {arguments + 1, arguments + count};
}

void outlive_broken_streams() {
  for (const int signal : {SIGPIPE, SIGXFSZ, SIGTTIN}) {
    std::signal(signal, SIG_IGN);
  }
}

void report_failure(const std::string& text) {
  std::cerr << text << '\n';
}

}  // namespace mangala

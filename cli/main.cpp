#include <unistd.h>

#include <iostream>

#include "cli/command_line.hpp"
#include "platform/console.hpp"

int main(int argc, char** argv) {
  const mangala::cli::Streams streams{std::cin, std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
  return mangala::cli::run(mangala::start_program(argc, argv), streams);
}

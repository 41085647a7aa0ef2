#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "cli/command_line.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

struct Printed {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs the `mangala` command, in English unless the arguments say otherwise.
inline Printed run_command(std::vector<std::string> arguments, const std::string& input = "") {
  if (std::find(arguments.begin(), arguments.end(), "--lang") == arguments.end()) {
    arguments.insert(arguments.begin(), {"--lang", "en"});
  }
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run(arguments, {in, out, err});
  return {status, out.str(), err.str()};
}

}  // namespace mangala::test

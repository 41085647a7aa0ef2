#pragma once

#include <cstdlib>

#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {

/// A folder with a pack, in which to export and to look at the results with poppler's tools.
class Desk {
 public:
  explicit Desk(std::string_view pack) { write_file_atomically(file("pack.json"), pack); }

  [[nodiscard]] std::string file(std::string_view name) const {
    return (folder_.path() / name).string();
  }
  [[nodiscard]] bool has(std::string_view name) const {
    return std::filesystem::exists(file(name));
  }

  [[nodiscard]] Printed export_with(std::vector<std::string> options) const {
    options.insert(options.begin(), {"export", file("pack.json")});
    return run_command(options);
  }

  /// What a command that is run in the folder prints, complaints included.
  [[nodiscard]] std::string output_of(const std::string& command) const {
    const std::string line = "cd '" + file("") + "' && " + command + " > output 2>&1";
    REQUIRE(std::system(line.c_str()) == 0);
    return read_file(file("output"));
  }

 private:
  TemporaryFolder folder_;
};

inline std::string repeated(std::string_view words, int times) {
  std::string text;
  for (int time = 0; time < times; ++time) {
    text += words;
  }
  return text;
}

}  // namespace mangala::test

#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "i18n/message.hpp"
#include "mangala/notation.hpp"
#include "pack/model.hpp"

namespace mangala::test {

/// A path in the source tree, such as `lessons/mangala.json`.
std::filesystem::path source_file(std::string_view relative);

/// The rows of a file in tests/data, without its header.
std::vector<std::vector<std::string>> read_table(std::string_view name);

/// A position under a preset.
Position position(std::string_view text, std::string_view rules = "mangala");

/// The JSON of a pack with one lesson, `l`, that holds these comma-separated steps.
std::string pack_with_steps(std::string_view steps, std::string_view lesson_keys = "");

std::string english(const Message& message);
bool contains(std::string_view text, std::string_view part);
/// True if the message has words in both languages, and no key or argument is missing.
bool is_translated(const Message& message);

/// The text of the Error that `action` throws; empty if it throws none.
template <typename Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

/// Seeded, so that a failure repeats.
class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  int between(int least, int most);
  bool coin() { return between(0, 1) == 1; }
  template <typename Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(between(0, static_cast<int>(items.size()) - 1))];
  }

  /// Any valid combination of the switches up to `leftovers`, under which an empty row ends the
  /// game.
  RuleSet rules(int most_pits = max_pits);
  /// Any valid combination of all the switches.
  RuleSet any_rules(int most_pits = max_pits);
  RuleSet rules_served_by(bool (*serves)(const RuleSet&), int most_pits);
  /// A valid position with a side to move, and castles where the rules allow them.
  Position position(const RuleSet& rules, int most_in_pit);

 private:
  std::mt19937 engine_;
};

/// A new, empty folder that is removed with its contents.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace mangala::test

#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/json_object.hpp"
#include "pack/model.hpp"
#include "text/message.hpp"

namespace mangala::cli {

enum class Exit : std::uint8_t { Fine = 0, PackErrors = 1, Unusable = 2 };

/// An Error that is the pack's fault and not the command line's.
struct BrokenPack : Error {
  using Error::Error;
};

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool err_is_terminal = false;
};

/// One call of the command. Each getter throws Error, naming the option, if its value is unusable.
struct Request {
  Streams streams;
  Language language = Language::English;
  bool json = false;
  std::vector<std::string> files;
  std::map<std::string, std::optional<std::string>> options;
  std::map<std::string, bool> flags;

  [[nodiscard]] std::optional<std::string> option(const std::string& name) const;
  [[nodiscard]] std::string required(const std::string& name) const;
  [[nodiscard]] int number(const std::string& name, int least, int most) const;
  [[nodiscard]] RulesSpec rules_spec() const;
  [[nodiscard]] RuleSet rules() const { return rules_spec().rule_set(); }
  [[nodiscard]] Position position(const RuleSet& rules) const;
  [[nodiscard]] std::vector<Pit> moves() const;
  [[nodiscard]] Budget budget() const;
  [[nodiscard]] Pack pack() const;

  /// In the chosen language, without the control characters that would command a terminal.
  [[nodiscard]] std::string say(const Message& message) const;
  void print(const Message& message) const;
  void print(const JsonObject& object) const;
  void complain(const Message& message) const;
};

/// A preset's name, inline JSON or the path of a JSON file. Throws Error.
RulesSpec read_rules_argument(const std::string& value);

/// Each throws Error, which lists the ids that exist.
std::size_t find_lesson(const Pack& pack, const std::string& id);
std::size_t find_step(const Lesson& lesson, const std::string& id);

}  // namespace mangala::cli

#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/user_file.hpp"
#include "i18n/message.hpp"
#include "pack/json.hpp"
#include "pack/model.hpp"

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
  [[nodiscard]] std::optional<int> optional_number(const std::string& name, int least,
                                                   int most) const;
  [[nodiscard]] bool flag(const std::string& name) const;
  /// By `--encoding`. Without that option it throws, and suggests it.
  [[nodiscard]] Decoder decoder() const;
  [[nodiscard]] RulesSpec rules_spec() const;
  [[nodiscard]] RuleSet rules() const { return rules_spec().rule_set(); }
  [[nodiscard]] Position position(const RuleSet& rules) const;
  [[nodiscard]] std::vector<Pit> moves(const RuleSet& rules, const Position& start) const;
  [[nodiscard]] Budget budget() const;
  /// The file arguments, and the file of `--rules` if that names one.
  [[nodiscard]] std::vector<std::filesystem::path> input_files() const;

  /// In the chosen language, without the control characters that would command a terminal.
  [[nodiscard]] std::string say(const Message& message) const;
  void print(const Message& message) const;
  void print_if_any(const Message& message) const;
  void print_json(const Json& object) const;
  void complain(const Message& message) const;
  /// Rewrites one line of a terminal. A log gets nothing.
  void show_progress(const Message& line) const;
  void clear_progress() const { show_progress({}); }
};

/// The one of these options and flags that is given. Throws Error.
std::string the_one_given(const Request& request, const std::vector<std::string>& names);
std::vector<std::string> comma_separated(const Request& request, const std::string& option);

/// For a `--json` answer.
Json pit_numbers(const std::vector<Pit>& pits);

Error option_error(const std::string& option, const Message& reason);

/// Gives what `read` gives, and puts the option's name before any Error that it throws.
template <typename Read>
auto reading_option(const std::string& option, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw option_error(option, message_of(error));
  }
}

/// In units of `Given`, or `none`.
template <typename Given, typename Kept>
void set_amount(std::optional<Kept>& setting, const Request& request, const std::string& option,
                int most) {
  if (request.option(option) == "none") {
    setting.reset();
  } else if (request.option(option)) {
    setting = Given(request.number(option, 1, most));
  }
}

/// Throws BrokenPack if the file is no pack, and Error if it cannot be read.
Pack read_pack_argument(const Request& request, const std::string& file);

/// A preset's name, inline JSON or the path of a JSON file. Throws Error.
RulesSpec read_rules_argument(const Request& request, const std::string& value);

struct StepAddress {
  std::size_t lesson = 0;
  std::size_t step = 0;
};

/// Each throws Error, which lists the ids that exist.
std::size_t find_lesson(const Pack& pack, const std::string& id);
/// Those that `--lesson` lists; none if it is not given.
std::vector<std::size_t> chosen_lessons(const Request& request, const Pack& pack);
/// `address` is `LESSON/STEP`.
StepAddress find_step(const Pack& pack, const std::string& address);

}  // namespace mangala::cli

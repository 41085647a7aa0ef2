#include "cli/request.hpp"

#include <limits>
#include <ostream>

#include "host/files.hpp"
#include "pack/file.hpp"
#include "rules/notation.hpp"
#include "text/unicode.hpp"

namespace mangala::cli {
namespace {

template <typename Read>
auto within(const std::string& option, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    throw Error(
        msg("cli.in-option").with("option", "--" + option).with("reason", message_of(error)));
  }
}

template <typename Item>
std::size_t find_item(const std::vector<Shared<Item>>& items, const std::string& id,
                      const char* failure_key) {
  if (const std::optional<std::size_t> index = find_by_id(items, id)) {
    return *index;
  }
  std::string ids;
  for (const Shared<Item>& item : items) {
    ids += (ids.empty() ? "" : ", ") + item->id;
  }
  throw Error(msg(failure_key).with("id", id).with("ids", shortened(ids, 400)));
}

bool names_a_file(const std::string& value) {
  if (parse_preset(value) || trimmed(value).starts_with('{')) {
    return false;
  }
  std::error_code ignored;
  return value.find_first_of("./") != std::string::npos || std::filesystem::exists(value, ignored);
}

}  // namespace

std::optional<std::string> Request::option(const std::string& name) const {
  const auto found = options.find(name);
  return found == options.end() ? std::nullopt : found->second;
}

std::string Request::required(const std::string& name) const {
  const std::optional<std::string> value = option(name);
  if (!value) {
    throw Error(msg("cli.required").with("option", "--" + name));
  }
  return *value;
}

int Request::number(const std::string& name, int least, int most) const {
  const std::string text = required(name);
  const std::optional<int> value = parse_count(text);
  if (!value || *value < least || *value > most) {
    throw Error(msg("cli.bad-number")
                    .with("option", "--" + name)
                    .with("value", text)
                    .with("least", least)
                    .with("most", most));
  }
  return *value;
}

RulesSpec read_rules_argument(const std::string& value) {
  return parse_rules(names_a_file(value) ? decode_text_file(read_file(value)) : value);
}

RulesSpec Request::rules_spec() const {
  return within("rules", [&] { return read_rules_argument(option("rules").value_or("mangala")); });
}

Position Request::position(const RuleSet& rules) const {
  return within("position",
                [&] { return parse_position(option("position").value_or("start"), rules); });
}

std::vector<Pit> Request::moves() const {
  return within("moves", [&] { return parse_moves(option("moves").value_or("")); });
}

Budget Request::budget() const {
  if (!option("budget")) {
    return {};
  }
  return {static_cast<std::uint64_t>(number("budget", 1, std::numeric_limits<int>::max()))};
}

Pack Request::pack() const {
  const std::string bytes = read_file(files.front());
  try {
    return load_pack(bytes);
  } catch (const Error& error) {
    throw BrokenPack(
        msg("file.cannot-open").with("file", files.front()).with("cause", message_of(error)));
  }
}

std::string Request::say(const Message& message) const {
  std::string words = message.in(language);
  for (char& letter : words) {
    if (static_cast<unsigned char>(letter) < ' ' && letter != '\n') {
      letter = ' ';
    }
  }
  return words;
}

void Request::print(const Message& message) const {
  streams.out << say(message) << '\n';
}

void Request::print(const JsonObject& object) const {
  streams.out << object.text() << '\n';
}

void Request::complain(const Message& message) const {
  streams.err << say(message) << '\n';
}

std::size_t find_lesson(const Pack& pack, const std::string& id) {
  return find_item(pack.lessons, id, "cli.no-lesson");
}

std::size_t find_step(const Lesson& lesson, const std::string& id) {
  return find_item(lesson.steps, id, "cli.no-step");
}

}  // namespace mangala::cli

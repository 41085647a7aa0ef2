#include "cli/request.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <ostream>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "pack/file.hpp"
#include "pack/text_file.hpp"
#include "platform/files.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"

namespace mangala::cli {
namespace {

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

/// Unicode's control characters, apart from the line break.
bool commands_a_terminal(const std::string& character) {
  return is_control_character(character) && character != "\n";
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

std::optional<int> Request::optional_number(const std::string& name, int least, int most) const {
  return option(name) ? std::optional(number(name, least, most)) : std::nullopt;
}

bool Request::flag(const std::string& name) const {
  const auto found = flags.find(name);
  return found != flags.end() && found->second;
}

Json pit_numbers(const std::vector<Pit>& pits) {
  return mapped(pits, [](Pit pit) { return pit.number; });
}

std::string the_one_given(const Request& request, const std::vector<std::string>& names) {
  std::vector<std::string> given = names;
  std::erase_if(given,
                [&](const auto& name) { return !request.option(name) && !request.flag(name); });
  if (given.size() != 1) {
    const auto spelt = [](const std::string& name) {
      return Message::literal("--" + name);
    };
    throw Error(
        msg("cli.class.one-of").with("options", Message::listed(mapped(names, spelt), "list.or")));
  }
  return given.front();
}

std::vector<std::string> comma_separated(const Request& request, const std::string& option) {
  const std::string value = request.option(option).value_or("");
  return mapped(split_at(value, ","), [](auto part) { return std::string(trimmed(part)); });
}

Error option_error(const std::string& option, const Message& reason) {
  return Error(msg("cli.in-option").with("option", "--" + option).with("reason", reason));
}

Decoder Request::decoder() const {
  if (Decoder named = decoder_for(option("encoding").value_or(""))) {
    return named;
  }
  return [](std::string_view bytes) -> std::string {
    throw Error(Message::joined({objection_to_encoding(bytes), msg("cli.name-encoding")}));
  };
}

RulesSpec read_rules_argument(const Request& request, const std::string& value) {
  if (!names_a_file(value)) {
    return parse_rules(value);
  }
  return parse_rules(utf8_text(in_utf8(read_file(value), request.decoder())));
}

RulesSpec Request::rules_spec() const {
  return reading_option(
      "rules", [&] { return read_rules_argument(*this, option("rules").value_or("mangala")); });
}

Position Request::position(const RuleSet& rules) const {
  return reading_option(
      "position", [&] { return parse_position(option("position").value_or("start"), rules); });
}

std::vector<Pit> Request::moves(const RuleSet& rules, const Position& start) const {
  return reading_option(
      "moves", [&] { return pits_of_move_list(option("moves").value_or(""), rules, start); });
}

Budget Request::budget() const {
  if (!option("budget")) {
    return {};
  }
  return {static_cast<std::uint64_t>(number("budget", 1, std::numeric_limits<int>::max()))};
}

std::vector<std::filesystem::path> Request::input_files() const {
  std::vector<std::filesystem::path> inputs(files.begin(), files.end());
  if (const std::optional<std::string> value = option("rules"); value && names_a_file(*value)) {
    inputs.emplace_back(*value);
  }
  return inputs;
}

Pack read_pack_argument(const Request& request, const std::string& file) {
  const std::string bytes = read_file(file);
  try {
    return load_pack(in_utf8(bytes, request.decoder()));
  } catch (const Error& error) {
    throw BrokenPack(msg("file.cannot-open").with("file", file).with("cause", message_of(error)));
  }
}

std::string Request::say(const Message& message) const {
  std::string words;
  for (const std::string& character : characters_of(message.in(language))) {
    words += commands_a_terminal(character) ? " " : character;
  }
  return words;
}

void Request::print(const Message& message) const {
  streams.out << say(message) << '\n';
}

void Request::print_if_any(const Message& message) const {
  if (!message.empty()) {
    print(message);
  }
}

void Request::print_json(const Json& object) const {
  streams.out << compact_json(object) << '\n';
}

void Request::complain(const Message& message) const {
  streams.err << say(message) << '\n';
}

void Request::show_progress(const Message& line) const {
  constexpr std::string_view clear_line = "\r\x1B[K";
  if (streams.err_is_terminal) {
    streams.err << clear_line << say(line) << std::flush;
  }
}

std::size_t find_lesson(const Pack& pack, const std::string& id) {
  return find_item(pack.lessons, id, "cli.no-lesson");
}

std::vector<std::size_t> chosen_lessons(const Request& request, const Pack& pack) {
  const std::optional<std::string> value = request.option("lesson");
  if (!value) {
    return {};
  }
  // An id may hold a comma, so the whole value is tried first.
  if (const std::optional<std::size_t> whole = find_by_id(pack.lessons, *value)) {
    return {*whole};
  }
  std::vector<std::size_t> lessons;
  for (std::size_t start = 0; start <= value->size();) {
    const std::size_t end = std::min(value->find(',', start), value->size());
    lessons.push_back(find_lesson(pack, std::string(trimmed(value->substr(start, end - start)))));
    start = end + 1;
  }
  return lessons;
}

StepAddress find_step(const Pack& pack, const std::string& address) {
  const std::size_t slash = address.find('/');
  const std::size_t lesson = find_lesson(pack, address.substr(0, slash));
  const std::string step = slash == std::string::npos ? "" : address.substr(slash + 1);
  return {lesson, find_item(pack.lessons[lesson]->steps, step,
                            step.empty() ? "cli.which-step" : "cli.no-step")};
}

}  // namespace mangala::cli

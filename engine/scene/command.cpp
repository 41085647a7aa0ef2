#include "scene/command.hpp"

#include "base/names.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

constexpr Names<Command::Kind, 8> kind_names{
    {"tap", "option", "go", "hint", "undo", "retry", "reveal", "finish-move"}};
constexpr std::string_view option_prefix = "option-";

}  // namespace

std::string to_string(const Command& command) {
  if (command.kind == Command::Kind::Tap) {
    return to_string(command.hole);
  }
  if (command.kind == Command::Kind::Choose) {
    return std::string(option_prefix) + std::to_string(command.option + 1);
  }
  return kind_names.of(command.kind);
}

std::optional<Command> parse_command(std::string_view text) {
  if (const std::optional<Hole> hole = parse_hole(text)) {
    return Command::tap(*hole);
  }
  if (text.starts_with(option_prefix)) {
    const int number = parse_count(text.substr(option_prefix.size())).value_or(0);
    return number < 1 ? std::nullopt
                      : std::optional(Command::choose(static_cast<std::size_t>(number) - 1));
  }
  const std::optional<Command::Kind> kind = kind_names.parse(text);
  if (!kind || *kind == Command::Kind::Tap || *kind == Command::Kind::Choose) {
    return std::nullopt;
  }
  return Command{*kind};
}

}  // namespace mangala

#include "match/tagged_game.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

constexpr std::size_t longest_tag_quoted = 40;

constexpr std::array<std::pair<std::string_view, Preset>, 5> other_spellings{
    {{"owareabapa", Preset::Oware},
     {"abapa", Preset::Oware},
     {"togyzkumalak", Preset::Togyzqumalaq},
     {"toguzkumalak", Preset::Togyzqumalaq},
     {"dokuzkumalak", Preset::Togyzqumalaq}}};

RuleSet rules_of_variant(std::string_view variant) {
  std::string name = ascii_lower(variant);
  std::erase(name, ' ');
  for (const auto& [spelling, meant] : other_spellings) {
    if (name == spelling) {
      return preset(meant);
    }
  }
  return preset(name);
}

/// The opening position as playstrategy.org writes it: `9S,9S,…/9S,9S,… 0 0 S`.
std::string opening_fen(const RuleSet& rules) {
  std::string row;
  for (int pit = 0; pit < rules.pits; ++pit) {
    row.append(pit == 0 ? "" : ",").append(std::to_string(rules.stones)).append("S");
  }
  return row + "/" + row + " 0 0 S";
}

/// Oware's engines put hyphens between all of the pits, the stores and the side to move.
std::string with_our_signs(std::string fen, const RuleSet& rules) {
  const std::string commas(static_cast<std::size_t>(rules.pits) - 1, ',');
  const std::string signs = commas + "/" + commas + " - ";
  if (std::count(fen.begin(), fen.end(), '-') == std::ssize(signs)) {
    auto sign = signs.begin();
    for (char& each : fen) {
      each = each == '-' ? *sign++ : each;
    }
  }
  return fen;
}

Position position_of_fen(const std::string& fen, const RuleSet& rules) {
  if (fen.empty() || fen.starts_with(opening_fen(rules))) {
    return start_position(rules);
  }
  try {
    return parse_position(with_our_signs(fen, rules), rules);
  } catch (const Error& error) {
    throw Error(msg("game-text.in-position").with("reason", message_of(error)));
  }
}

}  // namespace

bool starts_with_tag(std::string_view notation) {
  notation = trimmed(notation);
  return notation.starts_with('[') && notation.find('"') < notation.find(']');
}

GameRecord take_tags(std::string_view& notation, const RuleSet& usual) {
  std::map<std::string, std::string> tags;
  while (starts_with_tag(notation)) {
    notation = trimmed(notation);
    const std::size_t open = notation.find('"');
    const std::size_t end = notation.find(']', notation.find('"', open + 1));
    if (end == std::string_view::npos) {
      throw Error(msg("game-text.open-tag").with("found", shortened(notation, longest_tag_quoted)));
    }
    tags[ascii_lower(trimmed(notation.substr(1, open - 1)))] =
        trimmed(notation.substr(open + 1, notation.rfind('"', end) - open - 1));
    notation.remove_prefix(end + 1);
  }
  if (notation.find('[') != std::string_view::npos) {
    throw Error(msg("game-text.several-games"));
  }
  // A game that was lost before it began has nothing but its result.
  notation = trimmed(notation) == tags["result"] ? std::string_view() : notation;
  const std::string& variant = tags["variant"];
  const RuleSet rules =
      variant.empty() ? rules_for_moves(notation, usual) : rules_of_variant(variant);
  return {rules, position_of_fen(tags["fen"], rules)};
}

}  // namespace mangala

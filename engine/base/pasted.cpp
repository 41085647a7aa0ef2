#include "base/pasted.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/unicode.hpp"

namespace mangala {
namespace {

struct LookAlikes {
  std::string_view characters;
  std::string_view plain;
};

constexpr LookAlikes odd_spaces{
    "\u00A0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u2028\u3000", " "};
constexpr LookAlikes unseen_marks{"\u00AD\u200B\u200E\u200F\u2060\uFEFF", ""};
constexpr std::array look_alikes{
    odd_spaces, unseen_marks, LookAlikes{"\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"},
    LookAlikes{"“”„‘’«»", "\""}, LookAlikes{"İ", "I"}, LookAlikes{"ı", "i"},
    // Lower-casing İ outside Turkey leaves its dot as a mark.
    LookAlikes{"\u0307", ""}};

bool belongs_to(Character character, const LookAlikes& group) {
  return character.bytes.size() > 1 && group.characters.find(character.bytes) != std::string::npos;
}

std::string with_plain_characters(std::string_view utf8, std::span<const LookAlikes> groups) {
  std::string plain;
  while (!utf8.empty()) {
    const Character character = take_character(utf8);
    const auto group =
        std::find_if(groups.begin(), groups.end(),
                     [character](const LookAlikes& each) { return belongs_to(character, each); });
    plain += group == groups.end() ? character.bytes : group->plain;
  }
  return plain;
}

}  // namespace

std::string without_unseen_marks(std::string_view utf8) {
  return with_plain_characters(utf8, std::array{odd_spaces, unseen_marks});
}

std::string as_keyword(std::string_view utf8) {
  return ascii_lower(trimmed(with_plain_characters(utf8, look_alikes)));
}

std::string as_notation(std::string_view utf8) {
  std::string text = with_plain_characters(utf8, look_alikes);
  blank_code_fence(text);
  const std::size_t first = text.find_first_not_of(" \t\r\n\"'`*");
  const std::size_t last = text.find_last_not_of(" \t\r\n\"'`*.");
  if (last == std::string::npos) {
    return text;
  }
  return std::string(first, ' ') + text.substr(first, last + 1 - first);
}

void blank_code_fence(std::string& text) {
  constexpr std::string_view fence = "```";
  const std::string_view fenced = trimmed(text);
  if (fenced.size() < 2 * fence.size() || !fenced.starts_with(fence) || !fenced.ends_with(fence)) {
    return;
  }
  const std::string_view inside = fenced.substr(fence.size(), fenced.size() - 2 * fence.size());
  std::size_t label = 0;
  for (const std::string_view name : {"json", "jsonc", "json5", "text", "txt"}) {
    label = ascii_lower(inside.substr(0, name.size())) == name ? name.size() : label;
  }
  const auto start = static_cast<std::size_t>(fenced.data() - text.data());
  text.replace(start + fenced.size() - fence.size(), fence.size(), fence.size(), ' ');
  text.replace(start, fence.size() + label, fence.size() + label, ' ');
}

std::size_t odd_space_length(std::string_view utf8) {
  const Character character = first_character(utf8);
  return belongs_to(character, odd_spaces) || belongs_to(character, unseen_marks)
             ? character.bytes.size()
             : 0;
}

}  // namespace mangala

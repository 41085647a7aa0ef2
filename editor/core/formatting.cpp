#include "editor/core/formatting.hpp"

#include <algorithm>
#include <string_view>

#include "i18n/markdown.hpp"

namespace mangala::editor {
namespace {

constexpr std::size_t nowhere = std::string::npos;

/// The selection keeps to the same words.
void splice(Typing& typing, std::size_t at, std::size_t size, std::string_view words) {
  typing.words.replace(at, size, words);
  const auto moved = [&](std::size_t place) {
    return std::max(place, at + size) - size + words.size();
  };
  typing.to = typing.to > at || typing.from == at ? moved(typing.to) : typing.to;
  typing.from = typing.from >= at ? moved(typing.from) : typing.from;
}

std::size_t after_last_of(const std::string& words, const char* signs, std::size_t end) {
  const std::size_t found = std::string_view(words).substr(0, end).find_last_of(signs);
  return found == nowhere ? 0 : found + 1;
}

/// Stars must touch their words, and stand inside any that are there already.
void toggle_stars(Typing& typing, std::size_t from, std::size_t to, std::size_t count) {
  const std::string& words = typing.words;
  const std::size_t line = after_last_of(words, "\n", from);
  from = words.find_first_not_of(
      "* ", std::max(from, line + marker_of(std::string_view(words).substr(line)).size()));
  if (from >= to) {
    return;
  }
  to = words.find_last_not_of("* ", to - 1) + 1;
  std::size_t stars = 0;
  while (stars < from && words[from - stars - 1] == '*' && words[to + stars] == '*') {
    ++stars;
  }
  const bool is_on = count == 1 ? stars % 2 == 1 : stars >= 2;
  const std::string added(is_on ? 0 : count, '*');
  const std::size_t removed = is_on ? count : 0;
  splice(typing, to, removed, added);
  splice(typing, from - removed, removed, added);
}

}  // namespace

Typing toggled(Typing typing, Formatting formatting) {
  const std::string& words = typing.words;
  std::size_t from = typing.from;
  std::size_t to = typing.to;
  if (from == to && formatting != Formatting::List) {
    from = after_last_of(words, " \n", from);
    to = std::min(words.find_first_of(" \n", to), words.size());
  }
  const bool is_list = words.compare(after_last_of(words, "\n", from), 2, "- ") == 0;
  // From the last line to the first, so that the places of those yet to come hold.
  for (std::size_t end = to > from && words[to - 1] == '\n' ? to - 1 : to;;) {
    const std::size_t line = after_last_of(words, "\n", end);
    if (formatting != Formatting::List) {
      toggle_stars(typing, std::max(line, from), end, formatting == Formatting::Bold ? 2 : 1);
    } else if (is_list == (words.compare(line, 2, "- ") == 0)) {
      splice(typing, line, is_list ? 2 : 0, is_list ? "" : "- ");
    }
    if (line <= from) {
      return typing;
    }
    end = line - 1;
  }
}

}  // namespace mangala::editor

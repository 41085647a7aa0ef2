#include "pack/placeholders.hpp"

#include "mangala/notation.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

void fill(std::string& words, const std::string& name, int number) {
  const std::string placeholder = "{" + name + "}";
  for (std::size_t at = words.find(placeholder); at != std::string::npos;
       at = words.find(placeholder, at)) {
    words.replace(at, placeholder.size(), std::to_string(number));
  }
}

}  // namespace

Text with_numbers(Text text, const Position& position) {
  for (Text::Version& version : text.versions) {
    if (version.words.find('{') == std::string::npos) {
      continue;
    }
    std::string& words = version.markdown.empty() ? version.words : version.markdown;
    fill(words, "total", position.total_stones());
    fill(words, "to-win", stones_to_win(position));
    for (const Hole hole : all_holes(position.pits())) {
      fill(words, to_string(hole), position.stones(hole));
    }
    if (!version.markdown.empty()) {
      version = Text::Version::of_markdown(version.language, version.markdown);
    }
  }
  return text;
}

}  // namespace mangala

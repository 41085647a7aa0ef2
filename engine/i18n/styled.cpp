#include "i18n/styled.hpp"

#include <algorithm>

namespace mangala {

Styled Styled::part(std::size_t from, std::size_t size) const {
  Styled piece{words.substr(from, size)};
  for (std::size_t at = from; at < std::min(from + piece.words.size(), styles.size()); ++at) {
    piece.styles.push_back(styles[at]);
  }
  return piece;
}

std::vector<Styled> Styled::runs() const {
  std::vector<Styled> found;
  std::size_t from = 0;
  for (std::size_t at = 1; at <= words.size(); ++at) {
    if (at == words.size() || style_at(at) != style_at(from)) {
      found.push_back(part(from, at - from));
      from = at;
    }
  }
  return found;
}

void Styled::append(std::string_view more, LetterStyle style) {
  if (style != LetterStyle() && !more.empty()) {
    styles.resize(words.size());
    styles.resize(words.size() + more.size(), style);
  }
  words += more;
}

void Styled::append(const Styled& more) {
  if (!more.styles.empty()) {
    styles.resize(words.size());
    styles.insert(styles.end(), more.styles.begin(), more.styles.end());
  }
  words += more.words;
}

}  // namespace mangala

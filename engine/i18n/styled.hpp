#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

struct LetterStyle {
  bool bold = false;
  bool italic = false;
  /// Part of the dash or number that opens an item of a list, or of the spaces round it.
  bool marker = false;

  bool operator==(const LetterStyle&) const = default;
};

/// Words, and how each of their bytes is set.
struct Styled {
  std::string words;
  /// It may stop short: the rest is plain.
  std::vector<LetterStyle> styles;

  [[nodiscard]] LetterStyle style_at(std::size_t byte) const {
    return byte < styles.size() ? styles[byte] : LetterStyle();
  }
  [[nodiscard]] Styled part(std::size_t from, std::size_t size = std::string::npos) const;
  /// The longest parts that have one style each.
  [[nodiscard]] std::vector<Styled> runs() const;

  void append(std::string_view more, LetterStyle style = {});
  void append(const Styled& more);

  bool operator==(const Styled&) const = default;
};

}  // namespace mangala

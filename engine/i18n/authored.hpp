#pragma once

#include <string>
#include <vector>

#include "i18n/styled.hpp"
#include "mangala/error.hpp"

namespace mangala {

/// An author's words: one string for everybody, or one for each language.
struct Text {
  struct Version {
    /// Empty for a plain string.
    std::string language;
    /// As they are read, with no sign of formatting.
    std::string words;
    /// These two are empty for plain words.
    std::string markdown;
    std::vector<LetterStyle> styles;

    static Version of_markdown(std::string language, std::string markdown);

    bool operator==(const Version&) const = default;
  };

  std::vector<Version> versions;

  static Text plain(std::string words);

  [[nodiscard]] bool empty() const;
  /// The words in this language, or else in another.
  [[nodiscard]] std::string in(Language language) const;
  [[nodiscard]] Styled styled_in(Language language) const;
  /// The words written for this language or for everybody, with no fallback.
  [[nodiscard]] std::string written_in(Language language) const;
  /// The same, as an author types them.
  [[nodiscard]] std::string markdown_in(Language language) const;
  /// A plain string stays as the other languages' words.
  void set(Language language, std::string words);
  /// With no formatting in them, the words are kept plain.
  void set_markdown(Language language, std::string markdown);

  bool operator==(const Text&) const = default;
};

}  // namespace mangala

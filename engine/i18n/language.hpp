#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "mangala/error.hpp"

namespace mangala {

inline constexpr std::array<Language, 2> all_languages{Language::Turkish, Language::English};

constexpr std::string_view language_code(Language language) {
  return language == Language::Turkish ? "tr" : "en";
}

constexpr std::optional<Language> parse_language(std::string_view code) {
  for (const Language language : all_languages) {
    if (code == language_code(language)) {
      return language;
    }
  }
  return std::nullopt;
}

}  // namespace mangala

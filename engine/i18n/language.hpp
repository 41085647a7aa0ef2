#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "mangala/error.hpp"

namespace mangala {

/// The folders of assets/i18n. A Language is a place in this list, so a new one goes last.
inline constexpr auto language_codes = std::to_array<std::string_view>({"en", "tr"});

/// In the order in which they are offered and written, which has Turkish first.
inline constexpr auto all_languages = [] {
  std::array<Language, language_codes.size()> all{Language::Turkish, Language::English};
  for (std::size_t index = 2; index < all.size(); ++index) {
    all[index] = static_cast<Language>(index);
  }
  return all;
}();

constexpr std::string_view language_code(Language language) {
  return language_codes.at(static_cast<std::size_t>(language));
}

constexpr std::optional<Language> parse_language(std::string_view code) {
  for (const Language language : all_languages) {
    if (code == language_code(language)) {
      return language;
    }
  }
  return std::nullopt;
}

/// The language of a locale such as `tr_TR.UTF-8`, or English if it has no translations.
constexpr Language language_of_locale(std::string_view locale) {
  return parse_language(locale.substr(0, locale.find_first_of("-_.@:")))
      .value_or(Language::English);
}

}  // namespace mangala

#include "i18n/authored.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "i18n/language.hpp"

namespace mangala {
namespace {

/// `TR` and `tr-TR` are Turkish too.
bool is_version_in(const Text::Version& version, Language language) {
  const std::string_view code = version.language;
  return ascii_lower(code.substr(0, code.find_first_of("-_"))) == language_code(language);
}

}  // namespace

Text Text::plain(std::string words) {
  return Text{{Version{"", std::move(words)}}};
}

bool Text::empty() const {
  return std::all_of(versions.begin(), versions.end(),
                     [](const Version& version) { return version.words.empty(); });
}

std::string Text::in(Language language) const {
  for (const Language candidate : {language, Language::English}) {
    if (std::string words = written_in(candidate); !words.empty()) {
      return words;
    }
  }
  for (const Version& version : versions) {
    if (!version.words.empty()) {
      return version.words;
    }
  }
  return {};
}

std::string Text::written_in(Language language) const {
  for (const Version& version : versions) {
    if (version.language.empty() || is_version_in(version, language)) {
      return version.words;
    }
  }
  return {};
}

void Text::set(Language language, std::string words) {
  if (versions.size() == 1 && versions.front().language.empty()) {
    const std::string shared = versions.front().words;
    versions.clear();
    for (const Language each : all_languages) {
      versions.push_back({std::string(language_code(each)), shared});
    }
  }
  const std::string code(language_code(language));
  const auto found = std::find_if(versions.begin(), versions.end(), [&](const Version& version) {
    return is_version_in(version, language);
  });
  if (found != versions.end()) {
    found->words = std::move(words);
  } else {
    const bool leads = language == all_languages.front();
    versions.insert(leads ? versions.begin() : versions.end(), {code, std::move(words)});
  }
  std::erase_if(versions, [](const Version& version) { return version.words.empty(); });
}

}  // namespace mangala

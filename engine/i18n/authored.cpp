#include "i18n/authored.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "i18n/language.hpp"
#include "i18n/markdown.hpp"

namespace mangala {
namespace {

/// `TR` and `tr-TR` are Turkish too.
bool is_version_in(const Text::Version& version, Language language) {
  const std::string_view code = version.language;
  return ascii_lower(code.substr(0, code.find_first_of("-_"))) == language_code(language);
}

const Text::Version* version_written_in(const Text& text, Language language) {
  for (const Text::Version& version : text.versions) {
    if (version.language.empty() || is_version_in(version, language)) {
      return &version;
    }
  }
  return nullptr;
}

void put_version(std::vector<Text::Version>& versions, Language language, Text::Version version) {
  if (versions.size() == 1 && versions.front().language.empty()) {
    Text::Version shared = versions.front();
    versions.clear();
    for (const Language each : all_languages) {
      shared.language = language_code(each);
      versions.push_back(shared);
    }
  }
  const auto found = std::find_if(versions.begin(), versions.end(), [&](const Text::Version& each) {
    return is_version_in(each, language);
  });
  if (found != versions.end()) {
    version.language = found->language;
    *found = std::move(version);
  } else {
    const bool leads = language == all_languages.front();
    version.language = language_code(language);
    versions.insert(leads ? versions.begin() : versions.end(), std::move(version));
  }
  std::erase_if(versions, [](const Text::Version& each) { return each.words.empty(); });
}

}  // namespace

Text::Version Text::Version::of_markdown(std::string language, std::string markdown) {
  Styled read = read_markdown(markdown);
  return {std::move(language), std::move(read.words), std::move(markdown), std::move(read.styles)};
}

Text Text::plain(std::string words) {
  return Text{{Version{"", std::move(words)}}};
}

bool Text::empty() const {
  return std::all_of(versions.begin(), versions.end(),
                     [](const Version& version) { return version.words.empty(); });
}

std::string Text::in(Language language) const {
  return styled_in(language).words;
}

Styled Text::styled_in(Language language) const {
  for (const Language candidate : {language, Language::English}) {
    const Version* const version = version_written_in(*this, candidate);
    if (version != nullptr && !version->words.empty()) {
      return {version->words, version->styles};
    }
  }
  for (const Version& version : versions) {
    if (!version.words.empty()) {
      return {version.words, version.styles};
    }
  }
  return {};
}

std::string Text::written_in(Language language) const {
  const Version* const version = version_written_in(*this, language);
  return version != nullptr ? version->words : "";
}

std::string Text::markdown_in(Language language) const {
  const Version* const version = version_written_in(*this, language);
  const bool is_formatted = version != nullptr && !version->markdown.empty();
  return is_formatted ? version->markdown : as_markdown(written_in(language));
}

void Text::set(Language language, std::string words) {
  put_version(versions, language, {.words = std::move(words)});
}

void Text::set_markdown(Language language, std::string markdown) {
  Version version = Version::of_markdown("", std::move(markdown));
  if (version.styles.empty()) {
    version.markdown.clear();
  }
  put_version(versions, language, std::move(version));
}

}  // namespace mangala

#include "screens/spoken.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "i18n/language.hpp"

namespace mangala::view {
namespace {

bool is_small_letter(char letter) {
  return letter >= 'a' && letter <= 'z';
}

/// A voice may take the full stop of "5. kuyu" for the end of a sentence, and say "five".
std::string with_ordinals_spelt_out(std::string words, Language language) {
  const std::string list = msg("speech.ordinals").in(language);
  int number = 0;
  for (const std::string_view ordinal : split_at(list, ",")) {
    const std::string figures = std::to_string(++number) + ".";
    for (std::size_t at = words.find(figures); at != std::string::npos;
         at = words.find(figures, at + 1)) {
      const std::string next = words.substr(at + figures.size(), 2) + "  ";
      const bool goes_on = next[0] == ',' || (next[0] == ' ' && is_small_letter(next[1]));
      if (goes_on && (at == 0 || !is_ascii_digit(words[at - 1]))) {
        words.replace(at, figures.size(), ordinal);
      }
    }
  }
  return words;
}

/// Gives `part` a passage of its own, wherever it first stands in one that has no language yet.
void set_apart(std::vector<Text::Version>& passages, const Text::Version& part) {
  for (auto each = passages.begin(); each != passages.end(); ++each) {
    const std::size_t at = each->words.find(part.words);
    if (each->language.empty() && at != std::string::npos) {
      const Text::Version rest{"", each->words.substr(at + part.words.size())};
      each->words.resize(at);
      passages.insert(each + 1, {part, rest});
      return;
    }
  }
}

}  // namespace

Language language_of_plain_text(const Lesson& lesson, Language usual) {
  std::string words;
  for (const Shared<Step>& step : lesson.steps) {
    const Message text =
        Message::joined({Message::authored(step->title), Message::authored(step->text)});
    for (const Text::Version& part : text.untranslated(usual)) {
      words += part.language.empty() ? " " + part.words : "";
    }
  }
  const auto count_telltales = [&](Language language) {
    const std::string list = msg("speech.telltales").in(language);
    std::size_t count = 0;
    for (const std::string_view telltale : split_at(list, ",")) {
      for (std::size_t at = 0; (at = words.find(telltale, at)) != std::string::npos; ++at) {
        ++count;
      }
    }
    return count;
  };
  Language best = usual;
  for (const Language language : all_languages) {
    best = count_telltales(language) > count_telltales(best) ? language : best;
  }
  return best;
}

std::vector<Text::Version> spoken(const Message& message, Language language,
                                  Language of_plain_text) {
  std::vector<Text::Version> passages{{"", message.in(language)}};
  for (Text::Version part : message.untranslated(language)) {
    const std::string code =
        ascii_lower(part.language.substr(0, part.language.find_first_of("-_")));
    // A score or a count belongs to the sentence around it.
    const bool is_figures = part.words.find_first_not_of("0123456789+-–½:. ") == std::string::npos;
    part.language = code.empty() ? std::string(language_code(of_plain_text)) : code;
    if (!is_figures && part.language != language_code(language)) {
      set_apart(passages, part);
    }
  }
  std::erase_if(passages, [](const Text::Version& passage) {
    return passage.words.find_first_not_of(" \n.,:") == std::string::npos;
  });
  for (Text::Version& passage : passages) {
    if (passage.language.empty()) {
      passage.language = language_code(language);
    }
    if (const std::optional<Language> known = parse_language(passage.language)) {
      passage.words = with_ordinals_spelt_out(passage.words, *known);
    }
  }
  return passages;
}

}  // namespace mangala::view

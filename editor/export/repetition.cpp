#include "editor/export/repetition.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/letters.hpp"
#include "base/unicode.hpp"

namespace mangala::exports {
namespace {

struct Sentence {
  std::string written;
  /// In plain lower case, each after a space.
  std::string words;
};

using Sentences = std::vector<Sentence>;

std::string bare_words(std::string_view text) {
  const std::string lower = plain_lower(text);
  std::string words;
  for (const std::string_view word : split_at(lower, " \t\r\n.,:;!?*_\\\"'()-")) {
    words.append(" ").append(word);
  }
  return words;
}

/// The full stop of a Turkish ordinal, as in "3. kuyu", ends nothing.
bool ends_sentence(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at + 1);
  const bool is_ordinal = text[at] == '.' && at > 0 && is_all_digits(text.substr(at - 1, 1)) &&
                          rest.size() > 1 && rest[1] >= 'a' && rest[1] <= 'z';
  const bool is_stop = std::string_view(".!?:").find(text[at]) != std::string_view::npos;
  return rest.empty() || text[at] == '\n' || (is_stop && !is_ordinal);
}

Sentences sentences_of(const Message& message, Language language) {
  const std::string text = message.in(language);
  Sentences sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (ends_sentence(text, at)) {
      std::string written = text.substr(start, at + 1 - start);
      if (std::string words = bare_words(written); !words.empty()) {
        sentences.push_back({std::move(written), std::move(words)});
      }
      start = at + 1;
    }
  }
  return sentences;
}

/// One word may lead in, as in "Now play pit 3". More could change the meaning.
bool has_sentence(const Sentences& sentences, const Sentence& wanted) {
  return std::any_of(sentences.begin(), sentences.end(), [&](const Sentence& each) {
    const std::size_t second_word = std::min(each.words.find(' ', 1), each.words.size());
    return each.words == wanted.words || each.words.substr(second_word) == wanted.words;
  });
}

class Repetitions {
 public:
  explicit Repetitions(Language language) : language_(language) {}

  /// An author's words go whole or not at all.
  void drop_if_within(Message& part, const Message& other) const {
    const Sentences own = sentences_of(part, language_);
    const Sentences others = sentences_of(other, language_);
    const auto is_repeated = [&](const Sentence& sentence) {
      return std::any_of(others.begin(), others.end(),
                         [&](const Sentence& each) { return each.words == sentence.words; });
    };
    if (!own.empty() && std::all_of(own.begin(), own.end(), is_repeated)) {
      part = {};
    }
  }

  void drop_sentences(Message& engines, const Message& authors) const {
    Sentences own = sentences_of(engines, language_);
    const Sentences said = sentences_of(authors, language_);
    if (std::erase_if(own, [&](const Sentence& each) { return has_sentence(said, each); }) == 0) {
      return;
    }
    std::string rest;
    for (const Sentence& sentence : own) {
      rest += sentence.written;
    }
    engines = own.empty() ? Message() : Message::literal(std::string(trimmed(rest)));
  }

 private:
  Language language_;
};

}  // namespace

bool say_the_same(const Message& one, const Message& other, Language language) {
  return bare_words(one.in(language)) == bare_words(other.in(language));
}

Entry said_once(Entry entry, Language language) {
  const Repetitions repetitions(language);
  const Message asked = Message::joined({entry.prompt, entry.instruction}, "\n");
  repetitions.drop_if_within(entry.title, asked);
  repetitions.drop_if_within(entry.text, Message::joined({entry.title, asked}, "\n"));
  repetitions.drop_if_within(entry.title, entry.text);
  const Message authors = Message::joined({entry.title, entry.text}, "\n");
  repetitions.drop_sentences(entry.prompt, authors);
  repetitions.drop_sentences(entry.instruction, authors);
  return entry;
}

}  // namespace mangala::exports

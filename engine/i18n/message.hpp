#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "i18n/authored.hpp"
#include "mangala/error.hpp"

namespace mangala {

/// Something to say, kept as a key and arguments until a language is chosen. Cheap to copy.
///
/// A translation names its arguments: `{n}`; `{n:word}` or `{n:Word}` to spell out a small number;
/// `{n|stone|stones}` to choose by whether it is one. Arguments are never read as templates.
class Message {
 public:
  Message() = default;

  static Message keyed(std::string key);
  static Message literal(std::string words);
  static Message authored(Text text);
  /// The parts that are not empty, with the separator between them.
  static Message joined(std::vector<Message> parts, std::string separator = " ");
  /// "a, b and c"; `last_pair_key` is `list.and` or `list.or`.
  static Message listed(std::vector<Message> items, std::string last_pair_key);

  [[nodiscard]] Message with(std::string name, std::int64_t number) const;
  [[nodiscard]] Message with(std::string name, std::string words) const;
  [[nodiscard]] Message with(std::string name, Message message) const;
  /// With whole words of its translations replaced, as the translation with this key lists them:
  /// `castle=tuzdyk,castles=tuzdyks`. An author's words stay as they are.
  [[nodiscard]] Message reworded(const std::string& glossary_key) const;

  [[nodiscard]] bool empty() const { return content_ == nullptr; }
  [[nodiscard]] std::string key() const;
  [[nodiscard]] std::string in(Language language) const;
  /// The words of `in`, with the formatting that their authors gave them.
  [[nodiscard]] Styled styled_in(Language language) const;
  /// The parts of `in` that may not be in that language: plain strings, and fallbacks.
  [[nodiscard]] std::vector<Text::Version> untranslated(Language language) const;

 private:
  struct Content;
  struct Argument;

  explicit Message(Content content);
  [[nodiscard]] Message with(Argument argument) const;
  [[nodiscard]] Styled fill(std::string_view placeholder, Language language) const;

  std::shared_ptr<const Content> content_;
};

Message msg(std::string key);
/// As its own speakers call it.
Message language_name(Language language);

/// The message as an author's text, in every language.
Text in_every_language(const Message& message);

/// Stands before the key or the argument that a translation lacks, so that tests can look for it.
inline constexpr std::string_view missing_translation_mark = "??";

const Message& message_of(const Error& error);

}  // namespace mangala

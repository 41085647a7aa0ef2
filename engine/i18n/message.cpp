#include "i18n/message.hpp"

#include <algorithm>
#include <optional>

#include "base/letters.hpp"
#include "i18n/catalog.hpp"
#include "i18n/language.hpp"

namespace mangala {

struct Message::Argument {
  std::string name;
  std::optional<std::int64_t> number;
  Message message;
};

struct Message::Content {
  std::string key;
  std::vector<Argument> arguments;
  Text text;
  std::vector<Message> parts;
  std::string separator;
  std::string glossary_key;
};

namespace {

std::string missing(std::string_view name) {
  return std::string(missing_translation_mark).append(name);
}

/// Applies `:word`, `:Word` or `|one|other`.
std::string format_number(std::int64_t number, std::string_view style, Language language) {
  if (style.starts_with('|')) {
    const std::size_t second = style.find('|', 1);
    return std::string(number == 1 ? style.substr(1, second - 1) : style.substr(second + 1));
  }
  std::string digits = std::to_string(number);
  if (style.starts_with(':')) {
    const Catalog& entries = catalog(language);
    const auto word = entries.find("number." + std::string(style.substr(1)) + "." + digits);
    if (word != entries.end()) {
      return word->second;
    }
  }
  return digits;
}

std::string with_glossary(std::string_view words, std::string_view glossary) {
  const auto is_letter = [](unsigned char byte) {
    return byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
  };
  std::string result(words);
  for (const std::string_view entry : split_at(glossary, ",")) {
    const std::string_view usual = entry.substr(0, entry.find('='));
    for (std::size_t at = 0; usual != entry && (at = result.find(usual, at)) != std::string::npos;
         ++at) {
      if ((at == 0 || !is_letter(result[at - 1])) && !is_letter(result[at + usual.size()])) {
        result.replace(at, usual.size(), entry.substr(usual.size() + 1));
      }
    }
  }
  return result;
}

}  // namespace

Message::Message(Content content) : content_(std::make_shared<const Content>(std::move(content))) {}

Message Message::keyed(std::string key) {
  return Message(Content{.key = std::move(key)});
}

Message Message::literal(std::string words) {
  return authored(Text::plain(std::move(words)));
}

Message Message::authored(Text text) {
  return text.empty() ? Message() : Message(Content{.text = std::move(text)});
}

Message Message::joined(std::vector<Message> parts, std::string separator) {
  std::erase_if(parts, [](const Message& part) { return part.empty(); });
  if (parts.empty()) {
    return {};
  }
  return Message(Content{.parts = std::move(parts), .separator = std::move(separator)});
}

Message Message::listed(std::vector<Message> items, std::string last_pair_key) {
  if (items.size() < 2) {
    return joined(std::move(items));
  }
  const Message last = items.back();
  items.pop_back();
  return keyed(std::move(last_pair_key))
      .with("first", joined(std::move(items), ", "))
      .with("last", last);
}

Message Message::with(std::string name, std::int64_t number) const {
  return with(Argument{std::move(name), number, {}});
}

Message Message::with(std::string name, std::string words) const {
  return with(std::move(name), literal(std::move(words)));
}

Message Message::with(std::string name, Message message) const {
  return with(Argument{std::move(name), std::nullopt, std::move(message)});
}

Message Message::with(Argument argument) const {
  if (empty()) {
    return {};
  }
  Content content = *content_;
  content.arguments.push_back(std::move(argument));
  return Message(std::move(content));
}

Message Message::reworded(const std::string& glossary_key) const {
  if (empty()) {
    return {};
  }
  Content content = *content_;
  content.glossary_key = glossary_key;
  for (Argument& argument : content.arguments) {
    argument.message = argument.message.reworded(glossary_key);
  }
  for (Message& part : content.parts) {
    part = part.reworded(glossary_key);
  }
  return Message(std::move(content));
}

std::string Message::key() const {
  return empty() ? std::string() : content_->key;
}

std::string Message::in(Language language) const {
  return styled_in(language).words;
}

Styled Message::styled_in(Language language) const {
  if (empty()) {
    return {};
  }
  Styled result;
  if (content_->key.empty()) {
    result = content_->text.styled_in(language);
    for (const Message& part : content_->parts) {
      result.append(result.words.empty() ? "" : content_->separator);
      result.append(part.styled_in(language));
    }
    return result;
  }
  const Catalog& entries = catalog(language);
  const auto entry = entries.find(content_->key);
  if (entry == entries.end()) {
    return language == Language::English ? Styled{missing(content_->key)}
                                         : styled_in(Language::English);
  }
  const auto glossary = entries.find(content_->glossary_key);
  const auto own_words = [&](std::string_view words) {
    return glossary == entries.end() ? std::string(words) : with_glossary(words, glossary->second);
  };
  std::string_view rest = entry->second;
  while (true) {
    const std::size_t open = rest.find('{');
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) {
      result.append(own_words(rest));
      return result;
    }
    result.append(own_words(rest.substr(0, open)));
    result.append(fill(own_words(rest.substr(open + 1, close - open - 1)), language));
    rest.remove_prefix(close + 1);
  }
}

std::vector<Text::Version> Message::untranslated(Language language) const {
  if (empty()) {
    return {};
  }
  const Text& text = content_->text;
  for (const Text::Version& version : text.versions) {
    if ((version.language.empty() || text.written_in(language).empty()) &&
        version.words == text.in(language)) {
      return {version};
    }
  }
  std::vector<Message> inner = content_->parts;
  for (const Argument& argument : content_->arguments) {
    inner.push_back(argument.message);
  }
  std::vector<Text::Version> found;
  for (const Message& message : inner) {
    const std::vector<Text::Version> more = message.untranslated(language);
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

Styled Message::fill(std::string_view placeholder, Language language) const {
  const std::string_view name = placeholder.substr(0, placeholder.find_first_of(":|"));
  for (const Argument& argument : content_->arguments) {
    if (argument.name != name) {
      continue;
    }
    if (argument.number) {
      return {format_number(*argument.number, placeholder.substr(name.size()), language)};
    }
    return argument.message.styled_in(language);
  }
  return {missing(name)};
}

Message msg(std::string key) {
  return Message::keyed(std::move(key));
}

Message language_name(Language language) {
  return Message::literal(msg("language.name").in(language));
}

Text in_every_language(const Message& message) {
  Text text;
  for (const Language language : all_languages) {
    text.set(language, message.in(language));
  }
  return text;
}

Error::Error(const Message& message)
    : std::runtime_error(message.in(Language::English)),
      message_(std::make_shared<const Message>(message)) {}

std::string Error::text(Language language) const {
  return message_->in(language);
}

const Message& message_of(const Error& error) {
  return *error.message_;
}

}  // namespace mangala

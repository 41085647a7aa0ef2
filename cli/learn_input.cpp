#include "cli/learn_input.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "i18n/language.hpp"
#include "rules/notation.hpp"

namespace mangala::cli {
namespace {

/// `3` is the mover's pit 3, `o3` or `r3` the other row's, and `0` the mover's store.
std::optional<Hole> parse_typed_hole(const std::string& typed, Side mover) {
  const bool other_row = is_word(typed.substr(0, 1), "learn.word.other-row");
  if (const std::optional<int> number = parse_count(other_row ? typed.substr(1) : typed)) {
    return Hole(other_row ? opponent(mover) : mover, Pit{*number});
  }
  return parse_hole(typed);
}

std::optional<Command> parse_answer(const std::string& typed, const StepView& view) {
  if (view.expects != Expects::Option) {
    const std::optional<Hole> hole = parse_typed_hole(typed, view.mover);
    return hole ? std::optional(Command::tap(*hole)) : std::nullopt;
  }
  for (std::size_t index = 0; index < view.options.size(); ++index) {
    const std::string& key = view.options[index].key;
    if (typed == key || (parse_count(key) && parse_count(typed) == parse_count(key))) {
      return Command::choose(index);
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> typed_words(const std::string& line) {
  const std::string plain = plain_lower(line);
  const std::vector<std::string_view> words = split_at(plain, " ,\t\r");
  return {words.begin(), words.end()};
}

bool is_word(const std::string& typed, const char* key) {
  return std::any_of(all_languages.begin(), all_languages.end(), [&](Language language) {
    const std::string alternatives = plain_lower(msg(key).in(language));
    const std::vector<std::string_view> words = split_at(alternatives, "|");
    return std::find(words.begin(), words.end(), typed) != words.end();
  });
}

std::optional<Command> typed_command(const std::string& typed, const StepView& view) {
  if (std::optional<Command> answer = parse_answer(typed, view)) {
    return answer;
  }
  if (is_word(typed, "learn.word.hint")) {
    return Command{Command::Kind::Hint};
  }
  if (is_word(typed, "learn.word.undo")) {
    return Command{Command::Kind::Undo};
  }
  if (is_word(typed, "learn.word.retry")) {
    return Command{Command::Kind::Retry};
  }
  return std::nullopt;
}

}  // namespace mangala::cli

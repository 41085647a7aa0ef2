#include "cli/learn_input.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "i18n/language.hpp"
#include "rules/notation.hpp"

namespace mangala::cli {
namespace {

/// `3` is the mover's pit 3, `o3` or `r3` the other row's, and `0` the mover's store. To a learner
/// who plays for their opponent, `3` and `o3` are the same.
std::optional<Hole> parse_typed_hole(const std::string& typed, const StepView& view) {
  const bool other_row = is_word(typed.substr(0, 1), "learn.word.other-row");
  if (const std::optional<int> number = parse_count(other_row ? typed.substr(1) : typed)) {
    const Side other = opponent(view.two_people ? view.mover : view.bottom);
    return Hole(other_row ? other : view.mover, Pit{*number});
  }
  return parse_hole(typed);
}

/// A hole, or `3=5` for five stones in it.
std::optional<Command> parse_tap(const std::string& typed, const StepView& view) {
  const std::size_t sign = typed.find('=');
  const std::optional<Hole> hole = parse_typed_hole(typed.substr(0, sign), view);
  if (!hole) {
    return std::nullopt;
  }
  Command tap = Command::tap(*hole);
  if (sign == std::string::npos) {
    return tap;
  }
  tap.stones = parse_count(typed.substr(sign + 1));
  return tap.stones ? std::optional(tap) : std::nullopt;
}

std::optional<Command> parse_answer(const std::string& typed, const StepView& view) {
  for (std::size_t index = 0; index < view.options.size(); ++index) {
    const std::string& key = view.options[index].key;
    if (typed == key || (parse_count(key) && parse_count(typed) == parse_count(key))) {
      return Command::choose(index);
    }
  }
  return view.expects == Expects::Option ? std::nullopt : parse_tap(typed, view);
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
  if (is_word(typed, "learn.word.finish")) {
    return Command{Command::Kind::FinishMove};
  }
  if (is_word(typed, "learn.word.retry")) {
    return Command{Command::Kind::Retry};
  }
  return std::nullopt;
}

}  // namespace mangala::cli

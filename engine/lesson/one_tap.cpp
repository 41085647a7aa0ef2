#include "lesson/one_tap.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "base/letters.hpp"
#include "i18n/language.hpp"

namespace mangala {
namespace {

std::set<std::string> numbers_in(const Message& text) {
  std::set<std::string> numbers;
  for (const Language language : all_languages) {
    std::string words = text.in(language);
    std::replace_if(
        words.begin(), words.end(), [](char letter) { return letter < '0' || letter > '9'; }, ' ');
    for (const std::string_view number : split_at(words, " ")) {
      numbers.emplace(number);
    }
  }
  return numbers;
}

}  // namespace

std::vector<Option> with_keys(std::vector<Option> options) {
  std::multiset<std::string> all;
  for (const Option& option : options) {
    all.merge(numbers_in(option.view.text));
  }
  for (std::size_t index = 0; index < options.size(); ++index) {
    OptionView& view = options[index].view;
    const std::set<std::string> own = numbers_in(view.text);
    if (all.empty()) {
      view.key = std::to_string(index + 1);
    } else if (own.size() == 1 && all.count(*own.begin()) == 1) {
      view.key = *own.begin();
    } else {
      view.key = std::string(1, static_cast<char>('a' + index));
    }
  }
  return options;
}

Deed OneTap::deed_of(const Command& answer) const {
  if (answer.kind == Command::Kind::Tap) {
    return Pointed{{answer.hole}};
  }
  return Picked{options_[answer.option].id};
}

Judged OneTap::judged(const Command& answer) const {
  return judge_deed(step(), plan(), deed_of(answer), {}).value();
}

bool OneTap::is_right(const Command& answer) const {
  return judged(answer).verdict == Verdict::Solved;
}

Command OneTap::a_right_answer() const {
  const auto right = std::find_if(options_.begin(), options_.end(), std::mem_fn(&Option::right));
  return right == options_.end()
             ? Command::tap(plan().moves.front().landing)
             : Command::choose(static_cast<std::size_t>(right - options_.begin()));
}

void OneTap::handle(const Command& command) {
  if (command.kind == Command::Kind::Hint) {
    hint();
    return;
  }
  if (command.kind == Command::Kind::Reveal) {
    reveal();
    return;
  }
  give(deed_of(command));
  if (style() != Style::Practice) {
    marked_ = {{command, Emphasis::Selected}};
    if (style() == Style::Test) {
      finish_test();
    }
  } else if (is_right(command)) {
    marked_ = {{command, Emphasis::Right}};
    conclude(command);
    finish();
  } else {
    // On the board, the marks of earlier tries would hide the paths.
    std::erase_if(marked_, [&](const Marked& earlier) {
      return earlier.answer == command || command.kind == Command::Kind::Tap;
    });
    marked_.push_back({command, Emphasis::Wrong});
    object_to(judged(command));
  }
}

void OneTap::restore(const Judged& judged) {
  if (const auto* const pointed = std::get_if<Pointed>(&judged.deed)) {
    handle(Command::tap(pointed->holes.front()));
  } else {
    handle(Command::choose(find_option(options_, std::get<Picked>(judged.deed)).value()));
  }
}

void OneTap::reveal() {
  const bool guessed_right = !marked_.empty() && is_right(marked_.front().answer);
  const Command right = guessed_right ? marked_.front().answer : a_right_answer();
  Message objection;
  if (!guessed_right && !marked_.empty()) {
    object_to(judged(marked_.front().answer));
    objection = view().feedback;
  }
  for (Marked& guess : marked_) {
    guess.emphasis = Emphasis::Wrong;
  }
  std::erase_if(marked_, [&](const Marked& guess) { return guess.answer == right; });
  marked_.push_back({right, Emphasis::Right});
  conclude(right);
  // The author's words for the right answer praise whoever gave it.
  if (!guessed_right) {
    say(objection.empty() ? Tone::Neutral : Tone::Wrong,
        Message::joined({objection, msg("class.key").with("answer", answer())}));
  }
  finish();
}

void OneTap::mark_answers(StepView& view) const {
  view.status = msg("status.question");
  view.can_reveal = true;
  view.can_retry = done();
  if (done()) {
    view.expects = Expects::Nothing;
  }
  for (const Option& option : options_) {
    view.options.push_back(option.view);
  }
  for (const Marked& marked : marked_) {
    if (marked.answer.kind == Command::Kind::Tap) {
      view.boards.front().highlights.push_back({marked.answer.hole, marked.emphasis});
    } else {
      view.options.at(marked.answer.option).emphasis = marked.emphasis;
    }
  }
}

}  // namespace mangala

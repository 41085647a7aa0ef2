#include "lesson/one_tap.hpp"

#include <algorithm>
#include <functional>

namespace mangala {

Deed OneTap::deed_of(const Command& answer) const {
  if (answer.kind == Command::Kind::Tap) {
    return Pointed{{answer.hole}};
  }
  return Picked{options_[answer.option].id};
}

bool OneTap::is_right(const Command& answer) const {
  return judge_deed(step(), plan(), deed_of(answer), {}).value().verdict == Verdict::Solved;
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
    say(Tone::Right, conclude(command));
    finish();
  } else {
    std::erase_if(marked_, [&](const Marked& earlier) { return earlier.answer == command; });
    marked_.push_back({command, Emphasis::Wrong});
    say(Tone::Wrong, object_to(command));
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
  for (Marked& guess : marked_) {
    guess.emphasis = Emphasis::Wrong;
  }
  std::erase_if(marked_, [&](const Marked& guess) { return guess.answer == right; });
  marked_.push_back({right, Emphasis::Right});
  say(guessed_right ? Tone::Right : Tone::Neutral, conclude(right));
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

#include "lesson/question.hpp"

#include <algorithm>

namespace mangala {

bool Question::is_right(const Command& answer) const {
  const std::vector<Command> right = right_answers();
  return std::find(right.begin(), right.end(), answer) != right.end();
}

void Question::handle(const Command& command) {
  if (command.kind == Command::Kind::Hint) {
    hint();
  } else if (command.kind == Command::Kind::Reveal) {
    reveal();
  } else if (style() != Style::Practice) {
    marked_ = {{command, Emphasis::Selected}};
    if (style() == Style::Test) {
      finish_test(is_right(command));
    }
  } else if (is_right(command)) {
    marked_ = {{command, Emphasis::Right}};
    say(Tone::Right, conclude(command));
    finish(Result::Solved);
  } else {
    std::erase_if(marked_, [&](const Marked& earlier) { return earlier.answer == command; });
    marked_.push_back({command, Emphasis::Wrong});
    count_mistake();
    say(Tone::Wrong, object_to(command));
  }
}

void Question::reveal() {
  const bool guessed_right = !marked_.empty() && is_right(marked_.front().answer);
  const Command right = guessed_right ? marked_.front().answer : right_answers().front();
  for (Marked& guess : marked_) {
    guess.emphasis = Emphasis::Wrong;
  }
  std::erase_if(marked_, [&](const Marked& guess) { return guess.answer == right; });
  marked_.push_back({right, Emphasis::Right});
  say(guessed_right ? Tone::Right : Tone::Neutral, conclude(right));
  finish(Result::Solved);
}

void Question::mark_answers(StepView& view) const {
  view.status = msg("status.question");
  view.can_reveal = true;
  view.can_retry = done();
  if (done()) {
    view.expects = Expects::Nothing;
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

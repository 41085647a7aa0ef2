#include "lesson/activity.hpp"

#include "pack/placeholders.hpp"

namespace mangala {

StepView Activity::view() const {
  StepView view{.title = authored(step().title),
                .text = authored(step().text),
                .notes = authored(step().notes),
                .marks = step().marks,
                .feedback = feedback_,
                .tone = tone_,
                .rules_name = plan().rules_name,
                .boards = {BoardView{plan().start.value_or(Position())}},
                .bottom = learner(),
                .mover = learner(),
                .thinking = thinking(),
                .done = done()};
  describe(view);
  if (view.thinking || (view.done && style() == Style::Test)) {
    view.expects = Expects::Nothing;
    view.go = {};
  }
  const bool open = !view.done && !view.thinking;
  view.can_hint = view.can_hint && open && style() != Style::Test;
  view.can_reveal = view.can_reveal && open && style() == Style::Class;
  view.can_undo = view.can_undo && style() != Style::Test;
  view.can_retry = view.can_retry && style() != Style::Test;
  return view;
}

void Activity::poll() {
  while (const std::optional<Continuation> next = job_.take()) {
    (*next)();
  }
}

Message Activity::authored(const Text& text) const {
  return Message::authored(plan().start ? with_numbers(text, *plan().start) : text);
}

void Activity::say(Tone tone, Message feedback) {
  tone_ = tone;
  feedback_ = std::move(feedback);
}

void Activity::resume(const Attempt& attempt) {
  for (const Judged& judged : attempt.deeds) {
    if (!std::holds_alternative<TookHint>(judged.deed)) {
      stop_thinking();
      restore(judged);
    } else if (view().can_hint) {
      handle({Command::Kind::Hint});
    }
  }
  if (attempt.finished && style() == Style::Test) {
    finish_test();
  }
  beats_.clear();
  deeds_.clear();
}

void Activity::finish_test() {
  say(Tone::Neutral, msg("test.recorded"));
  finish();
}

void Activity::show_line(StepView& view, std::vector<Move> line) {
  if (!line.empty()) {
    view.boards.front().position = line.back().after;
    view.marks.clear();
  }
  view.line_played = line.size();
  view.line = std::move(line);
}

}  // namespace mangala

#include "lesson/activity.hpp"

#include "lesson/step_behaviour.hpp"
#include "pack/placeholders.hpp"

namespace mangala {

StepView Activity::view() const {
  StepView view{.title = authored(step().title),
                .text = authored(step().text),
                .notes = authored(step().notes),
                .marks = step().marks,
                .picture = step().picture,
                .feedback = feedback_,
                .tone = tone_,
                .is_praised = is_praised_,
                .rules_name = plan().rules_name,
                .boards = {{.position = plan().start.value_or(Position()),
                            .path = path_,
                            .mistaken_path = mistaken_path_}},
                .bottom = learner(),
                .mover = learner(),
                .telling = telling(),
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
  // Stones that are being placed are no answer yet.
  view.can_undo = view.can_undo && (style() != Style::Test || view.expects == Expects::Stones);
  view.can_retry = view.can_retry && style() != Style::Test;
  view.put_under(plan().rules);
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
  is_praised_ = false;
  trace({});
}

void Activity::praise(const Text& authors, const Message& story) {
  say(Tone::Right, Message::joined({authored(authors), story}));
  is_praised_ = !authors.empty();
}

void Activity::trace(std::vector<Hole> path, std::vector<Hole> mistaken) {
  mistaken_path_ = mistaken == path ? std::vector<Hole>() : std::move(mistaken);
  path_ = std::move(path);
}

Telling Activity::telling() const {
  Telling telling = Telling::about(plan().playable ? topics_of(step(), plan()) : Topics());
  telling.untaught = setup_.untaught;
  telling.known = setup_.knowledge.known();
  return telling;
}

std::optional<Diagnosis> Activity::find_cause(const Judged& wrong) {
  std::optional<Diagnosis> diagnosis =
      diagnose(step(), plan(), wrong, setup_.untaught, setup_.knowledge);
  if (diagnosis && causes_.empty()) {
    causes_ = diagnosis->candidates;
  }
  return diagnosis;
}

void Activity::correct(const Diagnosis& diagnosis, const Message& authors) {
  const Move& imagined = diagnosis.fit.imagined.value();
  const Move truth = play(plan().rules, imagined.before, imagined.pit);
  const Message rule = diagnosis.cause()->correction();
  if (diagnosis.is_sure()) {
    say(Tone::Wrong,
        Message::joined({authors.empty() ? diagnosis.cause()->slip(truth) : authors, rule}));
  } else {
    // The move is gone through from the first place where a cause parts from it to the last.
    const Message words = Message::joined(
        {rule,
         telling().bearing.contains(Topic::Sowing) ? Message() : describe_landing(truth, learner()),
         diagnosis.candidates.back()->correction()});
    say(Tone::Wrong, authors.empty()
                         ? msg("failure.remember").with("rule", words)
                         : Message::joined({authors, describe_landing(truth, learner())}));
  }
  trace(sowing_path(truth), diagnosis.is_sure() ? sowing_path(imagined) : std::vector<Hole>());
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

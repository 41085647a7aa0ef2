#include "lesson/activity.hpp"

#include "pack/placeholders.hpp"

namespace mangala {
namespace {

class Skipping final : public Activity {
 public:
  explicit Skipping(ActivitySetup setup) : Activity(std::move(setup)) { finish(); }

  void handle(const Command& /*command*/) override {}

 private:
  void describe(StepView& view) const override {
    std::vector<Message> reasons;
    for (const Problem& problem : plan().problems) {
      reasons.push_back(problem.message);
    }
    view = StepView{.title = msg("skip.title"),
                    .text = msg("skip.text"),
                    .notes = Message::joined(std::move(reasons)),
                    .status = msg("status.skipped"),
                    .done = true};
  }
};

}  // namespace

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

std::unique_ptr<Activity> make_activity(ActivitySetup setup) {
  switch (setup.plan.playable ? setup.step->type() : StepType::Unknown) {
    case StepType::Explain:
    case StepType::Demo:
      return make_watching(std::move(setup));
    case StepType::Sow:
      return make_sowing(std::move(setup));
    case StepType::Predict:
      return make_prediction(std::move(setup));
    case StepType::Select:
      return make_selection(std::move(setup));
    case StepType::Quiz:
      return make_quiz(std::move(setup));
    case StepType::Task:
      return make_task(std::move(setup));
    case StepType::Compare:
      return make_comparison(std::move(setup));
    case StepType::Play:
      return make_game(std::move(setup));
    case StepType::Unknown:
      break;
  }
  return std::make_unique<Skipping>(std::move(setup));
}

}  // namespace mangala

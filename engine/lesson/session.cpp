#include "lesson/session.hpp"

#include <algorithm>

#include "lesson/offers.hpp"

namespace mangala {

std::vector<StepRef> steps_of(const Shared<Pack>& pack, std::size_t lesson_index) {
  std::vector<StepRef> steps;
  for (std::size_t index = 0; index < pack->lessons[lesson_index]->steps.size(); ++index) {
    steps.push_back({pack, lesson_index, index});
  }
  return steps;
}

Style style_of(const Lesson& lesson) {
  return lesson.mode == Mode::Test ? Style::Test : Style::Practice;
}

Session::Session(std::vector<StepRef> steps, JobRunner& jobs, SessionOptions options)
    : steps_(std::move(steps)),
      jobs_(jobs),
      options_(std::move(options)),
      attempts_(steps_.size()) {
  jump_to(options_.first_step);
}

bool Session::accepts(const Command& command) const {
  return offers(view_, command);
}

void Session::handle(const Command& command) {
  if (!accepts(command)) {
    return;
  }
  notice_ = {};
  if (attempt_) {
    attempt_->commands.push_back(command);
    attempt_->hints += command.kind == Command::Kind::Hint ? 1 : 0;
  }
  if (command.kind == Command::Kind::Retry) {
    if (attempt_) {
      attempt_->mistakes += activity_->mistakes();
    }
    ++setup_.seed;
    activity_ = make_activity(setup_);
  } else {
    activity_->handle(command);
  }
  refresh();
}

void Session::next() {
  if (!view_.done) {
    return;
  }
  if (attempt_) {
    record(activity_->result().value());
  }
  const bool has_one_board = view_.boards.size() == 1;
  const std::optional<Position> board =
      has_one_board ? std::optional(view_.boards.front().position) : std::nullopt;
  const bool took_another_route = setup_.step->type() == StepType::Task && style() != Style::Test &&
                                  board != setup_.plan.next.position;
  board_left_ = took_another_route ? board : std::nullopt;
  jump_to(index_ + 1);
}

void Session::jump_to(std::size_t index) {
  leave();
  index_ = std::min(index, steps_.size());
  activity_.reset();
  planning_.cancel();
  view_ = StepView{.thinking = !finished()};
  if (finished()) {
    return;
  }
  planning_ = Job<StepPlan>(jobs_, [ref = steps_[index_], nodes = options_.budget_nodes](
                                       const std::atomic<bool>& cancel) {
    return plan_step(*ref.pack, ref.lesson(), ref.step_index, {nodes, &cancel});
  });
  poll();
}

void Session::leave() {
  if (attempt_ && !attempt_->commands.empty()) {
    record(Result::Left);
  }
  attempt_.reset();
}

bool Session::poll() {
  if (std::optional<StepPlan> plan = planning_.take()) {
    begin(std::move(*plan));
    return true;
  }
  if (!activity_ || !view_.thinking) {
    return false;
  }
  refresh();
  return !view_.thinking;
}

std::vector<Beat> Session::take_beats() {
  return activity_ ? activity_->take_beats() : std::vector<Beat>();
}

void Session::begin(StepPlan plan) {
  const StepRef& ref = steps_[index_];
  const bool board_changes = board_left_ && !ref.step().position && plan.playable;
  notice_ = board_changes ? msg("session.board-changed") : Message();
  board_left_.reset();
  attempt_ = Attempt{.pack = ref.pack->id,
                     .lesson = ref.lesson().id,
                     .step = ref.step().id,
                     .fingerprint = fingerprint(ref.step(), plan),
                     .in_test = style() == Style::Test,
                     .started = options_.clock ? options_.clock() : 0};
  setup_ = {ref.lesson().steps[ref.step_index],
            std::move(plan),
            style(),
            &jobs_,
            options_.budget_nodes,
            options_.seed + index_};
  activity_ = make_activity(setup_);
  refresh();
}

void Session::refresh() {
  activity_->poll();
  view_ = activity_->view();
  if (view_.feedback.empty()) {
    view_.feedback = notice_;
  }
  // A step that is done from the start counts only when the learner goes on from it.
  if (attempt_ && activity_->result() && !attempt_->commands.empty()) {
    record(*activity_->result());
  }
}

void Session::record(Result result) {
  Attempt attempt = *std::exchange(attempt_, std::nullopt);
  attempt.result = result;
  attempt.mistakes += activity_->mistakes();
  if (options_.clock) {
    attempt.milliseconds = std::max<std::int64_t>(0, options_.clock() - attempt.started);
  }
  if (result != Result::Left && !attempts_[index_]) {
    attempts_[index_] = attempt;
  }
  if (options_.record && style() != Style::Class) {
    options_.record(attempt);
  }
}

Solution solution_of(const StepRef& ref, Budget budget) {
  return solution_in_plan(ref, plan_step(*ref.pack, ref.lesson(), ref.step_index, budget));
}

Solution solution_in_plan(const StepRef& ref, StepPlan plan) {
  InlineRunner unused;
  const Shared<Step>& step = ref.lesson().steps[ref.step_index];
  const auto activity = make_activity({step, std::move(plan), Style::Practice, &unused});
  const StepView view = activity->view();
  const Message& authors = view.title.empty() ? view.text : view.title;
  return {view.prompt.empty() ? authors : view.prompt, activity->answer()};
}

}  // namespace mangala

#include "lesson/session.hpp"

#include <algorithm>

#include "base/dice.hpp"
#include "base/mapped.hpp"
#include "lesson/deal.hpp"
#include "lesson/drill.hpp"
#include "lesson/steps/task.hpp"
#include "lesson/versions.hpp"
#include "scene/offers.hpp"

namespace mangala {
namespace {

/// A child who still errs after these is better helped by the next step, and by tomorrow's review.
constexpr int most_drills_in_a_row = 3;

Style style_for(const StepRef& ref, Viewer viewer) {
  const auto shows = [&](Secret secret) {
    return may_show(secret, *ref.pack, ref.lesson(), viewer);
  };
  if (!shows(Secret::Verdict) || !shows(Secret::Hint)) {
    return Style::Test;
  }
  return viewer == Viewer::Teacher ? Style::Class : Style::Practice;
}

}  // namespace

Session::Session(std::vector<StepRef> steps, JobRunner& jobs, SessionOptions options)
    : steps_(std::move(steps)), jobs_(jobs), options_(std::move(options)), done_(steps_.size()) {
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
  finding_another_.cancel();
  if (command.kind == Command::Kind::Hint && setup_.step->type().is_question) {
    write(TookHint{});
  }
  if (command.kind == Command::Kind::Retry) {
    ++setup_.seed;
    activity_ = make_activity(setup_);
  } else {
    activity_->handle(command);
  }
  refresh();
  if (view_.done) {
    complete();
  }
}

void Session::next() {
  if (!view_.done) {
    return;
  }
  complete();
  if (!is_drilling()) {
    const bool has_one_board = view_.boards.size() == 1;
    const std::optional<Position> board =
        has_one_board ? std::optional(view_.boards.front().position) : std::nullopt;
    const bool took_another_route =
        style() != Style::Test &&
        (!version_.empty() || (setup_.step->is<TaskStep>() && board != setup_.plan.next.position));
    board_left_ = took_another_route ? board : std::nullopt;
  }
  if (will_drill()) {
    start_drill();
  } else {
    jump_to(index_ + 1);
  }
}

void Session::append(StepRef step) {
  steps_.push_back(std::move(step));
  done_.push_back(false);
}

bool Session::will_drill() const {
  return options_.follows_up && style() == Style::Practice && !to_drill_.empty() &&
         drills_ < most_drills_in_a_row;
}

Answers Session::answers_so_far() const {
  return options_.sheet == nullptr ? Answers() : options_.sheet->answers_at(current());
}

Session::Prepared Session::prepare(const StepRef& ref, const Answers& answers,
                                   const std::optional<Syllabus>& syllabus,
                                   const std::string& pupil, Budget budget) {
  const Question question = question_at(ref, budget);
  Prepared prepared{question, attempts_at(question, answers, budget),
                    syllabus ? *syllabus : Syllabus(*ref.pack)};
  const auto sat = std::find_if(prepared.attempts.begin(), prepared.attempts.end(),
                                [](const Attempt& each) { return each.mode == Mode::Test; });
  if (sat != prepared.attempts.end() && ref.lesson().mode == Mode::Test) {
    prepared.question = sat->asked(question);
  } else if (!pupil.empty()) {
    prepared.question = dealt_to(pupil, question, budget);
  }
  std::erase_if(prepared.attempts, [&](const Attempt& each) {
    return each.asked(question).version != prepared.question.version;
  });
  return prepared;
}

void Session::leave_step() {
  activity_.reset();
  preparing_.cancel();
  finding_another_.cancel();
  is_completed_ = false;
  view_ = StepView{.thinking = !finished()};
}

void Session::start_drill() {
  drilled_ = to_drill_.front();
  to_drill_.erase(to_drill_.begin());
  const Weakness weakness{drilled_, setup_.plan.rules};
  leave_step();
  ++drills_;
  const std::uint64_t seed = SeededDice(options_.seed + index_).next() + ++drills_made_;
  preparing_ = {jobs_, [weakness, seed](const std::atomic<bool>&) {
                  const std::optional<StepRef> drill = make_drill(weakness, seed);
                  return drill ? std::optional(prepare(*drill, {}, {}, {}, {})) : std::nullopt;
                }};
  poll();
}

void Session::jump_to(std::size_t index) {
  index_ = std::min(index, steps_.size());
  drill_.reset();
  drills_ = 0;
  drilled_ = nullptr;
  to_drill_.clear();
  has_no_other_ = false;
  leave_step();
  if (finished()) {
    return;
  }
  setup_.style = style_for(steps_[index_], options_.viewer);
  const Answers answers = answers_so_far();
  answers_known_ = answers.size();
  const bool is_same_pack = syllabus_ && syllabus_->first.is(steps_[index_].pack);
  const auto syllabus = is_same_pack ? std::optional(syllabus_->second) : std::nullopt;
  preparing_ = {jobs_, [ref = steps_[index_], answers, syllabus, pupil = options_.pupil,
                        nodes = options_.budget_nodes](const std::atomic<bool>& cancel) {
                  return std::optional(prepare(ref, answers, syllabus, pupil, {nodes, &cancel}));
                }};
  poll();
}

bool Session::offers_another() const {
  return view_.done && !is_drilling() && !will_drill() && !has_no_other_ &&
         current().lesson().mode == Mode::Practice && setup_.step->offers_another &&
         setup_.plan.playable && may_have_versions(*setup_.step);
}

void Session::ask_another() {
  if (!offers_another() || finding_another_.pending()) {
    return;
  }
  // The board that was just solved is the one to differ from.
  const Question solved{current().with_step(*setup_.step), setup_.plan, question_, version_};
  const std::uint64_t seed = SeededDice(options_.seed + index_).next() + ++others_asked_;
  finding_another_ = {jobs_, [solved, seed](const std::atomic<bool>& cancel) {
                        const auto found = find_versions(solved, {1, seed}, {.cancel = &cancel});
                        return found.empty() ? std::nullopt : std::optional(found.front());
                      }};
  view_.thinking = true;
  poll();
}

void Session::take_another(std::optional<Question> another) {
  if (another) {
    leave_step();
    board_left_.reset();
    begin({std::move(*another), {}, syllabus_.value().second});
  } else {
    has_no_other_ = true;
    view_.thinking = false;
    view_.feedback = msg("another.none");
    view_.tone = Tone::Neutral;
  }
}

void Session::run_out_of_time() {
  if (finished() || closing_.pending()) {
    return;
  }
  // Pits that are chosen and stones that are placed count as they stand.
  if (!view_.done && current().step().type().is_question) {
    handle({Command::Kind::Go});
  }
  leave_step();
  const std::vector<StepRef> rest(steps_.begin() + static_cast<std::ptrdiff_t>(index_),
                                  steps_.end());
  closing_ = {
      jobs_, [rest, nodes = options_.budget_nodes](const std::atomic<bool>& cancel) {
        return mapped(rest, [&](const StepRef& ref) {
          return GivenAnswer{ref.place(), question_at(ref, {nodes, &cancel}).id, Mode::Test};
        });
      }};
  poll();
}

bool Session::poll() {
  if (const std::optional<Answers> closings = closing_.take()) {
    for (const GivenAnswer& closing : options_.sheet == nullptr ? Answers() : *closings) {
      options_.sheet->write(*current().pack, closing);
    }
    jump_to(steps_.size());
    return true;
  }
  if (std::optional<std::optional<Question>> another = finding_another_.take()) {
    take_another(std::move(*another));
    return true;
  }
  if (std::optional<std::optional<Prepared>> prepared = preparing_.take()) {
    if (*prepared) {
      begin(std::move(**prepared));
    } else {
      jump_to(index_ + 1);
    }
    return true;
  }
  if (!activity_ || !view_.thinking || finding_another_.pending()) {
    return false;
  }
  refresh();
  if (view_.done) {
    complete();
  }
  return !view_.thinking;
}

bool Session::catch_up() {
  if (finished() || is_completed_ || closing_.pending() || is_drilling() ||
      !steps_[index_].step().type().is_question || answers_so_far().size() == answers_known_) {
    return false;
  }
  jump_to(index_);
  return true;
}

std::vector<Beat> Session::take_beats() {
  return activity_ ? activity_->take_beats() : std::vector<Beat>();
}

void Session::begin(Prepared prepared) {
  if (is_drilling()) {
    drill_ = prepared.question.ref;
  }
  const StepRef& ref = current();
  const bool is_marked = prepared.question.is_marked();
  const bool board_changes = board_left_ && !ref.step().position && prepared.question.plan.playable;
  notice_ = board_changes ? msg("session.board-changed") : Message();
  if (!prepared.question.version.empty() && ref.lesson().mode == Mode::Practice) {
    notice_ = msg("another.notice");
  }
  if (is_drilling()) {
    notice_ = msg("drill.notice");
    prepared.question.plan.rules_name = setup_.plan.rules_name;
  } else {
    board_left_.reset();
    syllabus_ = {ref.pack, prepared.syllabus};
  }
  question_ = prepared.question.id;
  version_ = prepared.question.version;
  setup_ = {prepared.question.ref.lesson().steps[ref.step_index],
            std::move(prepared.question.plan),
            style(),
            &jobs_,
            options_.budget_nodes,
            options_.seed + index_,
            prepared.syllabus.untaught_at(ref),
            options_.knowledge ? options_.knowledge() : Knowledge()};
  activity_ = make_activity(setup_);
  const auto latest = std::find_if(prepared.attempts.rbegin(), prepared.attempts.rend(),
                                   [&](const Attempt& attempt) { return attempt.mode == mode(); });
  if (is_marked && latest != prepared.attempts.rend() &&
      (!latest->finished || mode() == Mode::Test || options_.resumes_solved)) {
    activity_->resume(*latest);
  }
  refresh();
}

void Session::refresh() {
  activity_->poll();
  for (Deed& deed : activity_->take_deeds()) {
    write(std::move(deed));
  }
  view_ = activity_->view();
  const bool has_stumbled = view_.tone == Tone::Wrong || view_.tone == Tone::Hint;
  if (!is_completed_ && !activity_->causes().empty()) {
    to_drill_ = activity_->causes();
  } else if (!is_completed_ && has_stumbled && is_drilling()) {
    to_drill_ = {drilled_};
  }
  if (view_.feedback.empty()) {
    view_.feedback = notice_;
  }
  const StepRef& ref = current();
  if (!may_show(Secret::Note, *ref.pack, ref.lesson(), options_.viewer)) {
    view_.notes = {};
  }
}

void Session::write(Deed deed) {
  if (options_.sheet != nullptr && !is_completed_) {
    const StepRef& ref = current();
    options_.sheet->write(*ref.pack,
                          {ref.place(), question_, mode(), 0, std::move(deed), version_});
    ++answers_known_;
  }
}

void Session::complete() {
  if (!setup_.plan.playable || !setup_.step->type().is_question) {
    write(WentOn{});
  }
  is_completed_ = true;
  done_[index_] = true;
}

}  // namespace mangala

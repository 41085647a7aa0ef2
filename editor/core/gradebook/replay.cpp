#include "editor/core/gradebook/replay.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "base/mapped.hpp"
#include "editor/core/phrase.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/syllabus.hpp"
#include "rules/events.hpp"

namespace mangala::editor {
namespace {

std::vector<Message> holes_for_teacher(const std::vector<Hole>& holes, Side learner) {
  return mapped(holes, [learner](Hole hole) { return hole_for_teacher(hole, learner); });
}

/// For any deed but moves.
Message deed_in_words(const Deed& deed, const Question& question) {
  const Side learner = question.plan.learner;
  if (const auto* const picked = std::get_if<Picked>(&deed)) {
    const std::vector<Option> options = options_of(question.ref.step(), question.plan);
    return phrase("replay.chose")
        .with("answer", options[find_option(options, *picked).value()].view.text);
  }
  if (const auto* const pointed = std::get_if<Pointed>(&deed)) {
    return phrase("replay.pointed")
        .with("holes", Message::listed(holes_for_teacher(pointed->holes, learner), "list.and"));
  }
  if (const auto* const sown = std::get_if<Sown>(&deed)) {
    return phrase("replay.sowed")
        .with("holes", Message::joined(holes_for_teacher(sown->holes, learner), ", "));
  }
  return phrase(std::holds_alternative<Placed>(deed) ? "replay.placed" : "replay.hint");
}

/// Hands an attempt to its step's activity, deed by deed, and notes what that shows.
class Replayer {
 public:
  Replayer(const Question& question, std::size_t attempt, Topics untaught, Budget budget)
      : question_(question), attempt_(attempt), untaught_(std::move(untaught)) {
    const StepRef& ref = question.ref;
    activity_ = make_activity({ref.lesson().steps[ref.step_index], question.plan,
                               ref.step().key_withheld ? Style::Test : Style::Practice, &at_once_,
                               budget.nodes, 0, untaught_});
    moments_.push_back({.attempt = attempt, .view = activity_->view()});
  }

  void add(const Judged& judged) {
    activity_->resume({.deeds = {judged}});
    activity_->poll();
    Moment moment{.attempt = attempt_, .view = activity_->view()};
    if (!std::holds_alternative<TookHint>(judged.deed)) {
      moment.verdict = judged.verdict;
      moment.causes = causes_of(judged);
    } else if (moment.view.tone != Tone::Hint) {
      moment.view.feedback = {};
    }
    if (const auto* const played = std::get_if<Played>(&judged.deed)) {
      add_moves(played->moves, judged, moment);
    } else {
      moment.deed = deed_in_words(judged.deed, question_);
      add_with_outcome(std::move(moment));
    }
  }

  [[nodiscard]] const std::vector<Moment>& moments() const { return moments_; }

 private:
  [[nodiscard]] std::vector<const Misconception*> causes_of(const Judged& judged) const {
    const std::optional<Diagnosis> diagnosis =
        judged.verdict == Verdict::Wrong
            ? diagnose(question_.ref.step(), question_.plan, judged, untaught_)
            : std::nullopt;
    return diagnosis.value_or(Diagnosis()).candidates;
  }

  /// A right answer may be followed by the move that shows it to be right.
  void add_with_outcome(Moment moment) {
    const std::vector<Move> line = moment.view.done ? moment.view.line : std::vector<Move>();
    if (!line.empty() && line.front().before != question_.plan.start) {
      Moment set_up = moment;
      set_up.view.boards = {{line.front().before}};
      moments_.push_back(std::move(set_up));
      moment.deed = phrase("replay.shown");
      moment.verdict.reset();
    }
    for (const Move& move : line) {
      moment.beats.push_back(Beat::of(move, {}));
    }
    moments_.push_back(std::move(moment));
  }

  [[nodiscard]] Moment moment_of(const Move& move) const {
    const Side learner = question_.plan.learner;
    Moment moment = moments_.front();
    moment.deed = phrase(move.mover == learner ? "replay.played" : "replay.replied")
                      .with("pit", move.pit.number);
    moment.view.marks.clear();
    moment.view.boards = {{.position = move.after,
                           .highlights = {{{move.mover, move.pit}, Emphasis::Origin}},
                           .path = sowing_path(move)}};
    moment.view.feedback = describe_move(move, learner, moment.view.telling);
    moment.beats = {Beat::of(move, {})};
    return moment;
  }

  /// Moves that an earlier try left on the board are not played again.
  void add_moves(const std::vector<Pit>& pits, const Judged& judged, const Moment& outcome) {
    const StepPlan& plan = question_.plan;
    const std::vector<Move> line = play_line(plan.rules, *plan.start, pits);
    const bool is_wrong = judged.verdict == Verdict::Wrong;
    std::size_t decisive = is_wrong ? judged.sound : line.size() - 1;
    while (line[decisive].mover != plan.learner) {
      --decisive;
    }
    const auto kept = static_cast<std::size_t>(
        std::mismatch(pits.begin(), pits.end(), standing_.begin(), standing_.end()).first -
        pits.begin());
    for (std::size_t index = std::min(kept, decisive); index < line.size(); ++index) {
      Moment moment = moment_of(line[index]);
      if (index == decisive) {
        take_verdict(moment, outcome);
      } else if (index < decisive && line[index].mover == plan.learner) {
        moment.verdict = Verdict::OnTrack;
      }
      moments_.push_back(std::move(moment));
    }
    standing_ = pits;
    standing_.resize(is_wrong ? decisive : pits.size());
  }

  static void take_verdict(Moment& moment, const Moment& outcome) {
    moment.verdict = outcome.verdict;
    moment.causes = outcome.causes;
    moment.view.feedback = outcome.view.feedback;
    BoardView& board = moment.view.boards.front();
    board.mistaken_path = outcome.view.boards.front().mistaken_path;
    if (outcome.verdict == Verdict::Wrong) {
      board.highlights.front().emphasis = Emphasis::Wrong;
    }
  }

  const Question& question_;
  std::size_t attempt_;
  Topics untaught_;
  InlineRunner at_once_;
  std::unique_ptr<Activity> activity_;
  std::vector<Pit> standing_;
  std::vector<Moment> moments_;
};

}  // namespace

std::vector<Moment> replay_of(const AnsweredQuestion& answer, Budget budget) {
  const StepRef& ref = answer.question.ref;
  const Topics untaught = Syllabus(*ref.pack).untaught_at(ref);
  if (answer.attempts.empty()) {
    return Replayer(answer.question, 0, untaught, budget).moments();
  }
  std::vector<Moment> moments;
  for (std::size_t index = 0; index < answer.attempts.size(); ++index) {
    const Attempt& attempt = answer.attempts[index];
    Replayer replayer(attempt.asked(answer.question), index, untaught, budget);
    for (const Judged& judged : attempt.deeds) {
      if (!is_cancelled(budget.cancel)) {
        replayer.add(judged);
      }
    }
    moments.insert(moments.end(), replayer.moments().begin(), replayer.moments().end());
  }
  return moments;
}

}  // namespace mangala::editor

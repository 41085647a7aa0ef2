#include "results/replay.hpp"

#include <algorithm>

#include "lesson/offers.hpp"
#include "mangala/notation.hpp"
#include "rules/notation.hpp"
#include "search/cancel.hpp"

namespace mangala {
namespace {

Message hole_for_teacher(Hole hole, Side learner) {
  const std::string owner = hole.side() == learner ? "own" : "other";
  return msg("report.hole." + owner + (hole.is_store() ? "-store" : "-pit"))
      .with("pit", hole.pit().number);
}

void describe_selection(WrongAnswer& wrong, const StepView& before) {
  std::vector<Message> holes;
  for (const Highlight& chosen : before.boards.front().highlights) {
    if (chosen.emphasis == Emphasis::Selected) {
      wrong.key += " " + to_string(chosen.hole);
      holes.push_back(hole_for_teacher(chosen.hole, before.bottom));
    }
  }
  wrong.what = msg("report.wrong.chose").with("answer", Message::listed(holes, "list.and"));
}

WrongAnswer wrong_answer_of(const StepView& before, const Command& command, const StepView& after) {
  WrongAnswer wrong{.key = to_string(before.boards.front().position) + " " + to_string(command),
                    .why = after.feedback,
                    .board = after.boards.front(),
                    .bottom = after.bottom};
  if (command.kind == Command::Kind::Go) {
    describe_selection(wrong, before);
  } else if (command.kind == Command::Kind::Choose) {
    wrong.what = msg("report.wrong.chose").with("answer", before.options[command.option].text);
  } else if (before.expects == Expects::OwnPit) {
    wrong.what = msg("report.wrong.sowed").with("pit", command.hole.pit().number);
  } else {
    wrong.what =
        msg("report.wrong.tapped").with("hole", hole_for_teacher(command.hole, before.bottom));
    // One pupil's earlier tries and hints are no part of this answer.
    wrong.board.path.clear();
    std::erase_if(wrong.board.highlights, [&](const Highlight& mark) {
      return mark.emphasis == Emphasis::Wrong && mark.hole != command.hole;
    });
  }
  return wrong;
}

void count_wrong_answer(Replay& replay, WrongAnswer wrong) {
  ++replay.mistakes;
  if (std::none_of(replay.wrong_answers.begin(), replay.wrong_answers.end(),
                   [&](const WrongAnswer& earlier) { return earlier.key == wrong.key; })) {
    replay.wrong_answers.push_back(std::move(wrong));
  }
}

/// Returns whether the visit solves the step.
bool replay_visit(Replay& replay, const ActivitySetup& setup, const Visit& visit, Budget budget) {
  std::unique_ptr<Activity> activity = make_activity(setup);
  for (const Command& command : visit) {
    if (activity->result() || is_cancelled(budget.cancel)) {
      break;
    }
    const StepView before = activity->view();
    if (!offers(before, command)) {
      continue;
    }
    if (command.kind == Command::Kind::Retry) {
      activity = make_activity(setup);
      continue;
    }
    const int mistakes = activity->mistakes();
    activity->handle(command);
    activity->poll();
    replay.hints += command.kind == Command::Kind::Hint ? 1 : 0;
    if (activity->mistakes() > mistakes) {
      count_wrong_answer(replay, wrong_answer_of(before, command, activity->view()));
    }
  }
  return activity->result() == Result::Solved;
}

}  // namespace

Replay replay_visits(const StepRef& ref, const StepPlan& plan, const std::vector<Visit>& visits,
                     Budget budget) {
  // A test's answers are replayed as practice too: the verdicts are the same, and come explained.
  InlineRunner at_once;
  const ActivitySetup setup{ref.lesson().steps[ref.step_index], plan, Style::Practice, &at_once,
                            budget.nodes};
  Replay replay{.grade = visits.empty() ? Grade::NotTried : Grade::NotSolved};
  for (const Visit& visit : visits) {
    if (replay_visit(replay, setup, visit, budget)) {
      const Grade unerring = replay.hints == 0 ? Grade::FirstTime : Grade::WithHints;
      replay.grade = replay.mistakes == 0 ? unerring : Grade::AfterMistakes;
      break;
    }
  }
  return replay;
}

}  // namespace mangala

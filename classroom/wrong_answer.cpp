#include "classroom/wrong_answer.hpp"

#include <algorithm>

#include "lesson/activity.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/select.hpp"
#include "mangala/notation.hpp"

namespace mangala {
namespace {

Message hole_for_teacher(Hole hole, Side learner) {
  const std::string owner = hole.side() == learner ? "own" : "other";
  return msg("report.hole." + owner + (hole.is_store() ? "-store" : "-pit"))
      .with("pit", hole.pit().number);
}

void name_mistake(WrongAnswer& wrong, const Judged& judged, const Question& question) {
  const Step& step = question.ref.step();
  const auto name = [&](Hole hole) {
    return hole_for_teacher(hole, question.plan.learner);
  };
  wrong.key = deed_text(judged.deed);
  if (const auto* const picked = std::get_if<Picked>(&judged.deed)) {
    const std::vector<Option> options = options_of(step, question.plan);
    wrong.what = msg("report.wrong.chose")
                     .with("answer", options[find_option(options, *picked).value()].view.text);
  } else if (const auto* const played = std::get_if<Played>(&judged.deed)) {
    const int pit = played->moves[judged.sound].number;
    wrong.key = to_string(wrong.board.position) + " " + std::to_string(pit);
    wrong.what = msg("report.wrong.sowed").with("pit", pit);
  } else if (const auto* const sown = std::get_if<Sown>(&judged.deed)) {
    wrong.key = std::to_string(judged.sound) + " " + to_string(sown->holes[judged.sound]);
    wrong.what = msg("report.wrong.tapped").with("hole", name(sown->holes[judged.sound]));
  } else if (std::holds_alternative<Placed>(judged.deed)) {
    wrong.what = msg("report.wrong.placed");
  } else {
    std::vector<Message> holes;
    for (const Hole hole : std::get<Pointed>(judged.deed).holes) {
      holes.push_back(name(hole));
    }
    wrong.what = step.is<SelectStep>()
                     ? msg("report.wrong.chose").with("answer", Message::listed(holes, "list.and"))
                     : msg("report.wrong.tapped").with("hole", holes.front());
  }
}

}  // namespace

std::vector<WrongAnswer> wrong_answers_in(const Attempt& attempt, const Question& question,
                                          const Topics& untaught, Budget budget) {
  InlineRunner at_once;
  const StepRef& ref = question.ref;
  std::vector<WrongAnswer> answers;
  for (const Judged& judged : attempt.deeds) {
    if (judged.verdict != Verdict::Wrong) {
      continue;
    }
    const std::unique_ptr<Activity> activity =
        make_activity({ref.lesson().steps[ref.step_index], question.plan, Style::Practice, &at_once,
                       budget.nodes, 0, untaught});
    activity->resume({.deeds = {judged}});
    activity->poll();
    const StepView view = activity->view();
    WrongAnswer wrong{.why = view.feedback, .board = view.boards.front(), .bottom = view.bottom};
    name_mistake(wrong, judged, question);
    wrong.key += question.version;
    const std::optional<Diagnosis> diagnosis =
        diagnose(ref.step(), question.plan, judged, untaught);
    wrong.cause = diagnosis && diagnosis->is_sure() ? diagnosis->cause() : nullptr;
    if (std::none_of(answers.begin(), answers.end(),
                     [&](const WrongAnswer& earlier) { return earlier.key == wrong.key; })) {
      answers.push_back(std::move(wrong));
    }
  }
  return answers;
}

}  // namespace mangala

#include "classroom/wrong_answer.hpp"

#include "base/mapped.hpp"
#include "lesson/activity.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/select.hpp"
#include "mangala/notation.hpp"
#include "rules/events.hpp"

namespace mangala {

Message hole_for_teacher(Hole hole, Side learner) {
  const std::string owner = hole.side() == learner ? "own" : "other";
  return msg("report.hole." + owner + (hole.is_store() ? "-store" : "-pit"))
      .with("pit", hole.pit().number);
}

Mistake name_mistake(const Judged& wrong, const Question& question) {
  const Step& step = question.ref.step();
  const StepPlan& plan = question.plan;
  const auto name = [&](Hole hole) {
    return hole_for_teacher(hole, plan.learner);
  };
  Mistake mistake{deed_text(wrong.deed)};
  if (const auto* const picked = std::get_if<Picked>(&wrong.deed)) {
    const std::vector<Option> options = options_of(step, plan);
    mistake.what = msg("report.wrong.chose")
                       .with("answer", options[find_option(options, *picked).value()].view.text);
  } else if (const auto* const played = std::get_if<Played>(&wrong.deed)) {
    const Move move = play_line(plan.rules, plan.start.value(), played->moves)[wrong.sound];
    mistake.key = to_string(move.before) + " " + std::to_string(move.pit.number);
    mistake.what = msg("report.wrong.sowed").with("pit", move.pit.number);
  } else if (const auto* const sown = std::get_if<Sown>(&wrong.deed)) {
    mistake.key = std::to_string(wrong.sound) + " " + to_string(sown->holes[wrong.sound]);
    mistake.what = msg("report.wrong.tapped").with("hole", name(sown->holes[wrong.sound]));
  } else if (std::holds_alternative<Placed>(wrong.deed)) {
    mistake.what = msg("report.wrong.placed");
  } else {
    const std::vector<Message> holes = mapped(std::get<Pointed>(wrong.deed).holes, name);
    mistake.what =
        step.is<SelectStep>()
            ? msg("report.wrong.chose").with("answer", Message::listed(holes, "list.and"))
            : msg("report.wrong.tapped").with("hole", holes.front());
  }
  mistake.key += question.id + question.version;
  return mistake;
}

WrongAnswer explain_mistake(const Judged& wrong, const Question& question, const Topics& untaught,
                            Budget budget) {
  InlineRunner at_once;
  const StepRef& ref = question.ref;
  const std::unique_ptr<Activity> activity =
      make_activity({ref.lesson().steps[ref.step_index], question.plan, Style::Practice, &at_once,
                     budget.nodes, 0, untaught});
  activity->resume({.deeds = {wrong}});
  activity->poll();
  const StepView view = activity->view();
  return {name_mistake(wrong, question), view.feedback, view.boards.front(), view.bottom};
}

}  // namespace mangala

#include "lesson/answer_words.hpp"

#include "explain/words.hpp"
#include "lesson/activity.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/wanted_board.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

std::unique_ptr<Activity> activity_to_read(const Question& question) {
  const StepRef& ref = question.ref;
  return make_activity({ref.lesson().steps[ref.step_index], question.plan});
}

std::vector<Message> names_of_holes(const std::vector<Hole>& holes, Side learner) {
  std::vector<Message> names;
  names.reserve(holes.size());
  for (const Hole hole : holes) {
    names.push_back(hole_name(hole, learner));
  }
  return names;
}

Message own_answer_words(const Question& question, const Deed& deed) {
  const StepPlan& plan = question.plan;
  if (const auto* const picked = std::get_if<Picked>(&deed)) {
    const std::vector<Option> options = options_of(question.ref.step(), plan);
    return options[find_option(options, *picked).value()].view.text;
  }
  if (const auto* const pointed = std::get_if<Pointed>(&deed)) {
    return Message::listed(names_of_holes(pointed->holes, plan.learner), "list.and");
  }
  if (const auto* const sown = std::get_if<Sown>(&deed)) {
    return Message::joined(names_of_holes(sown->holes, plan.learner), ", ");
  }
  if (const auto* const placed = std::get_if<Placed>(&deed)) {
    return describe_board(board_with(*placed, *plan.start).value());
  }
  return describe_line(play_line(plan.rules, *plan.start, std::get<Played>(deed).moves));
}

}  // namespace

Message describe_question(const Question& question) {
  const StepView view = activity_to_read(question)->view();
  if (!view.prompt.empty()) {
    return view.prompt;
  }
  return Message::joined({view.title, view.text}, " · ");
}

Message describe_key(const Question& question) {
  return activity_to_read(question)->answer();
}

Message describe_own_answer(const Question& question, const Deed& deed) {
  return msg("summary.yours").with("answer", own_answer_words(question, deed));
}

Message describe_line(std::vector<Move> line) {
  const Side learner = line.front().mover;
  while (line.back().mover != learner) {
    line.pop_back();
  }
  std::vector<Message> moves;
  moves.reserve(line.size());
  for (const Move& move : line) {
    moves.push_back(msg("line.move." + person(move.mover, learner)).with("pit", move.pit.number));
  }
  return Message::joined(std::move(moves), ", ");
}

}  // namespace mangala

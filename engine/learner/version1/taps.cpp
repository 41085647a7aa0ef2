#include "learner/version1/taps.hpp"

#include <algorithm>
#include <map>

#include "base/cancel.hpp"
#include "lesson/hidden_move.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/fields.hpp"
#include "rules/position.hpp"
#include "scene/offers.hpp"

namespace mangala::version1 {
namespace {

struct Reading {
  std::vector<Deed> deeds;
  /// A visit was recorded up to the tap that solved its step, and no further.
  bool ends_with_solution = false;
};

/// Version 1 named a choice by its place in a list that had no lures.
Command in_todays_list(Command command, const ActivitySetup& setup) {
  const std::vector<Option> options = command.kind == Command::Kind::Choose && setup.plan.playable
                                          ? options_of(*setup.step, setup.plan)
                                          : std::vector<Option>();
  for (std::size_t index = 0; index < options.size() && index <= command.option; ++index) {
    command.option += options[index].is_lure ? 1 : 0;
  }
  return command;
}

Reading play_through(const Visit& visit, const ActivitySetup& setup, Budget budget) {
  Reading reading;
  std::unique_ptr<Activity> activity = make_activity(setup);
  for (const Command& recorded : visit) {
    const Command command = in_todays_list(recorded, setup);
    if (activity->done() || is_cancelled(budget.cancel)) {
      return reading;
    }
    if (!offers(activity->view(), command)) {
      continue;
    }
    if (command.kind == Command::Kind::Retry) {
      activity = make_activity(setup);
      continue;
    }
    activity->handle(command);
    activity->poll();
    if (command.kind == Command::Kind::Hint) {
      reading.deeds.emplace_back(TookHint{});
    }
    for (Deed& deed : activity->take_deeds()) {
      reading.deeds.push_back(std::move(deed));
    }
  }
  reading.ends_with_solution = activity->done();
  return reading;
}

}  // namespace

Visit read_visit(const Value& value, std::size_t most_actions) {
  return value.list(most_actions, [](const Value& action) {
    const std::optional<Command> command = parse_command(action.keyword());
    if (!command) {
      action.refuse(msg("progress.unknown-action").with("found", action.quoted()));
    }
    return *command;
  });
}

std::string fingerprint_of(const Question& question) {
  const Step& step = question.ref.step();
  std::string key;
  if (const auto* const quiz = step.body.as<QuizStep>()) {
    for (const Choice& choice : quiz->choices) {
      key += choice.correct ? "1" : "0";
    }
  } else if (step.is<SelectStep>()) {
    for (const Hole hole : question.plan.answer) {
      key += to_string(hole) + " ";
    }
  } else {
    return question.id;
  }
  return id_when_asking(step, question.plan, key);
}

bool is_fingerprint_of(const std::string& print, const Question& question) {
  const Step& step = question.ref.step();
  if (has_move_to_hide(step)) {
    return print == question.id || is_id_in_other_copy(print, question);
  }
  if (!step.key_withheld || !question.plan.playable) {
    return print == fingerprint_of(question);
  }
  const auto* const quiz = step.body.as<QuizStep>();
  std::vector<Hole> holes = all_holes(question.plan.rules.pits);
  std::sort(holes.begin(), holes.end());
  const std::size_t parts = quiz != nullptr ? quiz->choices.size() : holes.size();
  for (std::size_t chosen = 1; chosen < std::size_t{1} << parts; ++chosen) {
    std::string key;
    for (std::size_t part = 0; part < parts; ++part) {
      const bool is_in = (chosen >> part) % 2 == 1;
      if (quiz != nullptr) {
        key += is_in ? "1" : "0";
      } else if (is_in) {
        key += to_string(holes[part]) + " ";
      }
    }
    if (print == id_when_asking(step, question.plan, key)) {
      return true;
    }
  }
  return false;
}

Answers under_todays_id(Answers answers, const Question& question) {
  std::map<std::string, bool> is_old_name;
  for (GivenAnswer& answer : answers) {
    if (answer.question == question.id || answer.place != question.ref.place()) {
      continue;
    }
    const auto [known, is_new] = is_old_name.try_emplace(answer.question);
    known->second = is_new ? is_fingerprint_of(answer.question, question) : known->second;
    answer.question = known->second ? question.id : answer.question;
  }
  return answers;
}

std::vector<Deed> deeds_of(const Visit& visit, const Question& question, Budget budget) {
  InlineRunner at_once;
  Step step = question.ref.step();
  ActivitySetup setup{step, question.plan, Style::Practice, &at_once, budget.nodes};
  const Reading as_it_stands = play_through(visit, setup, budget);
  auto* const task = step.body.as<TaskStep>();
  if (as_it_stands.ends_with_solution || task == nullptr || task->replies.empty()) {
    return as_it_stands.deeds;
  }
  // The opponent's moves were not recorded, and the author may have scripted them since.
  task->replies.clear();
  setup.step = step;
  const Reading unscripted = play_through(visit, setup, budget);
  return unscripted.ends_with_solution ? unscripted.deeds : as_it_stands.deeds;
}

}  // namespace mangala::version1

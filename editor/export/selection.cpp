#include "editor/export/selection.hpp"

#include <algorithm>
#include <utility>

#include "pack/check.hpp"
#include "pack/file.hpp"

namespace mangala::exports {
namespace {

Message refusal_listing(const Problems& errors) {
  std::vector<Message> lines{
      msg("export.refused").with("count", static_cast<std::int64_t>(errors.size()))};
  for (const Problem& error : errors) {
    lines.push_back(located(error));
  }
  return Message::joined(std::move(lines), "\n");
}

void forget_lesson(Problems& problems, std::size_t lesson) {
  const std::string inside = lesson_path(lesson) + "/";
  std::erase_if(problems,
                [&](const Problem& problem) { return (problem.path + "/").starts_with(inside); });
}

bool is_chosen(std::size_t index, const std::vector<std::size_t>& lessons) {
  return lessons.empty() || std::find(lessons.begin(), lessons.end(), index) != lessons.end();
}

}  // namespace

Refused::Refused(Problems found) : Error(refusal_listing(found)), errors(std::move(found)) {}

Message step_name(const Lesson& lesson, std::size_t step) {
  return msg("export.step")
      .with("lesson", title_of(lesson))
      .with("number", static_cast<std::int64_t>(step) + 1);
}

Pack with_lessons(Pack pack, const std::vector<std::size_t>& lessons) {
  const std::vector<Shared<Lesson>> all = std::exchange(pack.lessons, {});
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (is_chosen(index, lessons)) {
      pack.lessons.push_back(all[index]);
    }
  }
  return pack;
}

bool has_a_test(const Pack& pack, const std::vector<std::size_t>& lessons) {
  for (std::size_t index = 0; index < pack.lessons.size(); ++index) {
    if (pack.lessons[index]->mode == Mode::Test && is_chosen(index, lessons)) {
      return true;
    }
  }
  return false;
}

Selection select_lessons(const Pack& pack, const std::vector<std::size_t>& lessons,
                         const Control& control) {
  Selection selection{with_lessons(pack, lessons)};
  Problems problems = check_outline(pack);
  std::vector<std::size_t> chosen;
  for (std::size_t index = 0; index < pack.lessons.size(); ++index) {
    if (is_chosen(index, lessons)) {
      chosen.push_back(index);
    } else {
      forget_lesson(problems, index);
    }
  }

  Headway headway{Stage::Checking, 0, count_steps(selection.pack)};
  for (const std::size_t index : chosen) {
    const Lesson& lesson = *pack.lessons[index];
    const std::optional<RulesSpec> rules = lesson_rules(pack, lesson);
    std::vector<StepPlan>& plans = selection.plans.emplace_back();
    for (const Shared<Step>& step : lesson.steps) {
      const Handover previous = plans.empty() ? Handover() : plans.back().next;
      StepPlan plan = plan_step(*step, rules, previous, control.budget);
      check_picture(*step, plan.problems);
      append_under(problems, step_path(index, plans.size()), plan.problems);
      plans.push_back(std::move(plan));
      ++headway.done;
      control.reach(headway);
    }
  }

  Problems errors;
  for (Problem& problem : problems) {
    (problem.severity == Severity::Error ? errors : selection.warnings)
        .push_back(std::move(problem));
  }
  if (!errors.empty()) {
    throw Refused(std::move(errors));
  }
  if (headway.total == 0) {
    throw Error(msg("export.no-steps"));
  }
  return selection;
}

}  // namespace mangala::exports

#include "lesson/syllabus.hpp"

#include <algorithm>

#include "lesson/step_behaviour.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// A pack that has not come to a rule in this many steps is not going to teach it.
constexpr int most_steps_read = 300;
constexpr std::uint64_t nodes_for_a_step = 20'000;

bool is_for_beginners(const Pack& pack) {
  return std::any_of(pack.lessons.begin(), pack.lessons.end(), [](const Shared<Lesson>& lesson) {
    return std::any_of(lesson->steps.begin(), lesson->steps.end(),
                       [](const Shared<Step>& step) { return step->type().is_for_beginners; });
  });
}

Topics all_but(const std::vector<Rule>& known) {
  Topics topics;
  for (const Rule rule : rule_names.values()) {
    if (std::find(known.begin(), known.end(), rule) == known.end()) {
      topics.insert(topic_of(rule));
    }
  }
  return topics;
}

/// A castle that stands on the board bears on the sowing, though no rule fires.
Topics topics_shown(const Step& step, const StepPlan& plan) {
  Topics topics = plan.playable ? topics_of(step, plan) : Topics();
  if (plan.start &&
      castles_owned(*plan.start, Side::South) + castles_owned(*plan.start, Side::North) > 0) {
    topics.insert(Topic::Castle);
  }
  return topics;
}

}  // namespace

Syllabus::Syllabus(const Pack& pack) {
  Topics untaught = is_for_beginners(pack) ? all_but({}) : Topics();
  untaught_from_[{0, 0}] = untaught;
  int steps_read = 0;
  for (std::size_t number = 0; number < pack.lessons.size(); ++number) {
    const Lesson& lesson = *pack.lessons[number];
    if (lesson.known_rules) {
      untaught_from_[{number, 0}] = untaught = all_but(*lesson.known_rules);
    }
    StepPlan plan;
    for (std::size_t index = 0; index < lesson.steps.size() && !untaught.empty(); ++index) {
      if (++steps_read > most_steps_read) {
        untaught.clear();
      } else {
        const Step& step = *lesson.steps[index];
        plan = plan_step(step, lesson_rules(pack, lesson), plan.next, {nodes_for_a_step});
        for (const Topic topic : topics_shown(step, plan)) {
          untaught.erase(topic);
        }
      }
      untaught_from_[{number, index}] = untaught;
    }
  }
}

const Topics& Syllabus::untaught_at(const StepRef& step) const {
  return std::prev(untaught_from_.upper_bound({step.lesson_index, step.step_index}))->second;
}

}  // namespace mangala

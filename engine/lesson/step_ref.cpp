#include "lesson/step_ref.hpp"

#include <algorithm>

namespace mangala {

StepRef StepRef::with_step(Step other) const {
  Lesson changed = lesson();
  changed.steps[step_index] = std::move(other);
  Pack copy = *pack;
  copy.lessons[lesson_index] = std::move(changed);
  return {std::move(copy), lesson_index, step_index};
}

bool has_points(const Lesson& lesson) {
  return std::any_of(lesson.steps.begin(), lesson.steps.end(), [](const Shared<Step>& step) {
    return step->type().is_question && step->points != 1;
  });
}

std::vector<StepRef> steps_of(const Shared<Pack>& pack, std::size_t lesson_index) {
  std::vector<StepRef> steps;
  for (std::size_t index = 0; index < pack->lessons[lesson_index]->steps.size(); ++index) {
    steps.push_back({pack, lesson_index, index});
  }
  return steps;
}

std::vector<StepRef> all_steps_of(const Shared<Pack>& pack) {
  std::vector<StepRef> steps;
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    const std::vector<StepRef> more = steps_of(pack, lesson);
    steps.insert(steps.end(), more.begin(), more.end());
  }
  return steps;
}

std::optional<StepRef> find_step(const Shared<Pack>& pack, const std::string& address) {
  const std::size_t slash = address.find('/');
  const std::optional<std::size_t> lesson = find_by_id(pack->lessons, address.substr(0, slash));
  if (!lesson || pack->lessons[*lesson]->steps.empty()) {
    return std::nullopt;
  }
  const std::optional<std::size_t> step =
      slash == std::string::npos
          ? 0
          : find_by_id(pack->lessons[*lesson]->steps, address.substr(slash + 1));
  return step ? std::optional(StepRef{pack, *lesson, *step}) : std::nullopt;
}

}  // namespace mangala

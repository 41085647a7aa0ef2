#include "pack/check.hpp"

#include <map>

#include "pack/file.hpp"
#include "pack/giveaways.hpp"
#include "pack/limits.hpp"
#include "pack/plan.hpp"

namespace mangala {
namespace {

template <typename Item>
Problems duplicate_ids(const std::vector<Shared<Item>>& items, const char* message_key) {
  Problems problems;
  std::map<std::string_view, std::size_t> first_use;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const std::string& id = items[index]->id;
    const auto [first, is_new] = first_use.emplace(id, index);
    if (!is_new && !id.empty()) {
      problems.push_back(
          {Severity::Error, "/" + std::to_string(index) + "/id",
           msg(message_key).with("id", id).with("first", static_cast<int>(first->second) + 1)});
    }
  }
  return problems;
}

/// The problems past the limit of those that are listed.
struct Untold {
  std::int64_t count = 0;
  Severity worst = Severity::Warning;

  void take_surplus(Problems& problems) {
    for (; problems.size() > limits::problems_told; problems.pop_back()) {
      ++count;
      worst = problems.back().severity == Severity::Error ? Severity::Error : worst;
    }
  }
};

}  // namespace

std::string lesson_path(std::size_t lesson) {
  return "/lessons/" + std::to_string(lesson);
}

std::string step_path(std::size_t lesson, std::size_t step) {
  return lesson_path(lesson) + "/steps/" + std::to_string(step);
}

Problems check_outline(const Pack& pack) {
  Problems problems = form_problems(pack);
  if (pack.lessons.empty() && !pack.kept.has("lessons")) {
    problems.push_back({Severity::Warning, "/lessons", msg("check.no-lessons")});
  }
  append_under(problems, "/lessons", duplicate_ids(pack.lessons, "check.duplicate-lesson"));
  for (std::size_t index = 0; index < pack.lessons.size(); ++index) {
    const Lesson& lesson = *pack.lessons[index];
    const std::string path = lesson_path(index);
    append_under(problems, path, form_problems(lesson));
    if (lesson.steps.empty() && !lesson.kept.has("steps") && lesson.kept.whole_json.empty()) {
      problems.push_back({Severity::Warning, path + "/steps", msg("check.no-steps")});
    }
    append_under(problems, path + "/steps", duplicate_ids(lesson.steps, "check.duplicate-step"));
  }
  return problems;
}

void check_picture(const Step& step, Problems& problems) {
  if (step.picture && !step.picture->image.empty() &&
      !is_whole_image(step.picture->image.bytes())) {
    problems.push_back({Severity::Error, "/picture/data", msg("picture.broken")});
  }
}

Problems check(const Pack& pack, Budget budget, const CheckProgress& progress) {
  const std::size_t total = count_steps(pack);
  Untold untold;
  Problems problems = check_outline(pack);
  untold.take_surplus(problems);
  std::size_t done = 0;
  for (std::size_t index = 0; index < pack.lessons.size(); ++index) {
    const Lesson& lesson = *pack.lessons[index];
    const std::optional<RulesSpec> rules = lesson_rules(pack, lesson);
    Handover handover;
    GiveawayFinder giveaways(lesson);
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
      StepPlan plan = plan_step(*lesson.steps[step], rules, handover, budget);
      handover = plan.next;
      if (std::optional<Problem> warning = giveaways.look_at(step, *lesson.steps[step], plan)) {
        plan.problems.push_back(std::move(*warning));
      }
      check_picture(*lesson.steps[step], plan.problems);
      append_under(problems, step_path(index, step), std::move(plan.problems));
      untold.take_surplus(problems);
      if (progress) {
        progress(++done, total);
      }
    }
  }
  if (untold.count > 0) {
    problems.push_back({untold.worst, "", msg("check.more-problems").with("count", untold.count)});
  }
  return problems;
}

Problems check_file(std::string_view bytes, Budget budget, const CheckProgress& progress) {
  PackFile file = parse_pack(bytes);
  if (file.pack) {
    append_under(file.refusals, "", check(*file.pack, budget, progress));
  }
  return std::move(file.refusals);
}

}  // namespace mangala

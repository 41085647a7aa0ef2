#include "learner/standings.hpp"

#include <algorithm>

namespace mangala {
namespace {

bool is_done(const StepRecord& record, const Lesson& lesson) {
  return lesson.mode == Mode::Test ? record.test_result.has_value() : record.done;
}

int stars_for(int right, int scored) {
  if (10 * right >= 9 * scored) {
    return most_stars;
  }
  return 10 * right >= 6 * scored ? 2 : 1;
}

}  // namespace

Standings lesson_standings(const Progress& progress, const Shared<Pack>& pack, std::size_t lesson) {
  Standings standings;
  for (const StepRef& step : steps_of(pack, lesson)) {
    const StepRecord record = progress.of(step);
    const bool right = step.lesson().mode == Mode::Test ? record.test_result == Result::Solved
                                                        : record.ever_right_first_time;
    ++standings.total;
    standings.done += is_done(record, step.lesson()) ? 1 : 0;
    standings.scored += record.scored ? 1 : 0;
    standings.right += record.scored && right ? 1 : 0;
  }
  if (standings.total > 0 && standings.finished()) {
    standings.stars = stars_for(standings.right, standings.scored);
  }
  return standings;
}

Standings pack_standings(const Progress& progress, const Shared<Pack>& pack) {
  Standings sum;
  for (std::size_t index = 0; index < pack->lessons.size(); ++index) {
    const Standings lesson = lesson_standings(progress, pack, index);
    sum.done += lesson.done;
    sum.total += lesson.total;
    sum.scored += lesson.scored;
    sum.right += lesson.right;
    sum.stars += lesson.stars;
  }
  return sum;
}

std::vector<StepRef> steps_to_do(const Progress& progress, const Shared<Pack>& pack,
                                 std::size_t lesson) {
  std::vector<StepRef> steps = steps_of(pack, lesson);
  std::erase_if(steps,
                [&](const StepRef& step) { return is_done(progress.of(step), step.lesson()); });
  return steps;
}

std::optional<StepRef> where_to_continue(const Progress& progress,
                                         const std::vector<Shared<Pack>>& packs) {
  const std::vector<Attempt>& attempts = progress.attempts();
  const auto last = std::find_if(attempts.rbegin(), attempts.rend(), [&](const Attempt& attempt) {
    return find_by_id(packs, attempt.pack).has_value();
  });
  const Attempt latest = last == attempts.rend() ? Attempt() : *last;
  const std::size_t first_pack = find_by_id(packs, latest.pack).value_or(0);
  for (std::size_t offset = 0; offset < packs.size(); ++offset) {
    const Shared<Pack>& pack = packs[(first_pack + offset) % packs.size()];
    const std::size_t count = pack->lessons.size();
    const std::size_t first =
        pack->id == latest.pack ? find_by_id(pack->lessons, latest.lesson).value_or(0) : 0;
    for (std::size_t later = 0; later < count; ++later) {
      const std::vector<StepRef> steps = steps_to_do(progress, pack, (first + later) % count);
      if (!steps.empty()) {
        return steps.front();
      }
    }
  }
  return std::nullopt;
}

std::vector<StepRef> steps_to_review(const Progress& progress,
                                     const std::vector<Shared<Pack>>& packs) {
  std::vector<StepRef> missed;
  for (const Shared<Pack>& pack : packs) {
    for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
      if (pack->lessons[lesson]->mode == Mode::Test &&
          !steps_to_do(progress, pack, lesson).empty()) {
        continue;
      }
      const std::vector<StepRef> steps = steps_of(pack, lesson);
      std::copy_if(steps.begin(), steps.end(), std::back_inserter(missed),
                   [&](const StepRef& step) { return progress.of(step).missed; });
    }
  }
  return missed;
}

}  // namespace mangala

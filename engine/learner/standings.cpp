#include "learner/standings.hpp"

#include <algorithm>
#include <functional>

namespace mangala {
namespace {

/// Playing a step again can earn a star, but a test is taken once.
bool earns_star(const Grading& grading, const Lesson& lesson) {
  return lesson.mode == Mode::Test ? grading.counted.flawless()
                                   : std::any_of(grading.attempts.begin(), grading.attempts.end(),
                                                 std::mem_fn(&Attempt::flawless));
}

bool is_missed(const Grading& grading) {
  const auto latest = std::find_if(grading.attempts.rbegin(), grading.attempts.rend(),
                                   std::mem_fn(&Attempt::tells));
  return grading.is_marked && latest != grading.attempts.rend() && !latest->flawless();
}

int stars_for(int right, int scored) {
  if (10 * right >= 9 * scored) {
    return most_stars;
  }
  return 10 * right >= 6 * scored ? 2 : 1;
}

}  // namespace

Message Standings::headline() const {
  if (!finished()) {
    return msg(total - done <= 2 && done > total - done ? "summary.nearly" : "summary.unfinished");
  }
  return stars_to_earn == 0 || is_test
             ? msg("summary.test")
             : msg("summary.stars." + std::to_string(scored == 0 ? 1 : stars));
}

Message Standings::score(bool is_to_hand_in) const {
  if (!finished()) {
    return msg("summary.left").with("count", total - done);
  }
  if (stars_to_earn == 0) {
    return msg("summary.test-text");
  }
  if (scored == 0) {
    return {};
  }
  const Message worth =
      msg("summary.points").with("points", points).with("possible", points_possible);
  return Message::joined({msg(is_test ? "summary.test-score" : "summary.score")
                              .with("right", right)
                              .with("count", scored),
                          points_possible > 0 ? worth : Message(),
                          is_test && is_to_hand_in ? msg("summary.test-hand-in") : Message()});
}

Message Standings::advice() const {
  return is_poor() && stars <= 1 && !is_test ? msg("summary.encouragement") : Message();
}

Standings lesson_standings(const Progress& progress, const Shared<Pack>& pack, std::size_t lesson) {
  const Lesson& own = *pack->lessons[lesson];
  Standings standings{.is_test = own.mode == Mode::Test};
  int earning = 0;
  const bool shows_points = has_points(own);
  for (const StepRef& step : steps_of(pack, lesson)) {
    const Grading& grading = progress.of(step);
    ++standings.total;
    standings.done += grading.counted.finished ? 1 : 0;
    const int points = shows_points ? step.step().points : 0;
    if (grading.is_marked && !grading.attempts.empty()) {
      ++standings.scored;
      standings.points_possible += points;
    }
    if (grading.grade == Grade::FirstTime) {
      ++standings.right;
      standings.points += points;
    }
    earning += earns_star(grading, own) ? 1 : 0;
  }
  standings.stars_to_earn =
      may_show(Secret::Verdict, *pack, own, Viewer::FinishedPupil) ? most_stars : 0;
  if (!may_show(Secret::Verdict, *pack, own, standings.viewer())) {
    standings.scored = 0;
    standings.right = 0;
    standings.points_possible = 0;
    standings.points = 0;
  } else if (standings.total > 0 && standings.finished()) {
    standings.stars = stars_for(earning, standings.scored);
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
    sum.stars_to_earn += lesson.stars_to_earn;
  }
  return sum;
}

std::vector<StepRef> steps_to_do(const Progress& progress, const Shared<Pack>& pack,
                                 std::size_t lesson) {
  std::vector<StepRef> steps = steps_of(pack, lesson);
  std::erase_if(steps, [&](const StepRef& step) { return progress.is_done(step); });
  return steps;
}

std::optional<StepRef> where_to_continue(const Progress& progress,
                                         const std::vector<Shared<Pack>>& packs) {
  std::size_t first_pack = 0;
  GivenAnswer latest;
  for (std::size_t index = 0; index < packs.size(); ++index) {
    if (const auto answer = progress.latest_in(*packs[index]);
        answer && answer->time > latest.time) {
      first_pack = index;
      latest = *answer;
    }
  }
  for (std::size_t offset = 0; offset < packs.size(); ++offset) {
    const Shared<Pack>& pack = packs[(first_pack + offset) % packs.size()];
    const std::size_t count = pack->lessons.size();
    const std::size_t first =
        offset == 0 ? find_by_id(pack->lessons, latest.lesson()).value_or(0) : 0;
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
      const Viewer viewer = lesson_standings(progress, pack, lesson).viewer();
      if (!may_show(Secret::Verdict, *pack, *pack->lessons[lesson], viewer)) {
        continue;
      }
      const std::vector<StepRef> steps = steps_of(pack, lesson);
      std::copy_if(steps.begin(), steps.end(), std::back_inserter(missed),
                   [&](const StepRef& step) { return is_missed(progress.of(step)); });
    }
  }
  return missed;
}

}  // namespace mangala

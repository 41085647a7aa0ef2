#include "classroom/term/habits.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/mapped.hpp"
#include "classroom/history.hpp"

namespace mangala {
namespace {

constexpr int fewest_times = 3;
/// One answer may rule a habit out by luck, or because a second mistake undid the first.
constexpr int answers_that_mend = 2;

std::vector<Habit> worst_first(const std::map<const Misconception*, Habit>& found) {
  std::vector<Habit> habits = mapped(found, [](const auto& each) { return each.second; });
  std::stable_sort(habits.begin(), habits.end(),
                   [](const Habit& one, const Habit& other) { return one.times > other.times; });
  return habits;
}

}  // namespace

void find_habits(PupilTerm& pupil, const std::vector<const SheetRow*>& rows) {
  std::vector<std::pair<const Marked*, std::size_t>> tried;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    for (std::size_t each = 0; rows[index] != nullptr && each < rows[index]->marks.size(); ++each) {
      if (const Marked& marked = rows[index]->marks[each]; marked.is_tried()) {
        tried.emplace_back(&marked, index);
      }
    }
  }
  std::stable_sort(tried.begin(), tried.end(), [](const auto& one, const auto& other) {
    return one.first->time < other.first->time;
  });
  std::map<const Misconception*, Habit> found;
  std::map<const Marked*, const Misconception*> causes;
  std::map<const Misconception*, int> ruled_out_since;
  for (const Clue& clue : clues_in(mapped(tried, [](const auto& each) { return each.first; }))) {
    for (const Misconception* const each : clue.seen->ruled_out) {
      if (found.contains(each) && ++ruled_out_since[each] >= answers_that_mend) {
        found[each].pupils_still = 0;
      }
    }
    if (clue.cause != nullptr && clue.attempt == &clue.marked->attempts.front()) {
      found[clue.cause] = {clue.cause, clue.seen->rules, found[clue.cause].times + 1, 1, 1};
      causes[clue.marked] = clue.cause;
      ruled_out_since[clue.cause] = 0;
    }
  }
  std::erase_if(found, [](const auto& each) { return each.second.times < fewest_times; });
  std::erase_if(causes, [&](const auto& each) { return !found.contains(each.second); });
  pupil.habits = worst_first(found);
  pupil.tried = mapped(tried, [&](const auto& each) {
    const auto cause = causes.find(each.first);
    return TriedQuestion{each.first->known->shared(), each.second, each.first->grade,
                         cause == causes.end() ? nullptr : cause->second};
  });
}

std::vector<Habit> habits_of_class(const std::vector<PupilTerm>& pupils) {
  std::map<const Misconception*, Habit> found;
  for (const PupilTerm& pupil : pupils) {
    for (const Habit& own : pupil.habits) {
      Habit& habit = found[own.misconception];
      habit = {own.misconception, own.rules, habit.times + own.times, habit.pupils + 1,
               habit.pupils_still + own.pupils_still};
    }
  }
  std::vector<Habit> habits = worst_first(found);
  std::stable_sort(habits.begin(), habits.end(), [](const Habit& one, const Habit& other) {
    return std::tie(one.pupils_still, one.pupils) > std::tie(other.pupils_still, other.pupils);
  });
  return habits;
}

Message habit_name(const Misconception& misconception) {
  return msg("habit." + std::string(misconception.name));
}

Message describe_habit(const Habit& habit) {
  return msg("term.habit")
      .with("habit", habit_name(*habit.misconception))
      .with("times", habit.times);
}

Message describe_class_habit(const Habit& habit) {
  return msg("term.class-habit")
      .with("habit", habit_name(*habit.misconception))
      .with("pupils", habit.pupils);
}

}  // namespace mangala

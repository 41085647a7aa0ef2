#include "learner/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/dice.hpp"
#include "base/stable_hash.hpp"
#include "learner/library.hpp"
#include "learner/trainer_fresh.hpp"
#include "lesson/disclosure.hpp"
#include "pack/limits.hpp"

namespace mangala {
namespace {

constexpr double easiest_rating = 600;
constexpr double rating_per_level = 300;
constexpr double lowest_rating = 100;
/// A learner who is this far above a puzzle solves it two times in three.
constexpr double comfortable_lead = 120;
constexpr int unmarked_difficulty = 2;

/// The Elo update. The first puzzles move the rating fast, so that it soon finds its place.
double updated(double rating, int difficulty, bool solved, int rated_before) {
  const double puzzle = easiest_rating + rating_per_level * (difficulty - 1);
  const double expected = 1 / (1 + std::pow(10.0, (puzzle - rating) / 400));
  const double weight = std::max(60, 120 - 2 * rated_before);
  return std::max(lowest_rating, rating + weight * ((solved ? 1 : 0) - expected));
}

void add_puzzles(const Shared<Pack>& pack, std::size_t lesson,
                 std::vector<TrainingPuzzle>& puzzles) {
  const std::optional<RulesSpec> rules = lesson_rules(*pack, *pack->lessons[lesson]);
  if (!rules || !may_show(Secret::Verdict, *pack, *pack->lessons[lesson], Viewer::Pupil)) {
    return;
  }
  for (const StepRef& ref : steps_of(pack, lesson)) {
    TrainingPuzzle puzzle{ref, ref.step().rules.value_or(*rules)};
    if (puzzle.task().goal) {
      const int difficulty = puzzle.task().difficulty.value_or(unmarked_difficulty);
      puzzle.difficulty = std::clamp(difficulty, 1, limits::difficulty);
      puzzles.push_back(std::move(puzzle));
    }
  }
}

}  // namespace

std::string set_key(const StepRef& puzzle) {
  if (puzzle.pack->id == fresh_pack_id) {
    return puzzle.lesson().id;
  }
  return stable_hash(puzzle.pack->id + "/" + puzzle.lesson().id);
}

bool TrainingPuzzle::has(PuzzleTheme theme) const {
  const std::vector<std::string>& themes = task().themes;
  return std::find(themes.begin(), themes.end(), puzzle_theme_names.of(theme)) != themes.end();
}

Trainer::Trainer(const std::vector<Shared<Pack>>& packs, const Progress& progress) {
  if (!packs.empty() && !packs.front()->lessons.empty()) {
    first_rules_ =
        lesson_rules(*packs.front(), *packs.front()->lessons.front()).value_or(RulesSpec());
  }
  for (const Shared<Pack>& pack : packs) {
    const std::size_t sets = is_puzzle_set(*pack) ? pack->lessons.size() : 0;
    for (std::size_t lesson = 0; lesson < sets; ++lesson) {
      add_puzzles(pack, lesson, puzzles_);
    }
  }
  std::multimap<std::int64_t, std::pair<const Attempt*, TrainingPuzzle*>> by_time;
  for (TrainingPuzzle& puzzle : puzzles_) {
    const Grading& grading = progress.of(puzzle.ref);
    puzzle.seen = !grading.is_marked && grading.counted.finished;
    for (const Attempt& attempt : grading.attempts) {
      if (grading.is_marked && attempt.tells()) {
        by_time.emplace(attempt.began, std::pair(&attempt, &puzzle));
      }
    }
  }
  for (const auto& each : by_time) {
    take_in(*each.second.first, *each.second.second);
  }
}

void Trainer::take_in(const Attempt& attempt, TrainingPuzzle& puzzle) {
  const bool was_seen = std::exchange(puzzle.seen, true);
  if (!was_seen) {
    rating_ = updated(rating_, puzzle.difficulty, attempt.flawless(), rated_++);
    if (!find_by_id(rated_packs_, puzzle.ref.pack->id)) {
      rated_packs_.push_back(puzzle.ref.pack);
    }
  }
  puzzle.miss.reset();
  if (!attempt.flawless()) {
    puzzle.miss = TrainingPuzzle::Miss{attempt.began, attempts_};
  }
  last_was_a_return_ = was_seen;
  ++attempts_;
}

int Trainer::rating() const {
  return static_cast<int>(std::lround(rating_));
}

int Trainer::level() const {
  const double steps = (rating_ - comfortable_lead - easiest_rating) / rating_per_level;
  return std::clamp(1 + static_cast<int>(std::lround(steps)), 1, limits::difficulty);
}

std::vector<const TrainingPuzzle*> Trainer::puzzles_in(const TrainingFocus& focus) const {
  const RuleSet rules = focus.rules.rule_set();
  std::vector<const TrainingPuzzle*> matching;
  for (const TrainingPuzzle& puzzle : puzzles_) {
    if (puzzle.rules.rule_set() == rules && (!focus.theme || puzzle.has(*focus.theme)) &&
        (focus.set.empty() || set_key(puzzle.ref) == focus.set)) {
      matching.push_back(&puzzle);
    }
  }
  return matching;
}

std::vector<RulesSpec> Trainer::rule_sets() const {
  std::vector<RulesSpec> specs{first_rules_};
  for (const TrainingPuzzle& puzzle : puzzles_) {
    const RuleSet rules = puzzle.rules.rule_set();
    if (std::none_of(specs.begin(), specs.end(),
                     [&](const RulesSpec& spec) { return spec.rule_set() == rules; })) {
      specs.push_back(puzzle.rules);
    }
  }
  return specs;
}

bool Trainer::is_due(const TrainingPuzzle& puzzle, std::int64_t now) const {
  return puzzle.miss && (attempts_ - puzzle.miss->attempts_before > puzzles_before_a_return ||
                         now - puzzle.miss->time >= sitting_milliseconds);
}

const TrainingPuzzle* Trainer::next(const TrainingFocus& focus, std::int64_t now,
                                    std::uint64_t seed, const std::set<std::string>& passed) const {
  const TrainingPuzzle* due = nullptr;
  std::vector<const TrainingPuzzle*> unseen;
  for (const TrainingPuzzle* puzzle : puzzles_in(focus)) {
    if (passed.contains(puzzle->ref.step().id) ||
        (focus.set.empty() && !is_within_reach(*puzzle))) {
      continue;
    }
    if (is_due(*puzzle, now) &&
        (due == nullptr || puzzle->miss->attempts_before < due->miss->attempts_before)) {
      due = puzzle;
    }
    if (!puzzle->seen) {
      unseen.push_back(puzzle);
    }
  }
  // Returns alternate with new puzzles, so that a bad day does not come back all at once.
  if (due != nullptr && !last_was_a_return_) {
    return due;
  }

  const auto distance = [wanted = level()](const TrainingPuzzle* puzzle) {
    return std::abs(puzzle->difficulty - wanted);
  };
  int least = focus.is_mixed() ? 1 : limits::difficulty;
  for (const TrainingPuzzle* puzzle : unseen) {
    least = std::min(least, distance(puzzle));
  }
  std::erase_if(unseen, [&](const TrainingPuzzle* puzzle) { return distance(puzzle) > least; });
  if (unseen.empty()) {
    return nullptr;
  }
  if (!focus.set.empty()) {
    return unseen.front();
  }
  const int choice = SeededDice(seed).below(static_cast<int>(unseen.size()));
  return unseen[static_cast<std::size_t>(choice)];
}

}  // namespace mangala

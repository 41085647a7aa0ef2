#include "learner/trainer_fresh.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "compose/sets.hpp"
#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "pack/limits.hpp"

namespace mangala {
namespace {

constexpr int fresh_count = 3;
constexpr int least_stones = 8;
/// About a second of searching, since a learner is waiting.
constexpr std::uint64_t effort = 6'000'000;

/// Asks for whatever all the puzzles of a set have in common.
void model_on(const std::vector<const TrainingPuzzle*>& set, PuzzleRequest& request) {
  const auto all = [&](const auto& test) {
    return std::all_of(set.begin(), set.end(),
                       [&](const TrainingPuzzle* puzzle) { return test(*puzzle); });
  };
  const TrainingPuzzle& first = *set.front();
  const Goal& goal = first.task().goal->goal;
  if (can_compose(goal.type)) {
    request.goal = goal.type;
  }
  if (goal.moves && all([&](const TrainingPuzzle& puzzle) {
        return puzzle.task().goal->goal.moves == goal.moves;
      })) {
    request.moves = std::clamp(*goal.moves, 1, longest_puzzle);
  }
  if (all([&](const TrainingPuzzle& puzzle) { return puzzle.difficulty == first.difficulty; })) {
    request.difficulty = first.difficulty;
  }
  // A set may share a common theme by chance, so the rarer ones, which come later, prevail.
  for (const PuzzleTheme theme : puzzle_theme_names.values()) {
    if (all([theme](const TrainingPuzzle& puzzle) { return puzzle.has(theme); })) {
      request.theme = theme;
    }
  }
}

/// A win, unless the theme is known only from other goals, as a castle is in Togyzqumalaq.
GoalType goal_with_theme(const std::vector<const TrainingPuzzle*>& known) {
  GoalType goal = GoalType::Win;
  for (const TrainingPuzzle* puzzle : known) {
    const GoalType its = puzzle->task().goal->goal.type;
    if (its == GoalType::Win) {
      return its;
    }
    goal = can_compose(its) ? its : goal;
  }
  return goal;
}

std::set<std::string> known_patterns(const Trainer& trainer, const RulesSpec& rules) {
  std::set<std::string> patterns;
  for (const TrainingPuzzle* puzzle : trainer.puzzles_in({rules})) {
    try {
      const std::string text = puzzle->ref.step().position.value_or("start");
      patterns.insert(pit_pattern(parse_position(text, rules.rule_set())));
    } catch (const Error&) {
      // A position that cannot be read cannot be composed again either.
    }
  }
  return patterns;
}

std::string focus_key(const TrainingFocus& focus) {
  std::string essence = focus.theme ? puzzle_theme_names.of(*focus.theme) : "mixed";
  essence += rules_key(focus.rules.rule_set(), " ");
  return stable_hash(essence);
}

}  // namespace

FreshOrder order_fresh_puzzles(const Trainer& trainer, const TrainingFocus& focus,
                               std::uint64_t seed) {
  FreshOrder order{.request = {.rules = focus.rules,
                               .theme = focus.theme,
                               .least_stones = least_stones,
                               .count = fresh_count,
                               .seed = seed,
                               .holds_out_for_sharp = true,
                               .effort = effort},
                   .patterns_in_use = known_patterns(trainer, focus.rules)};
  const std::vector<const TrainingPuzzle*> known = trainer.puzzles_in(focus);
  Message subject = focus.theme ? theme_name(*focus.theme) : msg("trainer.mixed");
  if (focus.set.empty() || known.empty()) {
    order.request.difficulty = trainer.level();
    order.request.goal = focus.theme ? goal_with_theme(known) : GoalType::Win;
  } else {
    model_on(known, order.request);
    subject = title_of(known.front()->ref.lesson());
  }
  order.lesson_id = focus.set.empty() ? focus_key(focus) : focus.set;
  order.title = Message::joined(
      {focus.rules.display_name(), in_terms_of(focus.rules.rule_set(), subject)}, ": ");
  return order;
}

Lesson compose_fresh_puzzles(FreshOrder order, ComposeOptions options) {
  options.patterns_in_use = std::move(order.patterns_in_use);
  Composition composition = compose(order.request, options);
  if (const std::optional<int> wanted = order.request.difficulty) {
    for (const int beside : {*wanted - 1, *wanted + 1}) {
      if (composition.puzzles.empty() && beside >= 1 && beside <= limits::difficulty) {
        order.request.difficulty = beside;
        composition = compose(order.request, options);
      }
    }
  }
  Lesson lesson = puzzle_lesson(order.request, composition.puzzles);
  lesson.id = order.lesson_id;
  lesson.title = in_every_language(order.title);
  lesson.rules = order.request.rules;
  return lesson;
}

Pack with_fresh_puzzles(const std::vector<Shared<Pack>>& packs, const Lesson& fresh) {
  Pack pack{.id = std::string(fresh_pack_id),
            .title = in_every_language(msg("trainer.fresh")),
            .description = in_every_language(msg("trainer.fresh.about"))};
  if (const std::optional<std::size_t> index = find_by_id(packs, fresh_pack_id)) {
    pack = *packs[*index];
  }
  const std::optional<std::size_t> index = find_by_id(pack.lessons, fresh.id);
  if (!index) {
    pack.lessons.emplace_back(fresh);
    return pack;
  }
  Lesson lesson = *pack.lessons[*index];
  lesson.steps.insert(lesson.steps.end(), fresh.steps.begin(), fresh.steps.end());
  if (lesson.steps.size() > limits::steps_in_lesson) {
    lesson.steps.erase(lesson.steps.begin(), lesson.steps.end() - limits::steps_in_lesson);
  }
  pack.lessons[*index] = std::move(lesson);
  return pack;
}

}  // namespace mangala

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "compose/themes.hpp"
#include "learner/progress.hpp"
#include "lesson/steps/task.hpp"

namespace mangala {

inline constexpr int first_rating = 700;
/// A missed puzzle returns after this many others, or else in a later sitting.
inline constexpr std::size_t puzzles_before_a_return = 5;
inline constexpr std::int64_t sitting_milliseconds = std::int64_t{60} * 60 * 1000;

/// What to practise: one set, one theme, or else any puzzle under the rules.
struct TrainingFocus {
  RulesSpec rules;
  std::optional<PuzzleTheme> theme;
  /// A set's `set_key`; empty for none.
  std::string set;

  [[nodiscard]] bool is_mixed() const { return !theme && set.empty(); }
};

/// Names the set that a puzzle belongs to. Fresh puzzles belong to the set they were modelled on.
std::string set_key(const StepRef& puzzle);

struct TrainingPuzzle {
  StepRef ref;
  RulesSpec rules;
  int difficulty = 1;
  bool seen = false;
  /// Set while the latest attempt is a miss: when it began, and the count of attempts before it.
  struct Miss {
    std::int64_t time = 0;
    std::size_t attempts_before = 0;
  };
  std::optional<Miss> miss;

  [[nodiscard]] const TaskStep& task() const { return ref.step().body.get<TaskStep>(); }
  [[nodiscard]] bool has(PuzzleTheme theme) const;
};

/// The puzzles of a library, and what a learner's attempts say of them. It keeps no file of its
/// own: make a new one whenever the packs or the progress have changed.
class Trainer {
 public:
  Trainer(const std::vector<Shared<Pack>>& packs, const Progress& progress);

  /// Only the first attempt at each puzzle moves it.
  [[nodiscard]] int rating() const;
  [[nodiscard]] int rated_puzzles() const { return rated_; }
  /// The packs that hold those puzzles.
  [[nodiscard]] const std::vector<Shared<Pack>>& rated_packs() const { return rated_packs_; }
  /// The difficulty at which this learner should solve about two puzzles in three.
  [[nodiscard]] int level() const;
  /// No other puzzle is set, unless the learner has chosen its set.
  [[nodiscard]] bool is_within_reach(const TrainingPuzzle& puzzle) const {
    return puzzle.difficulty <= level() + 1;
  }

  [[nodiscard]] const std::vector<TrainingPuzzle>& puzzles() const { return puzzles_; }
  [[nodiscard]] std::vector<const TrainingPuzzle*> puzzles_in(const TrainingFocus& focus) const;
  /// The rules of the first pack and then those of the puzzles, each once.
  [[nodiscard]] std::vector<RulesSpec> rule_sets() const;

  /// A missed puzzle whose time has come, or else an unseen one that suits the learner. Empty
  /// when the library has run out. `passed` holds the ids of steps not to offer.
  [[nodiscard]] const TrainingPuzzle* next(const TrainingFocus& focus, std::int64_t now,
                                           std::uint64_t seed,
                                           const std::set<std::string>& passed = {}) const;

 private:
  void take_in(const Attempt& attempt, TrainingPuzzle& puzzle);
  [[nodiscard]] bool is_due(const TrainingPuzzle& puzzle, std::int64_t now) const;

  RulesSpec first_rules_;
  std::vector<TrainingPuzzle> puzzles_;
  double rating_ = first_rating;
  int rated_ = 0;
  std::vector<Shared<Pack>> rated_packs_;
  std::size_t attempts_ = 0;
  bool last_was_a_return_ = false;
};

}  // namespace mangala

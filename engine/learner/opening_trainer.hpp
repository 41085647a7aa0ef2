#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "learner/progress.hpp"
#include "lesson/opening_drill.hpp"

namespace mangala {

/// A line that went wrong is mastered once it has been right on this many later days.
inline constexpr std::size_t reviews_to_master_a_line = 3;

/// A line at whose end the learner has erred or taken a hint.
struct MissedLine {
  OpeningLine line;
  /// The latest miss was in a game, and not in the drill.
  bool is_from_game = false;
  /// How often it has been right since, when it was due. The first is its return in the sitting.
  std::size_t times_right = 0;
  /// Milliseconds since 1970.
  std::int64_t due = 0;

  [[nodiscard]] bool is_mastered() const { return times_right > reviews_to_master_a_line; }
};

/// What a learner's answers in the opening drill, and their games, say of the lines of one game.
/// Like the Trainer it keeps no file: make a new one whenever the progress has changed.
class OpeningTrainer {
 public:
  OpeningTrainer(Preset rules, const AnswerLog& log, const Progress& progress);

  [[nodiscard]] const std::vector<MissedLine>& missed() const { return missed_; }
  /// Those that are not mastered and whose time has come, longest due first.
  [[nodiscard]] std::vector<MissedLine> due(std::int64_t now) const;

 private:
  std::vector<MissedLine> missed_;
};

}  // namespace mangala

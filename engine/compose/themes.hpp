#pragma once

#include <cstdint>
#include <vector>

#include "base/names.hpp"
#include "i18n/message.hpp"
#include "mangala/prove.hpp"

namespace mangala {

enum class PuzzleTheme : std::uint8_t {
  RepeatChain,
  Pairing,
  TwosAndThrees,
  CaptureChain,
  EmptyPitCapture,
  RoundCapture,
  LapCapture,
  RaceToEmpty,
  Sacrifice,
  QuietMove,
  Feeding,
  DutyToFeed,
  GrandSlam,
  Castle,
  Defence,
};

inline constexpr Names<PuzzleTheme, 15> puzzle_theme_names{
    {"repeat-chain", "pairing", "twos-and-threes", "capture-chain", "empty-pit-capture",
     "round-capture", "lap-capture", "race-to-empty", "sacrifice", "quiet-move", "feeding",
     "duty-to-feed", "grand-slam", "castle", "defence"}};

Message theme_name(PuzzleTheme theme);

/// False if the theme rests on a rule that is switched off.
bool can_occur(PuzzleTheme theme, const RuleSet& rules);

/// A quick test that spares searching the positions where a rare theme hardly ever occurs.
bool looks_promising(PuzzleTheme theme, const RuleSet& rules, const Position& position);

/// The themes of a solution: both sides' moves, the learner's first.
std::vector<PuzzleTheme> find_themes(const RuleSet& rules, GoalType goal,
                                     const std::vector<Move>& solution);

}  // namespace mangala

#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "compose/compose.hpp"
#include "learner/trainer.hpp"

namespace mangala {

/// Puzzles composed for the trainer are kept as an ordinary pack in the learner's library, so that
/// they count for the rating and return when missed, like any others.
inline constexpr std::string_view fresh_pack_id = "fresh-puzzles";

/// All that composing for a focus needs, as a copy that a job can own.
struct FreshOrder {
  PuzzleRequest request;
  std::string lesson_id;
  Message title;
  std::set<std::string> patterns_in_use;
};

/// Asks for a few more puzzles like those of the focus, at the learner's level.
FreshOrder order_fresh_puzzles(const Trainer& trainer, const TrainingFocus& focus,
                               std::uint64_t seed);

/// Takes a difficulty beside the one asked for, if need be. The lesson has no steps if that fails.
Lesson compose_fresh_puzzles(FreshOrder order, ComposeOptions options);

/// The pack of fresh puzzles among `packs`, or a new one, with the lesson's steps added.
Pack with_fresh_puzzles(const std::vector<Shared<Pack>>& packs, const Lesson& fresh);

}  // namespace mangala

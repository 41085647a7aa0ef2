#pragma once

#include <optional>

#include "match/review.hpp"
#include "pack/model.hpp"

namespace mangala {

/// A task from the position before a mistake, with its own rules and position. The prover has
/// confirmed that its goal can be reached, is not met already, and is failed by the move played.
/// The budget is for each goal that is tried. Empty if no move was better, or if cancelled.
std::optional<Step> try_again_step(const GameRecord& game, const MoveReview& review,
                                   Budget budget = {review_nodes});

}  // namespace mangala

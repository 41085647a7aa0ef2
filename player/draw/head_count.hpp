#pragma once

#include "draw/theme.hpp"

namespace mangala::view {

/// A head count is this many times as wide as it is high.
inline constexpr float head_count_aspect = 1.6F;

/// How many children are for an answer. The figure of a person sets it apart from a count of
/// stones.
void draw_head_count(Canvas& canvas, Point centre, float height, int count, const Theme& theme);

}  // namespace mangala::view

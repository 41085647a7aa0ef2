#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/ui.hpp"
#include "match/match.hpp"

namespace mangala::view {

struct ClockFace {
  std::string id;
  Message name;
  ClockTime left{};
  bool runs = false;
};

/// "4:07".
Message minutes_and_seconds(ClockTime left);
/// How long until that side loses on time, if the mover has used `running` more than the match
/// knows. For the other side, what their clock has.
std::optional<ClockTime> time_to_move(const Match& match, Side side,
                                      std::optional<ClockTime> running);
/// In seconds. Empty if no time is left.
std::optional<double> until_figures_change(std::optional<ClockTime> left);

/// A row of clocks, which is cut off the top of the area. Where room is short, each name stands
/// above its time.
void draw_clocks(Ui& ui, Rect& area, const std::vector<ClockFace>& faces, float least_height = 0);

}  // namespace mangala::view

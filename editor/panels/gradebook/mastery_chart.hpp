#pragma once

#include <cstdint>
#include <optional>

#include "classroom/term/term.hpp"
#include "editor/ui/widgets.hpp"

namespace mangala::editor {

/// The rule that stands out, and the week of it whose numbers are given.
struct ChartFocus {
  Topic topic = Topic::Other;
  std::int64_t week = 0;

  bool operator==(const ChartFocus&) const = default;
};

/// A line for each rule, in the rest of the panel. A click on a point or a name moves the focus.
void draw_mastery_chart(Ui& ui, const Term& term, std::optional<ChartFocus>& focus);

}  // namespace mangala::editor

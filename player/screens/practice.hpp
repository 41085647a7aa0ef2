#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "screens/screen.hpp"

namespace mangala::view {

/// Opens a short round: a fresh drill on each weakness, then steps that were missed.
void open_practice(Context& context, const std::vector<Weakness>& weaknesses,
                   const std::vector<StepRef>& missed);

/// Today's review; empty if nothing is due or missed.
std::optional<Button> review_button(Context& context);
/// Opens the list of the rules and how well each is known; empty before the first answer.
std::optional<Button> mastery_button(Context& context);

}  // namespace mangala::view

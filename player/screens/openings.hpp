#pragma once

#include <optional>

#include "screens/screen.hpp"

namespace mangala::view {

/// The way to the drill. Empty if the rules have no book.
std::optional<Button> opening_drill_button(Context& context, const RuleSet& rules);

}  // namespace mangala::view

#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "screens/screen.hpp"

namespace mangala::view {

/// Mangala, Kalah and Kale, from the start.
std::unique_ptr<Screen> compare_screen(Context& context);

/// The first four distinct, valid rule sets. If there are fewer than two, the first one's preset
/// or else another is added. With no position, each board has its own start.
std::unique_ptr<Screen> compare_screen_of(Context& context, std::vector<RulesSpec> rules,
                                          const std::optional<Position>& position);

}  // namespace mangala::view

#pragma once

#include <memory>

#include "match/match.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

std::unique_ptr<Screen> new_game_screen(Context& context);
std::unique_ptr<Screen> game_screen(Context& context, Match match);
std::unique_ptr<Screen> review_screen(Context& context, GameRecord game, bool two_people);

}  // namespace mangala::view

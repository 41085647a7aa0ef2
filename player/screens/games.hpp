#pragma once

#include <memory>

#include "match/match.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

/// Kalah is called Kalah with any number of stones.
Message game_name(const RulesSpec& rules);
/// The pupil's match to go on with. A class has none.
std::optional<Match> match_to_resume(Context& context);

/// It starts with the choices of the pupil's latest match.
std::unique_ptr<Screen> new_game_screen(Context& context);
std::unique_ptr<Screen> game_screen(Context& context, const Match& match);

}  // namespace mangala::view

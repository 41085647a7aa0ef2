#pragma once

#include "screens/screen.hpp"

namespace mangala::view {

/// Opens the screen on which the learner hands in their work on the whole pack.
Button hand_in_button(Context& context, const Shared<Pack>& pack);

}  // namespace mangala::view

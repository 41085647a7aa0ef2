#pragma once

#include "screens/screen.hpp"

namespace mangala::view {

/// Opens the screen on which the learner hands in their work on the whole pack, or in a live
/// class the answers that have not reached the teacher.
Button hand_in_button(Context& context, const Shared<Pack>& pack);

}  // namespace mangala::view

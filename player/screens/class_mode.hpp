#pragma once

#include <string>

#include "screens/screen.hpp"

namespace mangala::view {

/// Enters or leaves class mode. Whoever comes after the class is asked who they are.
Button class_mode_button(Context& context, std::string id);

}  // namespace mangala::view

#pragma once

#include <memory>

#include "pack/model.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

/// A step's picture, as large as the window allows.
std::unique_ptr<Screen> enlarged_screen(Context& context, Illustration picture);

}  // namespace mangala::view

#pragma once

#include <string>

#include "platform/bitmap.hpp"

namespace mangala::test {

/// Red in its top left quarter, and white elsewhere.
Bitmap flag_bitmap(int width, int height);

/// A step's `"picture": {…}`, holding this file whether or not it is sound.
std::string picture_key(const std::string& png, const std::string& description = "A flag");

}  // namespace mangala::test

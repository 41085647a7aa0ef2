#pragma once

#include <optional>

#include "classroom/lists/sheet_reading.hpp"

namespace mangala {

/// For a sheet that holds only names such as "Player 1" and "Player 2", with any school numbers.
/// There the digits are what tells two apart, while in any other list they are no part of a name.
std::optional<SheetReading> read_numbered_names(const ListSheet& sheet);

}  // namespace mangala

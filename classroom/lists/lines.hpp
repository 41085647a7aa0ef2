#pragma once

#include <vector>

#include "classroom/lists/sheet.hpp"

namespace mangala {

/// Where a sheet has lines such as `1 123 Ayşe Işık Kız` and no columns, it gives the numbers, the
/// name, the class and the rest a column each. Rows keep their places. Throws Error past a limit.
std::vector<ListSheet> with_lines_in_columns(const std::vector<ListSheet>& sheets);

}  // namespace mangala

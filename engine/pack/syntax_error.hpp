#pragma once

#include <cstddef>
#include <string_view>

#include "pack/problem.hpp"

namespace mangala {

/// Where a file stops being JSON, and the likely cause. `strict` is what `without_extras` made of
/// the file, and `report` is the parser's own account in English.
Problem syntax_error(std::string_view file, std::string_view strict, std::size_t offset,
                     std::string_view report);

}  // namespace mangala

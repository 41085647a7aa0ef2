#pragma once

#include <string_view>

namespace mangala {

std::string_view product_version();

}  // namespace mangala

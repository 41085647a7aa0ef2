#pragma once

#include <string>
#include <vector>

#include "cli/request.hpp"

namespace mangala::cli {

/// The `mangala` command. Returns its exit status.
int run(const std::vector<std::string>& arguments, const Streams& streams);

}  // namespace mangala::cli

#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "learner/pupil.hpp"

namespace mangala {

inline constexpr std::size_t most_listed_pupils = 2000;
inline constexpr std::size_t largest_list_megabytes = 1;
inline constexpr std::size_t largest_list_bytes = largest_list_megabytes * 1024 * 1024;

/// Reads plain lines, or a spreadsheet's rows with or without headings, in UTF-8. Throws Error,
/// also if it names nobody.
std::vector<Pupil> read_class_list(std::string_view bytes);

}  // namespace mangala

#pragma once

#include <vector>

#include "editor/export/exercise.hpp"
#include "editor/export/typesetter.hpp"

namespace mangala::exports {

/// Rows of a page, each of which is best kept on one page. Bare puzzles stand two in a row; other
/// entries have their board beside their words, or below them if there are many of either.
std::vector<Blocks> lay_out_entries(const Typesetter& type, const std::vector<Entry>& entries,
                                    float width);

}  // namespace mangala::exports

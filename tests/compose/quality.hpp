#pragma once

#include <set>
#include <string>

#include "pack/model.hpp"

namespace mangala::test {

/// Proves each puzzle of the lesson again and checks the rules of quality, without the composer's
/// own measures. `patterns` gathers the pits seen so far, to find near-duplicates across lessons.
void check_puzzle_set(const Pack& pack, const Lesson& lesson, std::set<std::string>& patterns);

}  // namespace mangala::test

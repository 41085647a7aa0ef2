#pragma once

#include <string>
#include <vector>

#include "compose/puzzle.hpp"

namespace mangala {

/// What the request asks for, such as "Win in 3 · Pairing".
Message set_title(const PuzzleRequest& request);

/// A lesson of the puzzles. Its id names what was asked for, but not the seed or the count.
Lesson puzzle_lesson(const PuzzleRequest& request, const std::vector<Puzzle>& puzzles);

/// A pack with that one lesson. Its id depends on the request but not on the count, so that
/// composing a set again, or making it longer, keeps a learner's progress.
Pack puzzle_pack(const PuzzleRequest& request, const std::vector<Puzzle>& puzzles);

Pack with_checksum(Pack pack);
/// Whether nobody has edited it since `with_checksum`.
bool is_as_composed(const Pack& pack);

}  // namespace mangala

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "lesson/question.hpp"

namespace mangala {

// A version asks what a question asks, on another board. It has none of the author's words or
// marks, since those were written for the author's board.

/// Whether the step is of a kind that may have versions.
bool may_have_versions(const Step& step);

struct Wanted {
  std::size_t count = 1;
  /// The same seed gives the same versions.
  std::uint64_t seed = 0;
  /// For those who never see the question itself, its answer is as good as any.
  bool takes_own_answer = false;
};

/// Versions in which the same rules fire, in a solution of the same length and of a like
/// difficulty. They have other answers than the question and than each other, until those run out.
/// Empty if a bounded search finds no other answer.
std::vector<Question> find_versions(const Question& question, Wanted wanted, Budget budget);

/// The question on its own board, but worded as its versions are.
Question plain_version(const Question& question, Budget budget);

/// From its `Question::version`. Empty if that makes no sound question. This may search.
std::optional<Question> version_named(const Question& question, std::string_view version,
                                      Budget budget);

}  // namespace mangala

#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "lesson/question.hpp"

namespace mangala {

// How a test differs from pupil to pupil. `pupil` is any text that stays theirs, such as an id.

/// All of one lesson's steps. If it shuffles, the questions change places among those next to
/// them, and one that goes on from another's moves stays behind it.
std::vector<StepRef> in_order_for(std::string_view pupil, std::vector<StepRef> steps);

/// With the board and the order of choices that its lesson gives this pupil. This may search.
Question dealt_to(std::string_view pupil, const Question& question, Budget budget);

inline constexpr std::size_t paper_versions = 4;

struct PaperVersions {
  /// One for each letter. The first has the author's board.
  std::vector<Question> by_letter;
  /// False if the question is the same in all of them, but for the order of its choices.
  bool differ = false;
};

/// The same for the same question, whatever else its lesson holds. This may search.
PaperVersions deal_on_paper(const Question& question, Budget budget);

}  // namespace mangala

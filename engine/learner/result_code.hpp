#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "learner/submission.hpp"

namespace mangala {

/// One word of capitals and digits that a chat leaves alone. docs/files.md gives its layout.
std::string write_result_code(const Submission& submission);

struct FoundCode {
  /// Where it starts, counted from 1.
  std::size_t line = 1;
  std::optional<Submission> submission;
  /// Why there is no submission.
  Message failure;
};

/// Every code in a text, such as a whole chat. A code may go on over later lines and messages.
std::vector<FoundCode> find_result_codes(std::string_view text);

}  // namespace mangala

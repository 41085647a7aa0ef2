#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lesson/command.hpp"
#include "pack/fingerprint.hpp"
#include "text/names.hpp"

namespace mangala {

enum class Result : std::uint8_t {
  Seen,     ///< The step asks for no answer.
  Solved,   ///< Perhaps after mistakes or hints.
  Failed,   ///< The one answer that a test allows was wrong.
  Left,     ///< The learner tried, and went away without solving it.
  Skipped,  ///< The step is broken.
};

inline constexpr Names<Result, 5> result_names{{"seen", "solved", "failed", "left", "skipped"}};

/// One visit of a learner to one step.
struct Attempt {
  std::string pack;
  std::string lesson;
  std::string step;
  std::string fingerprint;
  /// Everything the learner did. Replaying it through a session gives the same result.
  std::vector<Command> commands;
  Result result = Result::Seen;
  int mistakes = 0;
  int hints = 0;
  bool in_test = false;
  /// Milliseconds since 1970, UTC.
  std::int64_t started = 0;
  std::int64_t milliseconds = 0;

  /// The same as its step's `StepRef::address`.
  [[nodiscard]] std::string address() const { return pack + "/" + lesson + "/" + step; }
  [[nodiscard]] bool right_first_time() const {
    return result == Result::Solved && mistakes == 0 && hints == 0;
  }

  bool operator==(const Attempt&) const = default;
};

}  // namespace mangala

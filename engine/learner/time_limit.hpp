#pragma once

#include <cstdint>
#include <optional>

#include "learner/answer_log.hpp"

namespace mangala {

// A timed test's clock runs from a fact in the log, so no reload or second window stops it.

enum class TestClock : std::uint8_t { Runs, Waits };

/// What to write as the pupil starts, and as the engine begins or ends keeping them waiting.
GivenAnswer clock_fact(const Pack& pack, const Lesson& lesson, TestClock clock);
bool is_clock_fact(const GivenAnswer& answer);

/// In milliseconds since 1970. Empty if the lesson has no limit, or has not been started as it now
/// stands.
std::optional<std::int64_t> end_of_sitting(const Pack& pack, const Lesson& lesson,
                                           const AnswerLog& log);

bool is_timed(const Lesson& lesson);

}  // namespace mangala

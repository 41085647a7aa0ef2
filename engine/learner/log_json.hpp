#pragma once

#include <string>
#include <string_view>

#include "learner/answer_log.hpp"
#include "pack/fields.hpp"

namespace mangala {

inline constexpr std::string_view progress_format_name = "mangala-progress";

std::string write_log(const AnswerLog& log);
/// Throws Error.
AnswerLog read_log(std::string_view bytes);

// Result files hold answers and times in the same way. The readers throw Unusable.

Json write_answers(const Answers& answers);
Answers read_answers(const Value& value);
std::int64_t read_time(const Value& value);

}  // namespace mangala

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "learner/answer_log.hpp"
#include "learner/profiles.hpp"
#include "learner/version1/result.hpp"

namespace mangala {

inline constexpr std::string_view result_format_name = "mangala-result";
inline constexpr int result_version = 2;
inline constexpr std::size_t most_pupil_ids = 100;

/// What a learner hands in. It holds no score: the report works that out.
struct Submission {
  Pupil pupil;
  std::string pack;
  /// Seconds since 1970, by the learner's clock.
  std::int64_t time = 0;
  /// The pupil's id, then those of the profiles that were merged into theirs.
  std::vector<std::string> ids;
  Answers answers;
  /// Version 1 has these instead of ids and answers.
  std::vector<version1::StepWork> taps;

  bool operator==(const Submission&) const = default;
};

/// The answers that are given to the pack's lessons.
Answers work_on(const Pack& pack, const AnswerLog& log);
/// `now` is in milliseconds since 1970.
Submission submission_of(const Profile& profile, const AnswerLog& log, const Pack& pack,
                         std::int64_t now);

std::string write_result_file(const Submission& submission);
/// Throws Error.
Submission read_result_file(std::string_view bytes);
/// Never holds a folder or a character that a file system or a shell treats specially.
std::string result_file_name(const Submission& submission);

}  // namespace mangala

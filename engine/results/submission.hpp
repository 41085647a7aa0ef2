#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "learner/storage.hpp"
#include "lesson/attempt.hpp"
#include "results/pupil.hpp"

namespace mangala {

inline constexpr std::string_view result_format_name = "mangala-result";
inline constexpr std::size_t most_visits = 50;
inline constexpr std::size_t most_actions_in_visit = 1000;

/// All that a learner did between coming to a step and leaving it. Never empty.
using Visit = std::vector<Command>;

/// A learner's visits to one question, up to the one that first completed it.
struct StepWork {
  /// `LESSON/STEP`. A code holds only the short forms of this and of the fingerprint.
  std::string address;
  std::string fingerprint;
  std::vector<Visit> visits;

  bool operator==(const StepWork&) const = default;
};

/// What a learner hands in. It holds no score: the report works that out.
struct Submission {
  Pupil pupil;
  std::string pack;
  /// Seconds since 1970, by the learner's clock.
  std::int64_t time = 0;
  std::vector<StepWork> steps;

  bool operator==(const Submission&) const = default;
};

/// Whether the step has a right answer.
bool is_question(const Step& step);
std::string address_of(const Lesson& lesson, const Step& step);

/// The work on each of the pack's questions that has been tried. `attempts` are oldest first.
std::vector<StepWork> work_on(const Pack& pack, const std::vector<Attempt>& attempts);

std::string write_result_file(const Submission& submission);
/// Throws Error.
Submission read_result_file(std::string_view bytes);
/// Never holds a folder or a character that a file system or a shell treats specially.
std::string result_file_name(const Submission& submission);

/// The name and number that this profile last handed in under; at first, the profile's name.
Pupil recall_pupil(const Storage& storage, const std::string& profile);
/// Throws Error.
void remember_pupil(Storage& storage, const std::string& profile, const Pupil& pupil);

}  // namespace mangala

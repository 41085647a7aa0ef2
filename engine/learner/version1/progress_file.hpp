#pragma once

#include <set>

#include "learner/answer_log.hpp"
#include "learner/storage.hpp"
#include "learner/version1/taps.hpp"

namespace mangala::version1 {

// Each run of the player wrote a file and its twin. They stay where they are, since a page that was
// handed out earlier may share them.

enum class Ending : std::uint8_t { Seen, Solved, Failed, Left, Skipped };

struct TappedStep {
  std::string pack;
  std::string place;
  std::string fingerprint;
  Visit visit;
  Ending ending = Ending::Left;
  Mode mode = Mode::Practice;
  std::int64_t started = 0;
};

struct Run {
  /// Empty for the guest.
  std::string profile;
  std::vector<TappedStep> steps;
  /// Holds no answers.
  AnswerLog games;
};

/// The names of the runs in the storage.
std::set<std::string> list_runs(const Storage& storage);
bool is_guests_run(const std::string& run);
/// Throws Error, which names the file, if neither twin can be read.
Run read_run(const Storage& storage, const std::string& run);
/// The file with the name and number that the run's learner last handed in under.
std::string pupil_file_of(const std::string& run);
/// Also removes that file. Throws Error.
void remove_run(Storage& storage, const std::string& run);

/// The answers in those of the steps that fit the pack, and that the log does not hold yet.
/// This may search.
Answers migrate(const std::vector<TappedStep>& steps, const Shared<Pack>& pack,
                const AnswerLog& log, Budget budget);

}  // namespace mangala::version1

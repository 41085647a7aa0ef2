#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "learner/progress_file.hpp"
#include "learner/storage.hpp"
#include "lesson/session.hpp"

namespace mangala {

inline constexpr std::size_t longest_profile_name = 24;

/// What all of a learner's attempts at one step come to.
struct StepRecord {
  bool done = false;
  /// It asks for an answer, so it counts towards stars.
  bool scored = false;
  bool ever_right_first_time = false;
  /// The latest attempt needed a hint or had a mistake.
  bool missed = false;
  /// The one attempt that counts in a test.
  std::optional<Result> test_result;
};

/// One learner's progress. Each run of the player writes a file of its own, twice, and reads those
/// of every other run. So two players never write one file, and a damaged file has a twin.
class Progress {
 public:
  /// The guest's name is empty. `run` must differ from that of every other Progress.
  Progress(Storage& storage, std::string profile, std::uint64_t run);

  /// The names that have progress, in order, without the guest's.
  static std::vector<std::string> profiles(const Storage& storage);

  [[nodiscard]] const std::string& profile() const { return own_.profile; }
  [[nodiscard]] StepRecord of(const StepRef& step) const;
  /// Oldest first.
  [[nodiscard]] const std::vector<Attempt>& attempts() const { return attempts_; }
  /// Oldest first.
  [[nodiscard]] const std::vector<GameEntry>& games() const { return games_; }
  [[nodiscard]] const std::optional<Match>& unfinished_match() const { return match_; }
  /// Names the files that could not be read. They are left as they are.
  [[nodiscard]] const std::vector<Message>& warnings() const { return warnings_; }

  // These throw Error if saving fails. The change is kept, and goes out with the next save.
  void record(Attempt attempt);
  /// `finished` is the game that has just ended, if one has. `now` is in milliseconds since 1970.
  void record_match(const Match& match, const std::optional<GameEntry>& finished, std::int64_t now);
  void save();

 private:
  void take_in(const Attempt& attempt);

  Storage* storage_;
  std::string file_stem_;
  ProgressFile own_;
  std::map<std::string, StepRecord> steps_;
  std::vector<Attempt> attempts_;
  std::vector<GameEntry> games_;
  std::optional<Match> match_;
  std::int64_t match_time_ = 0;
  std::vector<Message> warnings_;
};

}  // namespace mangala

#include "learner/progress.hpp"

#include <algorithm>
#include <set>

#include "text/accents.hpp"
#include "text/stable_hash.hpp"

namespace mangala {
namespace {

constexpr const char* progress_folder = "progress";
constexpr const char* first_copy = ".a.json";
constexpr const char* second_copy = ".b.json";

std::string stem_prefix(const std::string& profile) {
  return std::string(progress_folder) + "/" + stable_hash(with_joined_accents(profile)) + "-";
}

/// The names of all runs' files, without the endings of the two copies.
std::set<std::string> file_stems(const Storage& storage) {
  std::set<std::string> stems;
  for (const std::string& name : storage.list(progress_folder)) {
    if (name.ends_with(first_copy) || name.ends_with(second_copy)) {
      stems.insert(name.substr(0, name.size() - std::string_view(first_copy).size()));
    }
  }
  return stems;
}

/// The first copy is written first, so it is never the older. Throws Error if neither can be read.
ProgressFile read_run(const Storage& storage, const std::string& stem) {
  try {
    return read_progress(storage.read(stem + first_copy).value_or(""));
  } catch (const Error&) {
    const std::optional<std::string> twin = storage.read(stem + second_copy);
    if (!twin) {
      throw;
    }
    return read_progress(*twin);
  }
}

}  // namespace

Progress::Progress(Storage& storage, std::string profile, std::uint64_t run)
    : storage_(&storage),
      file_stem_(stem_prefix(profile) + stable_hash(std::to_string(run))),
      own_{std::move(profile)} {
  std::vector<Attempt> attempts;
  const std::string prefix = stem_prefix(own_.profile);
  for (const std::string& stem : file_stems(storage)) {
    if (!stem.starts_with(prefix)) {
      continue;
    }
    try {
      const ProgressFile file = read_run(storage, stem);
      attempts.insert(attempts.end(), file.attempts.begin(), file.attempts.end());
      games_.insert(games_.end(), file.games.begin(), file.games.end());
      if (file.match_time > match_time_) {
        match_time_ = file.match_time;
        match_ = file.match;
      }
    } catch (const Error& error) {
      warnings_.push_back(
          msg("file.cannot-open").with("file", stem + first_copy).with("cause", message_of(error)));
    }
  }
  std::stable_sort(attempts.begin(), attempts.end(), [](const Attempt& left, const Attempt& right) {
    return left.started < right.started;
  });
  std::stable_sort(games_.begin(), games_.end(), [](const GameEntry& left, const GameEntry& right) {
    return left.time < right.time;
  });
  for (const Attempt& attempt : attempts) {
    take_in(attempt);
  }
}

std::vector<std::string> Progress::profiles(const Storage& storage) {
  std::set<std::string> names;
  std::string known_prefix = stem_prefix("");
  for (const std::string& stem : file_stems(storage)) {
    if (stem.starts_with(known_prefix)) {
      continue;
    }
    try {
      known_prefix = stem_prefix(*names.insert(read_run(storage, stem).profile).first);
    } catch (const Error&) {
      // Another of this learner's files may still give the name.
    }
  }
  names.erase("");
  return {names.begin(), names.end()};
}

StepRecord Progress::of(const StepRef& step) const {
  const auto found = steps_.find(step.address());
  return found == steps_.end() ? StepRecord() : found->second;
}

void Progress::take_in(const Attempt& attempt) {
  attempts_.push_back(attempt);
  StepRecord& record = steps_[attempt.address()];
  if (attempt.result == Result::Left) {
    record.missed = record.missed || attempt.mistakes > 0;
    return;
  }
  record.done = true;
  record.scored = attempt.result == Result::Solved || attempt.result == Result::Failed;
  record.ever_right_first_time = record.ever_right_first_time || attempt.right_first_time();
  record.missed = record.scored && !attempt.right_first_time();
  if (attempt.in_test && (!record.test_result || record.test_result == Result::Skipped)) {
    record.test_result = attempt.result;
  }
}

void Progress::record(Attempt attempt) {
  // An old PC's clock may run backwards, and this attempt must still count as the latest.
  if (!attempts_.empty()) {
    attempt.started = std::max(attempt.started, attempts_.back().started + 1);
  }
  take_in(attempt);
  own_.attempts.push_back(std::move(attempt));
  save();
}

void Progress::record_match(const Match& match, const std::optional<GameEntry>& finished,
                            std::int64_t now) {
  if (finished) {
    games_.push_back(*finished);
    own_.games.push_back(*finished);
  }
  match_ = match.over() ? std::nullopt : std::optional(match);
  match_time_ = std::max(now, match_time_ + 1);
  own_.match = match_;
  own_.match_time = match_time_;
  save();
}

void Progress::save() {
  const std::string bytes = write_progress(own_);
  storage_->write(file_stem_ + first_copy, bytes);
  storage_->write(file_stem_ + second_copy, bytes);
}

}  // namespace mangala

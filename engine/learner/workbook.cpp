#include "learner/workbook.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "learner/log_json.hpp"

namespace mangala {
namespace {

constexpr std::string_view log_ending = ".log.json";
/// A file of fewer entries is always taken into the next.
constexpr std::size_t small_log = 50;

std::string key_of_game(const Match& match) {
  return std::to_string(match.settings().seed) + "-" + std::to_string(match.games().size());
}

}  // namespace

Workbook::Workbook(Storage& storage, Profile profile, Clock clock, std::uint64_t seed)
    : Workbook(storage, std::move(profile), std::move(clock), seed, {}) {}

Workbook::Workbook(Storage& storage, Profile profile, Clock clock, std::uint64_t seed,
                   std::string prefix)
    : storage_(&storage),
      profile_(std::move(profile)),
      clock_(std::move(clock)),
      dice_(seed),
      seat_prefix_(std::move(prefix)) {
  std::vector<version1::TappedStep> steps;
  for (const std::string& name : profile_.old_runs) {
    try {
      const version1::Run run = version1::read_run(storage, name);
      steps.insert(steps.end(), run.steps.begin(), run.steps.end());
      old_games_.merge(run.games);
    } catch (const Error& error) {
      warnings_.push_back(message_of(error));
    }
  }
  tapped_steps_ = std::move(steps);
  log_ = old_games_;
  refresh();
}

std::string Workbook::file_prefix() const {
  if (!seat_prefix_.empty()) {
    return seat_prefix_;
  }
  return std::string(learners_folder) + "/" + (profile_.is_guest() ? "guest" : profile_.id) + ".";
}

bool Workbook::read_new_files() {
  const std::string prefix = file_prefix();
  std::vector<std::string> names = storage_->list(prefix.substr(0, prefix.find('/')));
  std::erase_if(names, [&](const std::string& name) {
    return !name.starts_with(prefix) || !name.ends_with(log_ending);
  });
  bool changed = std::erase_if(files_, [&](const auto& file) {
                   return !std::binary_search(names.begin(), names.end(), file.first);
                 }) > 0;
  for (const std::string& name : names) {
    if (files_.contains(name)) {
      continue;
    }
    changed = true;
    try {
      if (const std::optional<std::string> bytes = storage_->read(name)) {
        files_[name] = read_log(*bytes);
      }
    } catch (const Error& error) {
      files_[name] = std::nullopt;
      warnings_.push_back(
          msg("file.cannot-open").with("file", name).with("cause", message_of(error)));
    }
  }
  return changed;
}

void Workbook::refresh() {
  if (!read_new_files()) {
    return;
  }
  // Another window may have moved entries to a new file between the listing and the reading.
  constexpr int most_looks = 5;
  for (int looks = 1; looks < most_looks && read_new_files(); ++looks) {
  }
  log_ = old_games_;
  for (const auto& file : files_) {
    if (file.second) {
      log_.merge(*file.second);
    }
  }
  ++revision_;
}

void Workbook::add(const AnswerLog& more) {
  std::multimap<std::size_t, std::string> by_size;
  for (const auto& [name, log] : files_) {
    if (log) {
      by_size.emplace(log->size(), name);
    }
  }
  AnswerLog merged = more;
  std::vector<std::string> taken_in;
  for (const auto& [size, name] : by_size) {
    if (size < small_log || size <= 2 * merged.size()) {
      merged.merge(*files_[name]);
      taken_in.push_back(name);
    }
  }
  save(std::move(merged), taken_in);
  log_.merge(more);
}

void Workbook::withdraw(const std::string& pack, const Answers& answers) {
  refresh();
  AnswerLog rest = log_;
  rest.by_pack[pack] = without(log_.answers_in(pack), answers);
  std::vector<std::string> taken_in;
  for (const auto& [name, log] : files_) {
    if (log) {
      taken_in.push_back(name);
    }
  }
  save(rest, taken_in);
  log_ = std::move(rest);
}

void Workbook::save(AnswerLog merged, const std::vector<std::string>& taken_in) {
  const std::string file =
      file_prefix() + stable_hash(std::to_string(dice_.next())) + std::string(log_ending);
  storage_->write(file, write_log(merged));
  files_[file] = std::move(merged);
  ++revision_;
  for (const std::string& name : taken_in) {
    try {
      storage_->remove(name);
      files_.erase(name);
    } catch (const Error&) {
      // It only repeats what the new file holds.
    }
  }
}

Answers Workbook::answers_at(const StepRef& step) const {
  return AnswerIndex(*step.pack, log_.answers_in(step.pack->id)).at(step);
}

std::int64_t Workbook::now() const {
  // A clock may be set back, and what is done now must still count as the latest.
  constexpr std::int64_t tabs_differ_by = 10'000;
  const std::int64_t time = clock_();
  const bool is_misdated = !seat_prefix_.empty() && log_.latest_time() > time + tabs_differ_by;
  return std::max(time, (is_misdated ? last_written_ : log_.latest_time()) + 1);
}

void Workbook::write(const Pack& pack, GivenAnswer answer) {
  answer.time = now();
  last_written_ = answer.time;
  add({{{pack.id, Answers{std::move(answer)}}}});
}

std::int64_t Workbook::write_match(const Match& match) {
  const std::int64_t time = now();
  AnswerLog more{.latest_match = LoggedMatch{time, match}};
  if (match.game().over()) {
    more.games.emplace(key_of_game(match), match.entry(time / 1000));
  }
  const std::optional<Match> earlier = log_.unfinished_match();
  if (earlier && earlier->settings() != match.settings() && !earlier->game().over() &&
      !earlier->game().record.moves().empty()) {
    more.games.emplace(key_of_game(*earlier) + "-left",
                       earlier->entry(log_.latest_match.value_or(LoggedMatch()).time / 1000));
  }
  add(more);
  return time;
}

void Workbook::keep_game(const std::string& id, const GameEntry& game) {
  if (!log_.games.contains(id)) {
    add({.games = {{id, game}}});
  }
}

std::int64_t Workbook::write_board(const std::string& id, LoggedBoard board) {
  board.time = now();
  add({.boards = {{id, board}}});
  return board.time;
}

void Workbook::absorb(Workbook& other) {
  other.refresh();
  add(other.log_);
  const Profile& absorbed = other.profile_;
  if (!absorbed.is_guest()) {
    profile_.former_ids.push_back(absorbed.id);
  }
  profile_.former_ids.insert(profile_.former_ids.end(), absorbed.former_ids.begin(),
                             absorbed.former_ids.end());
  profile_.old_runs.insert(absorbed.old_runs.begin(), absorbed.old_runs.end());
  if (profile_.pupil.number.empty()) {
    profile_.pupil.number = absorbed.pupil.number;
  }
  save_profile(*storage_, profile_);
  other.remove_own_files();
}

void Workbook::erase() {
  refresh();
  for (const std::string& run : profile_.old_runs) {
    version1::remove_run(*storage_, run);
  }
  for (auto& file : files_) {
    file.second.emplace();
  }
  remove_own_files();
}

void Workbook::remove_own_files() {
  for (const auto& [name, log] : files_) {
    if (log) {
      storage_->remove(name);
    }
  }
  if (!profile_.is_guest()) {
    remove_profile_file(*storage_, profile_);
  }
}

}  // namespace mangala

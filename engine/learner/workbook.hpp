#pragma once

#include <functional>
#include <map>

#include "base/dice.hpp"
#include "learner/profiles.hpp"
#include "learner/version1/progress_file.hpp"
#include "lesson/session.hpp"

namespace mangala {

/// One profile's answer log on a storage, which any number of windows share with no lock. A file
/// is never changed: a save writes a new one, which takes in the smaller ones, and only then
/// removes those. So the files stay few, and their union never loses anything.
class Workbook final : public AnswerSheet {
 public:
  /// Milliseconds since 1970.
  using Clock = std::function<std::int64_t()>;

  /// `seed` must differ from that of every other Workbook.
  Workbook(Storage& storage, Profile profile, Clock clock, std::uint64_t seed);
  /// For a seat in a live class. Its files' names start with `prefix`, which names their folder.
  /// The clock is the teacher's, and holds even if the log has an answer that is dated far later.
  Workbook(Storage& storage, Profile profile, Clock clock, std::uint64_t seed, std::string prefix);

  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] const AnswerLog& log() const { return log_; }
  /// Grows whenever the log changes.
  [[nodiscard]] int revision() const { return revision_; }
  /// From version 1. They become answers once their pack is at hand.
  [[nodiscard]] const Shared<std::vector<version1::TappedStep>>& tapped_steps() const {
    return tapped_steps_;
  }
  [[nodiscard]] bool is_blank() const { return log_.size() == 0 && tapped_steps_->empty(); }
  /// Names the files that could not be read, each once. They are left as they are.
  std::vector<Message> take_warnings() { return std::exchange(warnings_, {}); }

  /// By the clock, but never before what is in the log.
  [[nodiscard]] std::int64_t now() const;

  /// Takes in what other windows have saved.
  void refresh();
  void add(const AnswerLog& more);
  /// Takes out answers that a live class has refused.
  void withdraw(const std::string& pack, const Answers& answers);

  [[nodiscard]] Answers answers_at(const StepRef& step) const override;
  void write(const Pack& pack, GivenAnswer answer) override;
  /// A game goes into the archive as it ends, or when another match takes its place. Returns the
  /// entry's time.
  std::int64_t write_match(const Match& match);
  /// Adds a game to the archive, unless it has one with this id.
  void keep_game(const std::string& id, const GameEntry& game);
  /// Dates the board, and returns that time.
  std::int64_t write_board(const std::string& id, LoggedBoard board);

  /// Makes the other's work this profile's own, and removes the other. Throws Error.
  void absorb(Workbook& other);
  /// Removes the profile and all its work. Throws Error.
  void erase();

 private:
  [[nodiscard]] std::string file_prefix() const;
  bool read_new_files();
  void save(AnswerLog merged, const std::vector<std::string>& taken_in);
  void remove_own_files();

  Storage* storage_;
  Profile profile_;
  Clock clock_;
  SeededDice dice_;
  std::string seat_prefix_;
  std::int64_t last_written_ = 0;
  /// Empty for one that is damaged.
  std::map<std::string, std::optional<AnswerLog>> files_;
  AnswerLog old_games_;
  Shared<std::vector<version1::TappedStep>> tapped_steps_;
  AnswerLog log_;
  int revision_ = 0;
  std::vector<Message> warnings_;
};

}  // namespace mangala

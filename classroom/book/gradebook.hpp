#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/book/ladder.hpp"
#include "classroom/lists/listed_class.hpp"

namespace mangala {

namespace book {
class Store;
}

struct ClassEntry {
  ClassKey key{};
  std::string name;
  int pupils = 0;
};

/// What a class list changed. It never removes anybody.
struct Enrolment {
  ClassKey key{};
  int added = 0;
  int known = 0;
  /// Listed pupils who may be somebody in the class, and pupils whom the list lacks.
  std::vector<Message> notes;
};

/// Each result counts once: as new and somebody's, as in the book already, or as new in the tray.
struct Filing {
  int filed = 0;
  int known = 0;
  int waiting = 0;
  std::vector<Remark> remarks;
};

/// With no mark, the cell is cleared.
struct PaperEntry {
  PupilKey pupil{};
  std::string place;
  std::optional<bool> is_right;
};

/// In this user's data folder.
std::filesystem::path usual_gradebook_file();

/// A teacher's classes, in one SQLite file. Each call is all or nothing, and throws Error. Several
/// programs may have the file open, but one object is for one thread at a time.
class Gradebook {
 public:
  /// A file that is missing reads as empty, and is made by the first change.
  explicit Gradebook(std::filesystem::path file);
  ~Gradebook();

  [[nodiscard]] std::vector<ClassEntry> classes() const;
  /// `5a` finds `5-A`.
  [[nodiscard]] std::optional<ClassKey> find_class(const std::string& name) const;
  [[nodiscard]] ClassRecord load(ClassKey key) const;
  /// Whether another object or program has written to it since this one was made or last asked.
  /// It never waits or throws.
  bool has_changed_elsewhere();

  /// Makes the classes that are new.
  std::vector<Enrolment> enrol(const std::vector<ListedClass>& lists);
  void rename_class(ClassKey key, const std::string& name);
  void delete_class(ClassKey key);

  PupilKey add_pupil(ClassKey key, const Pupil& pupil);
  void rename_pupil(PupilKey key, const Pupil& pupil);
  /// Their work goes with them.
  void move_pupil(PupilKey key, ClassKey to);
  void merge_pupils(PupilKey kept, PupilKey other);
  void delete_pupil(PupilKey key);

  /// Adds them, or makes their packs the current editions. One that the class has keeps its time
  /// and its pupils, and its lessons unless others are named. A time of 0 is now.
  void assign(ClassKey key, const std::vector<Assignment>& assignments);
  /// With its results and paper marks.
  void delete_assignment(ClassKey key, const std::string& pack);

  /// Assigns those, and files each result whose pack the class then has.
  Filing file_results(ClassKey key, const Inbox& inbox, const std::vector<Assignment>& assignments);
  /// Its pupil id is that pupil's from then on.
  void give_result(ResultKey result, PupilKey pupil);
  /// Adds a pupil of the name that the result carries.
  PupilKey give_result_to_new_pupil(ResultKey result);
  /// Undoes a wrong match, also for the other results of its pupil id.
  void return_to_tray(ResultKey result);
  void delete_result(ResultKey result);
  void enter_paper_marks(const std::string& pack, const std::vector<PaperEntry>& entries);

  /// The class by rating, and then those who have not played. Games before `since` do not count.
  [[nodiscard]] std::vector<Rung> ladder(ClassKey key, std::int64_t since = 0) const;
  /// Its games take the place of those that it gave before, so it may be given any number of times.
  void rate_event(const RatedEvent& event);
  /// Who each of an event's keys is now, as `rate_event` would take it. It rates nothing.
  std::map<PupilKey, PupilKey> recognise(const RatedEvent& event);
  RatedGameKey add_casual_game(const RatedGame& game);
  /// Oldest first.
  [[nodiscard]] std::vector<CasualGame> casual_games(ClassKey key) const;
  void delete_casual_game(RatedGameKey key);

  void back_up(const std::filesystem::path& file) const;
  /// Returns where the book's former contents are kept, if it had any. That copy goes when
  /// anything is next deleted, since it would still hold it.
  std::optional<std::filesystem::path> restore(const std::filesystem::path& file);

 private:
  std::unique_ptr<book::Store> store_;
};

}  // namespace mangala

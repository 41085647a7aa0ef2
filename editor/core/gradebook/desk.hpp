#pragma once

#include <atomic>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/term/term.hpp"

namespace mangala::editor {

/// Runs on the window's thread, between frames, once the work that returned it is done.
using Afterwards = std::function<void()>;
/// Runs in the background, so it owns copies of what it reads. The options carry its progress and
/// the teacher's Stop. It may throw Error, and may then be run again.
using BookWork = std::function<Afterwards(Gradebook&, const TermOptions&)>;

/// The open class, as it was last read.
struct GradedClass {
  Shared<ClassRecord> record;
  Shared<Term> term;
  /// False if grading was stopped, and then the term is empty.
  bool is_graded = true;
};

/// The window's way to the gradebook. All work on it runs in the background, in the order asked.
class GradebookDesk {
 public:
  /// Touches no file until there is work. `remembered` names the class to open first.
  GradebookDesk(std::filesystem::path file, JobRunner& runner, std::string remembered);
  GradebookDesk(const GradebookDesk&) = delete;
  GradebookDesk& operator=(const GradebookDesk&) = delete;
  /// Changes that were asked for are still made.
  ~GradebookDesk();

  /// A short change, which nothing stops. The class is read again after it.
  void change(std::function<void(Gradebook&)> work);
  /// The same for work that has an outcome, or is long. If `doing` says what it is, the teacher
  /// can stop it: the work should then return without changing anything.
  void run(Message doing, BookWork work);
  /// Work whose outcome only serves the class as it now is, so that any change cancels it. So does
  /// setting the flag that is returned. See `Derived`.
  std::shared_ptr<std::atomic<bool>> derive(BookWork work);

  void open_class(ClassKey key);
  void read_again();
  /// Takes in what is finished. While `is_watched`, it reads the class if that is due, and looks
  /// for other programs' changes. Returns whether there is something new to show.
  bool update(double now, bool is_watched);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// False until the book has been read, and while it cannot be.
  [[nodiscard]] bool is_read() const { return is_read_; }
  /// Why it cannot be read.
  [[nodiscard]] const Message& damage() const { return damage_; }
  [[nodiscard]] const std::vector<ClassEntry>& classes() const { return classes_; }
  [[nodiscard]] std::optional<ClassKey> chosen() const { return chosen_; }
  /// Null if there is no class, or it has yet to be read.
  [[nodiscard]] const GradedClass* shown() const { return shown_ ? &*shown_ : nullptr; }
  /// Differs each time that the class is read.
  [[nodiscard]] int revision() const { return revision_; }
  /// False from a change until `shown` has it.
  [[nodiscard]] bool is_current() const { return !is_outdated_ && !reading_; }

  /// What can be stopped, if anything is under way.
  [[nodiscard]] Message doing() const;
  [[nodiscard]] float part_done() const;
  void stop();
  /// Grading was stopped, so pages may be blank until `read_again`.
  [[nodiscard]] bool was_stopped() const { return was_stopped_; }

  /// Why work failed. It is kept, so that it can be tried again.
  [[nodiscard]] const Message& failure() const { return failure_; }
  void try_again();
  void give_up();

 private:
  enum class Kind : std::uint8_t { Change, Reading, Derivation, Glance };
  struct Errand;
  struct Shelf;

  std::shared_ptr<Errand> submit(Kind kind, Message doing, BookWork work);
  void outdate();
  void start_reading();
  void take_in(const Errand& errand);

  std::filesystem::path file_;
  JobRunner& runner_;
  std::shared_ptr<Shelf> shelf_;
  std::deque<std::shared_ptr<Errand>> errands_;
  std::shared_ptr<Errand> reading_;
  std::vector<std::shared_ptr<const Errand>> failed_;
  Message failure_;
  Message damage_;

  std::string remembered_;
  std::optional<ClassKey> chosen_;
  std::vector<ClassEntry> classes_;
  std::optional<GradedClass> shown_;
  int revision_ = 0;
  bool is_read_ = false;
  bool is_outdated_ = true;
  bool was_stopped_ = false;
  double glanced_at_ = 0;
};

/// What a page works out from the open class in the background, such as a report.
template <typename Result>
class Derived {
 public:
  using Work = std::function<Result(const ClassRecord&, const TermOptions&)>;

  Derived() = default;
  Derived(const Derived&) = delete;
  Derived& operator=(const Derived&) = delete;
  ~Derived() { *cancelled_ = true; }

  /// Call in each frame. `subject` names all that the work depends on besides the class. Null until
  /// there is a result on that subject. After a change, the old one stays until the new one comes.
  const Result* get(GradebookDesk& desk, const std::string& subject, const Work& work) {
    if (subject != subject_) {
      subject_ = subject;
      *cancelled_ = true;
      result_ = std::make_shared<std::optional<Result>>();
      revision_ = 0;
    }
    if (revision_ != desk.revision() && desk.is_current() && desk.shown() != nullptr) {
      revision_ = desk.revision();
      cancelled_ = desk.derive([work, record = desk.shown()->record, slot = result_](
                                   Gradebook&, const TermOptions& options) -> Afterwards {
        return [slot, made = std::make_shared<Result>(work(*record, options))] {
          *slot = std::move(*made);
        };
      });
    }
    return result_->has_value() ? &**result_ : nullptr;
  }

 private:
  std::string subject_;
  int revision_ = 0;
  std::shared_ptr<std::optional<Result>> result_ = std::make_shared<std::optional<Result>>();
  std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
};

}  // namespace mangala::editor

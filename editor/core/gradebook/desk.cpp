#include "editor/core/gradebook/desk.hpp"

#include <algorithm>
#include <utility>

#include "editor/core/phrase.hpp"

namespace mangala::editor {
namespace {

constexpr double seconds_between_glances = 2;

std::optional<ClassKey> class_to_open(const std::vector<ClassEntry>& classes,
                                      std::optional<ClassKey> chosen, const std::string& name) {
  const auto found = std::find_if(classes.begin(), classes.end(), [&](const ClassEntry& each) {
    return chosen ? each.key == chosen : each.name == name;
  });
  if (found != classes.end()) {
    return found->key;
  }
  return classes.empty() ? std::nullopt : std::optional(classes.front().key);
}

}  // namespace

struct GradebookDesk::Errand {
  Kind kind = Kind::Change;
  Message doing;
  BookWork work;
  std::atomic<bool> cancelled = false;
  std::atomic<float> part_done = 0;
  /// The two below it are the background's until this is set.
  std::atomic<bool> finished = false;
  Afterwards afterwards;
  Message failure;
};

/// Only the background touches this, and it lasts as long as any work does.
struct GradebookDesk::Shelf {
  explicit Shelf(const std::filesystem::path& file) : book(file) {}

  void carry_out(Errand& errand) {
    TermOptions options{.budget = {.cancel = &errand.cancelled}, .findings = findings};
    options.progress = [&errand](std::size_t done, std::size_t total) {
      errand.part_done =
          static_cast<float>(done) / static_cast<float>(std::max<std::size_t>(total, 1));
    };
    try {
      if (!errand.cancelled || errand.kind == Kind::Reading) {
        errand.afterwards = errand.work(book, options);
      }
    } catch (const Error& error) {
      errand.failure = message_of(error);
    } catch (const std::exception& error) {
      errand.failure = Message::literal(error.what());
    }
    errand.finished = true;
  }

  Gradebook book;
  std::shared_ptr<Findings> findings = make_findings();
};

GradebookDesk::GradebookDesk(std::filesystem::path file, JobRunner& runner, std::string remembered)
    : file_(std::move(file)),
      runner_(runner),
      shelf_(std::make_shared<Shelf>(file_)),
      remembered_(std::move(remembered)) {}

GradebookDesk::~GradebookDesk() {
  outdate();
}

std::shared_ptr<GradebookDesk::Errand> GradebookDesk::submit(Kind kind, Message doing,
                                                             BookWork work) {
  auto errand = std::make_shared<Errand>();
  errand->kind = kind;
  errand->doing = std::move(doing);
  errand->work = std::move(work);
  errands_.push_back(errand);
  runner_.submit([shelf = shelf_, errand] { shelf->carry_out(*errand); });
  return errand;
}

void GradebookDesk::outdate() {
  for (const std::shared_ptr<Errand>& errand : errands_) {
    if (errand->kind == Kind::Reading || errand->kind == Kind::Derivation) {
      errand->cancelled = true;
    }
  }
  reading_.reset();
  is_outdated_ = true;
}

void GradebookDesk::change(std::function<void(Gradebook&)> work) {
  run({}, [work = std::move(work)](Gradebook& book, const TermOptions&) {
    work(book);
    return Afterwards();
  });
}

void GradebookDesk::run(Message doing, BookWork work) {
  outdate();
  submit(Kind::Change, std::move(doing), std::move(work));
}

std::shared_ptr<std::atomic<bool>> GradebookDesk::derive(BookWork work) {
  const auto errand = submit(Kind::Derivation, phrase("book.grading"), std::move(work));
  return {errand, &errand->cancelled};
}

void GradebookDesk::open_class(ClassKey key) {
  if (std::exchange(chosen_, key) != key) {
    shown_.reset();
    outdate();
  }
}

void GradebookDesk::read_again() {
  outdate();
}

void GradebookDesk::start_reading() {
  is_outdated_ = false;
  was_stopped_ = false;
  const auto read = [this, chosen = chosen_, name = remembered_](Gradebook& book,
                                                                 const TermOptions& options) {
    book.has_changed_elsewhere();
    const std::vector<ClassEntry> classes = book.classes();
    const std::optional<ClassKey> key = class_to_open(classes, chosen, name);
    std::optional<GradedClass> graded;
    if (key) {
      graded = {.record = book.load(*key)};
      Term term = *options.budget.cancel ? Term() : make_term(*graded->record, options);
      graded->is_graded = !*options.budget.cancel;
      graded->term = graded->is_graded ? std::move(term) : Term();
    }
    return [this, classes, key, graded] {
      classes_ = classes;
      chosen_ = key;
      shown_ = graded;
      ++revision_;
    };
  };
  reading_ = submit(Kind::Reading, phrase("book.grading"), read);
}

void GradebookDesk::take_in(const Errand& errand) {
  if (errand.kind == Kind::Reading) {
    if (&errand != reading_.get()) {
      return;
    }
    reading_.reset();
    damage_ = errand.failure;
    is_read_ = damage_.empty();
    shown_.reset();
  } else if (errand.kind == Kind::Derivation && errand.cancelled) {
    return;
  } else if (errand.kind != Kind::Glance && !errand.failure.empty() && !errand.cancelled) {
    failure_ = errand.failure;
  }
  if (errand.afterwards) {
    errand.afterwards();
  }
}

bool GradebookDesk::update(double now, bool is_watched) {
  bool news = false;
  while (!errands_.empty() && errands_.front()->finished) {
    const std::shared_ptr<Errand> errand = std::move(errands_.front());
    errands_.pop_front();
    take_in(*errand);
    if (errand->kind == Kind::Change && !errand->failure.empty() && !errand->cancelled) {
      failed_.push_back(errand);
    }
    news = news || errand->kind != Kind::Glance;
  }
  if (!is_watched || !errands_.empty()) {
    return news;
  }
  if (is_outdated_) {
    start_reading();
    return true;
  }
  if (is_read_ && now - glanced_at_ >= seconds_between_glances) {
    glanced_at_ = now;
    submit(Kind::Glance, {}, [this](Gradebook& book, const TermOptions&) {
      return book.has_changed_elsewhere() ? [this] { outdate(); } : Afterwards();
    });
  }
  return news;
}

Message GradebookDesk::doing() const {
  for (const std::shared_ptr<Errand>& errand : errands_) {
    if (!errand->doing.empty() && !errand->cancelled) {
      return errand->doing;
    }
  }
  return {};
}

float GradebookDesk::part_done() const {
  return errands_.empty() ? 0 : errands_.front()->part_done.load();
}

void GradebookDesk::stop() {
  for (const std::shared_ptr<Errand>& errand : errands_) {
    if (!errand->doing.empty() && !errand->cancelled.exchange(true)) {
      was_stopped_ = errand->kind != Kind::Change;
      // What was asked for later is not what the teacher saw beside the button.
      return;
    }
  }
}

void GradebookDesk::try_again() {
  for (const std::shared_ptr<const Errand>& errand : std::exchange(failed_, {})) {
    run(errand->doing, errand->work);
  }
  failure_ = {};
  outdate();
}

void GradebookDesk::give_up() {
  failed_.clear();
  failure_ = {};
}

}  // namespace mangala::editor

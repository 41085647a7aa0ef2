// A school year of simulated pupils: 10 classes of 40, with 36 packs of 30 shipped questions. The
// figures are processor time. With a gradebook's path, it only opens that file's first class,
// and with `report` it only makes the reports.

#include "classroom/book/gradebook.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <limits>

#include "base/mapped.hpp"
#include "base/stable_hash.hpp"
#include "classroom/term/term.hpp"
#include "mangala/notation.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "tests/support/simulated_class.hpp"

namespace {

using namespace mangala;

constexpr int classes = 10;
constexpr std::size_t class_size = 40;
constexpr std::size_t packs_in_a_year = 36;
constexpr std::size_t pack_size = 30;
constexpr double longest_wait = 1;
constexpr double most_growth = 13;

template <typename Work>
double seconds_for(Work work, int repeats = 1) {
  double best = std::numeric_limits<double>::infinity();
  for (; repeats > 0; --repeats) {
    const std::clock_t start = std::clock();
    work();
    best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

bool show(const char* what, double figure, const char* unit, double most) {
  std::printf("%-58s %6.2f %s%s\n", what, figure, unit, figure < most ? "" : "  MISSED");
  std::fflush(stdout);
  return figure < most;
}

/// Each with its own board and rules.
std::vector<Step> shipped_questions(const std::vector<std::filesystem::path>& files) {
  std::vector<Step> steps;
  for (const std::filesystem::path& file : files) {
    for (const StepRef& ref : all_steps_of(load_pack_file(file))) {
      if (const Question question = question_at(ref, {}); question.is_marked()) {
        Step& step = steps.emplace_back(ref.step());
        step.rules = step.rules ? step.rules : lesson_rules(*ref.pack, ref.lesson());
        if (!step.type().builds_board) {
          step.position = to_string(question.plan.start.value());
        }
      }
    }
  }
  return steps;
}

/// A question that comes round again has another step id, so it shares no work with the first.
Shared<Pack> pack_of(const std::vector<Step>& steps, std::size_t first, std::size_t count) {
  Lesson lesson{.id = "lesson"};
  for (std::size_t number = first; number < first + count; ++number) {
    Step step = steps[number % steps.size()];
    step.id = "q" + std::to_string(number);
    lesson.steps.emplace_back(std::move(step));
  }
  return Pack{.id = "pack-" + std::to_string(first), .lessons = {lesson}};
}

/// As the teacher gets it.
std::vector<std::string> files_of(const Inbox& inbox) {
  return mapped(inbox.received,
                [](const auto& each) { return write_result_file(each.submission); });
}

Inbox read_all(const std::vector<std::string>& files) {
  Inbox inbox;
  for (const std::string& bytes : files) {
    inbox.add(Message::literal("result.json"), bytes);
  }
  return inbox;
}

int open_first_class(const std::filesystem::path& file) {
  const TermOptions options{.findings = make_findings()};
  Term term;
  const auto open = [&] {
    const Gradebook book(file);
    term = make_term(book.load(book.classes().front().key), options);
  };
  bool met = show("Open a class in a fresh process", seconds_for(open), "s", longest_wait);
  met &= show("Open it again, as the editor does after a change", seconds_for(open), "s",
              longest_wait);
  std::printf("  %d answers, %d%% right first time, %d mistakes\n", term.totals.tried,
              term.totals.percent(), term.totals.mistakes);
  return met && term.totals.tried > 0 ? 0 : 1;
}

/// Simulating is slow, so the other classes give the first one's answers under other ids.
void add_other_classes(Gradebook& book) {
  const ClassRecord first = book.load(book.classes().front().key);
  for (int number = 1; number < classes; ++number) {
    ListedClass list{"6-" + std::to_string(number)};
    Inbox inbox;
    for (const PupilRecord& pupil : first.pupils) {
      list.pupils.push_back(pupil.pupil);
      for (FiledResult result : pupil.results) {
        result.received.submission.ids = {stable_hash(list.name + pupil.pupil.number)};
        inbox.received.push_back(std::move(result.received));
      }
    }
    book.file_results(book.enrol({list}).front().key, inbox, first.assignments);
  }
}

/// Fills the book with all but the last pack's results, and returns the first class's.
std::vector<std::string> fill(Gradebook& book, const std::vector<Shared<Pack>>& packs) {
  test::SimulatedClass school(class_size, 1);
  const ClassKey key = book.enrol({{"5-A", school.list()}}).front().key;
  Inbox inbox;
  std::vector<Assignment> assignments;
  for (int week = 0; week + 1 < std::ssize(packs); ++week) {
    const Shared<Pack>& pack = packs[static_cast<std::size_t>(week)];
    assignments.push_back({.editions = {pack}, .time = test::in_week(week)});
    const Inbox more = school.hand_in(pack, test::in_week(week));
    inbox.received.insert(inbox.received.end(), more.received.begin(), more.received.end());
  }
  book.file_results(key, inbox, assignments);
  add_other_classes(book);
  return mapped(school.pupils, [&](const test::SimulatedPupil& pupil) {
    return write_result_file(school.sit(pupil, packs.back(), test::in_week(packs_in_a_year - 1)));
  });
}

bool measure_import(Gradebook& book, const std::vector<std::string>& files,
                    const Shared<Pack>& pack) {
  const ClassKey key = book.classes().front().key;
  const TermOptions options{.findings = make_findings()};
  make_term(book.load(key), options);
  Filing filing;
  const double seconds = seconds_for([&] {
    filing = book.file_results(key, read_all(files),
                               {{.editions = {pack}, .time = test::in_week(packs_in_a_year - 1)}});
    make_term(book.load(key), options);
  });
  return show("Import 40 results into an open class, and show it", seconds, "s", longest_wait) &&
         filing.filed == class_size;
}

bool measure_growth(const Gradebook& book) {
  const ClassRecord one = book.load(book.classes().front().key);
  ClassRecord all{.assignments = one.assignments};
  for (const ClassEntry& entry : book.classes()) {
    const ClassRecord more = book.load(entry.key);
    all.pupils.insert(all.pupils.end(), more.pupils.begin(), more.pupils.end());
  }
  // With the searching done already, no fixed cost flatters the ratio.
  const TermOptions options{.findings = make_findings()};
  make_term(one, options);
  const double growth =
      seconds_for([&] { make_term(all, options); }) / seconds_for([&] { make_term(one, options); });
  return show("Marking 400 pupils against 40, with all searches known", growth, "times",
              most_growth);
}

bool measure_report(bool at_random) {
  const std::vector<Step> puzzles =
      shipped_questions(json_files_in(shipped_data_folder() / "puzzles"));
  const Shared<Pack> pack = pack_of(puzzles, 0, 330);
  test::SimulatedClass pupils(30, 2);
  for (test::SimulatedPupil& pupil : pupils.pupils) {
    pupil.absent_percent = 0;
    pupil.taps_at_random = at_random;
  }
  const std::vector<std::string> files = files_of(pupils.hand_in(pack, test::in_week(0)));
  return show(
      at_random ? "The same, if all tapped at random" : "A report on 30 pupils and 330 puzzles",
      seconds_for([&] { make_report(pack, read_all(files)); }), "s", at_random ? 5 : 1);
}

bool measure_reports() {
  const bool met = measure_report(false);
  return measure_report(true) && met;
}

}  // namespace

int main(int count, char** arguments) {
  if (count > 1 && std::string_view(arguments[1]) == "report") {
    return measure_reports() ? 0 : 1;
  }
  if (count > 1) {
    return open_first_class(arguments[1]);
  }
  const std::vector<Step> questions = shipped_questions(shipped_pack_files());
  std::vector<Shared<Pack>> packs;
  while (packs.size() < packs_in_a_year) {
    packs.push_back(pack_of(questions, packs.size() * pack_size, pack_size));
  }
  const std::filesystem::path file = program_folder() / "year.sqlite";
  std::filesystem::remove(file);
  Gradebook book(file);
  bool met = measure_import(book, fill(book, packs), packs.back());
  std::printf("  %zu different questions; the file has %.0f MB\n", questions.size(),
              static_cast<double>(std::filesystem::file_size(file)) / 1e6);
  std::fflush(stdout);
  // NOLINTNEXTLINE(cert-env33-c, concurrency-mt-unsafe): it runs only itself.
  met &= std::system(("'" + std::string(arguments[0]) + "' '" + file.string() + "'").c_str()) == 0;
  met &= measure_growth(book);
  met &= measure_reports();
  return met ? 0 : 1;
}

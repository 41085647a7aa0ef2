#include "classroom/book/gradebook.hpp"

#include <algorithm>

#include "classroom/book/assignments.hpp"
#include "classroom/book/matching.hpp"
#include "classroom/book/showings.hpp"
#include "platform/system.hpp"

namespace mangala {
namespace {

std::vector<PaperMark> read_paper_marks(const book::Database& database, PupilKey key) {
  std::vector<PaperMark> marks;
  for (book::Statement row = database.query(
           "SELECT pack, place, is_right, time FROM paper_marks WHERE pupil = ?1", key);
       row.next();) {
    marks.push_back({row.get<std::string>(0), row.get<std::string>(1), row.get<bool>(2),
                     row.get<std::int64_t>(3)});
  }
  return marks;
}

std::vector<WaitingResult> read_tray(const book::Database& database, ClassKey key,
                                     const std::vector<book::ResultRow>& results) {
  std::vector<WaitingResult> tray;
  if (std::all_of(results.begin(), results.end(), [](const auto& each) { return each.pupil; })) {
    return tray;
  }
  const book::Matching matching(database, key, results);
  for (const book::Ruling& ruling : matching.rulings()) {
    const book::ResultRow& result = *ruling.result;
    if (!result.pupil) {
      // The doubt may have gone with a pupil of another class.
      const Message doubt = ruling.pupil
                                ? msg("book.doubt.unconfirmed")
                                      .with("pupil", result.received.submission.pupil.label())
                                : ruling.doubt;
      tray.push_back({result.key, result.received, doubt, matching.candidates_for(ruling)});
      std::erase(tray.back().candidates, result.taken_from);
      tray.back().received.submission.answers = book::read_answers(database, result.key);
    }
  }
  return tray;
}

ReachedLive reached_live(const std::vector<book::ResultRow>& results, const std::string& pack) {
  ReachedLive reached;
  std::set<std::string> homework;
  for (const book::ResultRow& result : results) {
    const Submission& work = result.received.submission;
    if (!result.pupil || work.pack != pack) {
      continue;
    }
    for (const GivenAnswer& answer : work.answers) {
      if (answer.mode == Mode::Test) {
        continue;
      }
      if (result.is_live) {
        reached[answer.lesson()].insert(answer.place);
      } else {
        homework.insert(answer.lesson());
      }
    }
    for (const version1::StepWork& step : work.taps) {
      homework.insert(step.place.substr(0, step.place.find('/')));
    }
  }
  std::erase_if(reached, [&](const auto& each) { return homework.contains(each.first); });
  return reached;
}

}  // namespace

std::filesystem::path usual_gradebook_file() {
  return user_data_folder() / "gradebook.sqlite";
}

Gradebook::Gradebook(std::filesystem::path file)
    : store_(std::make_unique<book::Store>(std::move(file))) {}

Gradebook::~Gradebook() = default;

ClassRecord Gradebook::load(ClassKey key) const {
  const book::Database database = store_->read();
  ClassRecord record{key, book::name_of(database, key)};
  const book::Members members = book::read_members(database, key);
  for (std::size_t row = 0; row < members.keys.size(); ++row) {
    record.pupils.push_back({members.keys[row],
                             members.pupils[row],
                             {},
                             read_paper_marks(database, members.keys[row])});
  }
  record.assignments = book::read_assignments(database, store_->shelf, key);
  std::vector<book::ResultRow> results = book::read_results(database, key);
  record.tray = read_tray(database, key, results);
  for (book::ResultRow& result : results) {
    if (result.pupil) {
      Submission& work = result.received.submission;
      work.answers = book::with_showings(book::read_answers(database, result.key),
                                         book::read_showings(database, *result.pupil, work.pack));
    }
  }
  for (Assignment& assignment : record.assignments) {
    assignment.reached_live = reached_live(results, assignment.pack()->id);
  }
  for (book::ResultRow& result : results) {
    if (result.pupil) {
      record.pupils[members.row_of(*result.pupil)].results.push_back(
          {result.key, std::move(result.received)});
    }
  }
  if (members.is_open()) {
    std::stable_sort(record.pupils.begin(), record.pupils.end(),
                     [](const PupilRecord& left, const PupilRecord& right) {
                       return comes_before(left.pupil, right.pupil);
                     });
  }
  return record;
}

bool Gradebook::has_changed_elsewhere() {
  return store_->has_changed_elsewhere();
}

}  // namespace mangala

#include "classroom/term/term.hpp"

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::test {
namespace {

/// Lessons such as `one: a b2 c! | two(test): d*5`. Each step is a quiz whose id is its letter. A
/// digit changes what it asks, `!` makes the second choice the right one, and `*` gives its points.
Shared<Pack> quiz_edition(std::string_view lessons) {
  std::string json;
  for (const std::string_view lesson : split_at(lessons, "|")) {
    const std::vector<std::string_view> words = split_at(lesson, " :");
    const std::string name(words.front());
    json += std::string(json.empty() ? "" : ",") + R"({"id": ")" + name.substr(0, name.find('(')) +
            (contains(name, "(test)") ? R"(", "mode": "test)" : "") + R"(", "steps": [)";
    for (std::size_t index = 1; index < words.size(); ++index) {
      const std::string word(words[index]);
      const bool is_second = contains(word, "!");
      json += std::string(index > 1 ? "," : "") + R"({"type": "quiz", "id": ")" + word.front() +
              R"(", "text": ")" + word.substr(0, word.find_first_of("!*")) + R"(", "points": )" +
              (contains(word, "*") ? word.substr(word.find('*') + 1) : "1") +
              R"(, "choices": [{"text": "x", "correct": )" + (is_second ? "false" : "true") +
              R"(}, {"text": "y", "correct": )" + (is_second ? "true" : "false") + "}]}";
    }
    json += "]}";
  }
  return load_pack(R"({"format": "mangala-pack", "version": 2, "id": "p", "lessons": [)" + json +
                   "]}");
}

/// One class with one assignment.
struct QuizClass {
  explicit QuizClass(std::string_view first) { publish(first); }

  void publish(std::string_view lessons) {
    editions().insert(editions().begin(), quiz_edition(lessons));
  }
  /// Answers these steps of the current edition: a small letter with the first choice, a capital
  /// with the second.
  void answer(std::size_t pupil, std::string_view steps) {
    std::map<std::string, std::string> actions;
    for (const char step : steps) {
      actions[{static_cast<char>(step | 32)}] = step >= 'a' ? "option-1 go" : "option-2 go";
    }
    PupilRecord& own = record.pupils[pupil];
    Submission work = submission_after(own.pupil, actions, editions().front());
    for (GivenAnswer& given : work.answers) {
      given.time += 100'000 * static_cast<std::int64_t>(own.results.size());
    }
    own.results.push_back({{}, {{}, work}});
  }
  /// Each pupil's right answers, of those asked.
  [[nodiscard]] std::string marks() const {
    std::string text;
    for (const PupilTerm& pupil : make_term(record).pupils) {
      text += (text.empty() ? "" : " ") + std::to_string(pupil.totals.first_time) + "/" +
              std::to_string(pupil.totals.asked);
    }
    return text;
  }
  std::vector<Shared<Pack>>& editions() { return record.assignments.front().editions; }

  ClassRecord record{.pupils = {{PupilKey{1}, {"Ada"}}, {PupilKey{2}, {"Bora"}}},
                     .assignments = {{.time = in_week(17)}}};
};

std::vector<int> figures_of(const Totals& totals) {
  return {totals.asked,    totals.tried, totals.first_time, totals.solved,
          totals.mistakes, totals.hints, totals.points,     totals.points_possible};
}

/// With some answers lost, some handed in twice, and some given again on another device.
void muddle_results(PupilRecord& pupil, Random& random) {
  for (const FiledResult& whole : std::exchange(pupil.results, {})) {
    for (int copies = random.between(1, 2); copies > 0; --copies) {
      Submission& part = pupil.results.emplace_back(whole).received.submission;
      std::erase_if(part.answers, [&](const GivenAnswer&) { return random.between(0, 3) == 0; });
      part.ids = random.coin() ? part.ids : std::vector<std::string>{"0123456789abcdef"};
      part.ids.front() += pupil.pupil.number;
    }
  }
}

void check_term_against_report(const ClassRecord& record, const ReportOptions& options,
                               const TermOptions& kept) {
  Inbox inbox;
  for (const PupilRecord& pupil : record.pupils) {
    for (const FiledResult& result : pupil.results) {
      inbox.received.push_back(result.received);
    }
  }
  const Report report = make_report(example_course(), inbox, options);
  const Term term = make_term(record, kept);
  REQUIRE(report.pupils.size() == term.pupils.size());
  for (std::size_t row = 0; row < term.pupils.size(); ++row) {
    CHECK(figures_of(term.pupils[row].totals) == figures_of(report.pupils[row].totals));
    CHECK((term.pupils[row].cells[0].turnout == Turnout::HandedIn) == report.pupils[row].handed_in);
  }
  CHECK(term.totals.mistakes > 0);
  CHECK(report_csv(make_report(record, record.assignments[0]), Language::English, {}) ==
        report_csv(report, Language::English, {}));
}

TEST_CASE("a term gives the marks of a report on the same results, whatever it has kept") {
  const TermOptions kept{.findings = make_findings()};
  for (unsigned seed = 0; seed < 6; ++seed) {
    Random random(seed);
    SimulatedClass pupils(10, seed);
    ClassRecord record = pupils.record_after({example_course()});
    for (PupilRecord& pupil : record.pupils) {
      muddle_results(pupil, random);
    }
    ReportOptions options{pupils.list()};
    if (seed % 2 == 0) {
      options.lessons = {0};
      record.assignments[0].lessons = {"repeat-turn"};
    }
    check_term_against_report(record, options, kept);
  }
}

TEST_CASE("a term that was cancelled leaves nothing wrong behind") {
  const ClassRecord record = SimulatedClass(6, 1).record_after({example_course()});
  std::atomic<bool> cancel = true;
  const TermOptions options{.budget = {.cancel = &cancel}, .findings = make_findings()};
  CHECK(make_term(record, options).pupils.empty());
  cancel = false;
  TermOptions midway = options;
  midway.progress = [&](std::size_t done, std::size_t /*total*/) {
    cancel = done == 5;
  };
  CHECK(make_report(record, record.assignments[0], {}, midway).pupils.empty());
  cancel = false;
  CHECK(figures_of(make_term(record, options).totals) == figures_of(make_term(record).totals));
}

TEST_CASE("a corrected key marks old answers again, and a changed question keeps its mark") {
  QuizClass room("one: a b");
  room.answer(0, "ab");
  room.answer(1, "AB");
  CHECK(room.marks() == "2/2 0/2");
  room.publish("one: a! b2");
  CHECK(room.marks() == "1/2 1/2");
  room.answer(1, "b");
  CHECK(room.marks() == "1/2 2/2");
  const auto answers = answers_of(room.record.pupils[0], room.record.assignments[0]);
  REQUIRE(answers.size() == 2);
  CHECK(answers[1].question.ref.step().text.in(Language::English) == "b");
  CHECK(english(answers[0].wrong_answers.at(0).what) == "chose “x”");
}

TEST_CASE("a question that was added counts only for those who are known to have had it") {
  QuizClass room("one: a b");
  room.answer(0, "a");
  room.publish("one: a b c d");
  room.answer(1, "ac");
  CHECK(room.marks() == "1/2 2/4");
  room.publish("one: a b c d | two: e");
  room.record.assignments[0].lessons = {"one", "two"};
  CHECK(room.marks() == "1/2 2/4");
}

TEST_CASE("a deleted question is cancelled for everybody") {
  QuizClass room("one: a b c");
  room.answer(0, "aBc");
  room.publish("one: a c");
  room.answer(1, "ac");
  CHECK(room.marks() == "2/2 2/2");
  room.publish("two: d");
  CHECK(room.marks() == "2/2 2/2");
}

TEST_CASE("last week's work stands when the file is used again") {
  QuizClass room("one: a b");
  room.answer(0, "aB");
  for (const char* const next : {"two: c", "one: c"}) {
    QuizClass later = room;
    later.publish(next);
    later.answer(0, "c");
    later.answer(1, "c");
    CHECK(later.marks() == "2/3 1/1");
  }
}

TEST_CASE("last week's work stands when a new lesson is written over its steps") {
  QuizClass room("one: a b");
  room.answer(0, "aB");
  room.publish("one: a2 b2");
  CHECK(room.marks() == "1/2 0/0");
  room.answer(0, "a");
  room.answer(1, "ab");
  CHECK(room.marks() == "2/4 2/2");
  room.publish("one: a2 b3");
  room.answer(1, "B");
  CHECK(room.marks() == "2/4 1/2");
}

TEST_CASE("a step that only changed its id is asked once") {
  QuizClass room("one: a b");
  room.answer(0, "ab");
  StepRef renamed{room.editions().front()};
  Step step = renamed.step();
  step.id = "z";
  room.editions().insert(room.editions().begin(), renamed.with_step(step).pack);
  CHECK(room.marks() == "2/2 0/0");
}

TEST_CASE("practice does not stand for the test that it has become") {
  QuizClass room("one: a b");
  room.answer(0, "ab");
  room.publish("one(test): a b");
  room.answer(1, "aB");
  CHECK(room.marks() == "0/0 1/2");
}

TEST_CASE("a mark on paper stands for its question, and hands the lesson in") {
  QuizClass room("one: a b c | two: d");
  room.answer(0, "aB");
  room.record.pupils[0].paper_marks = {{"p", "one/a", false, in_week(17)},
                                       {"p", "one/b", true, in_week(17)},
                                       {"other", "one/c", true, in_week(17)}};
  CHECK(make_term(room.record).pupils[1].cells[0].turnout == Turnout::Missing);
  room.record.pupils[1].paper_marks = {{"p", "two/d", true, in_week(17)}};
  CHECK(room.marks() == "1/3 1/1");
  const Term term = make_term(room.record);
  CHECK(term.pupils[1].cells[0].turnout == Turnout::HandedIn);
  CHECK(term.mastery.at(Topic::Other).at(0).totals.tried == 3);
  const AnsweredQuestion first = answers_of(room.record.pupils[0], room.record.assignments[0])[0];
  CHECK(first.is_on_paper);
  CHECK(first.grade == Grade::NotSolved);
}

TEST_CASE("each test of a pack has a mark of its own") {
  QuizClass room("one(test): a*2 b*3 | two(test): c*10");
  room.answer(0, "aBc");
  const auto points = [](const std::vector<Totals>& lessons) {
    return mapped(lessons, [](const Totals& each) { return english(describe_points(each)); });
  };
  const std::vector<std::string> expected{"2/5 points", "10/10 points"};
  CHECK(points(make_term(room.record).pupils[0].cells[0].lessons) == expected);
  const Report report = make_report(room.record, room.record.assignments[0]);
  CHECK(points(report.pupils[0].lessons) == expected);
  CHECK(make_report(room.record, room.record.assignments[0], {"two"}).totals.points == 10);

  std::vector<CsvRow> rows = read_csv(report_csv(report, Language::Turkish, {}).substr(3));
  CHECK(is_untouched_report(rows, report.pack));
  REQUIRE(CsvRow(rows[1].begin() + 9, rows[1].begin() + 13) == CsvRow{"2", "5", "10", "10"});
  CHECK(rows[0][11] == "Puan: 2. two");
  CHECK(english(describe_points(report.lessons, report.pupils[0].lessons)) ==
        "one: 2/5 points · two: 10/10 points");
  rows[1][9] = "3";
  CHECK_FALSE(is_untouched_report(rows, report.pack));
}

TEST_CASE("follow-ups that were made together share a column, and are set only for their pupils") {
  SimulatedClass pupils({{{"Ada"}}, {{"Bora"}}, {{"Can"}}});
  ClassRecord record = pupils.record_after({quiz_edition("one: a")});
  for (const int key : {1, 2}) {
    Pack pack = *quiz_edition("one: b c");
    pack.id += std::to_string(key);
    pupils.pupils[1].absent_percent = 100;
    pupils.set(record, {{pack}, {}, {PupilKey{key}}, true, in_week(1)});
  }
  const Term term = make_term(record);
  REQUIRE(term.columns.size() == 2);
  CHECK(is_translated(term.columns[1].title));
  CHECK(mapped(term.pupils, [](const PupilTerm& pupil) { return pupil.cells[1].turnout; }) ==
        std::vector{Turnout::HandedIn, Turnout::Missing, Turnout::NotSet});
  CHECK(term.pupils[0].totals.first_time == 3);
}

TEST_CASE("a device with a wrong clock adds no week to the mastery") {
  const Shared<Pack> pack = quiz_edition("one: a b");
  constexpr std::int64_t in_2090 = 3'790'000'000'000;
  for (const std::vector<std::int64_t>& clocks : std::vector<std::vector<std::int64_t>>{
           {0, in_2090, in_week(3)}, {in_2090, in_2090, in_week(3)}, {0, 0, in_2090}}) {
    SimulatedClass pupils({{{"Ada"}}, {{"Bora"}}, {{"Can"}}});
    ClassRecord record = pupils.empty_record();
    record.assignments = {{.editions = {pack}, .time = in_week(3)}};
    for (std::size_t row = 0; row < clocks.size(); ++row) {
      record.pupils[row].results = {{{}, {{}, pupils.sit(pupils.pupils[row], pack, clocks[row])}}};
    }
    const std::vector<MasteryPoint> weeks = make_term(record).mastery.at(Topic::Other);
    REQUIRE(weeks.size() == 1);
    CHECK(weeks[0].totals.tried == 6);
    CHECK(weeks[0].time == 1'791'158'400'000);  // Monday 5 October 2026
  }
}

TEST_CASE("homework of a Sunday evening is that week's, by the teacher's time zone") {
  constexpr std::int64_t hour = 3'600'000;
  constexpr std::int64_t monday = 1'791'158'400'000;
  const Shared<Pack> pack = quiz_edition("one: a");
  ClassRecord record{.pupils = {{PupilKey{1}, {"Ada"}}}, .assignments = {{{pack}}}};
  record.pupils[0].paper_marks = {{pack->id, "one/a", true, monday + 2 * hour}};
  const auto week_in = [&](const char* zone) {
    setenv("TZ", zone, 1);
    return make_term(record).mastery.at(Topic::Other).at(0).time;
  };
  CHECK(week_in("EST5") == monday - 168 * hour);
  CHECK(week_in("TRT-3") == monday);
  unsetenv("TZ");
}

}  // namespace
}  // namespace mangala::test

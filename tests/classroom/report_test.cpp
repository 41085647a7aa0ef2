#include "classroom/report_words.hpp"
#include "learner/result_code.hpp"
#include "lesson/steps/quiz.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

using Writer = std::string (*)(const Submission&);

Inbox inbox_of(const std::vector<Submission>& submissions, Writer write = write_result_file) {
  Inbox inbox;
  for (const Submission& submission : submissions) {
    inbox.add(Message::literal(submission.pupil.name), write(submission));
  }
  return inbox;
}

std::string grades_of(const PupilReport& pupil) {
  std::string grades;
  for (const GradedAnswer& answer : pupil.answers) {
    grades += (grades.empty() ? "" : " ") + grade_names.of(answer.grade);
  }
  return grades;
}

std::vector<RemarkKind> remark_kinds(const Report& report) {
  std::vector<RemarkKind> kinds;
  for (const Remark& remark : report.remarks) {
    CHECK(is_translated(remark.sentence()));
    kinds.push_back(remark.kind);
  }
  return kinds;
}

Shared<Pack> example_with(const std::string& old_text, const std::string& new_text) {
  std::string json = read_file(source_file("tests/data/example-pack.json"));
  return load_pack(json.replace(json.find(old_text), old_text.size(), new_text));
}

/// Answers every question of the pack, after one mistake in each if asked to.
Submission whole_course(const Shared<Pack>& pack, const std::string& name, bool errs) {
  InlineRunner runner;
  Notebook notebook({name});
  int right = 0;
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    for (const StepRef& ref : steps_of(pack, lesson)) {
      if (!ref.step().type().is_question) {
        continue;
      }
      Session session({ref}, runner, {.sheet = &notebook.workbook});
      const Learner learner(ref);
      const auto wrong = errs ? learner.wrong_commands(session.view()) : std::vector<Command>();
      right += wrong.empty() ? 1 : 0;
      for (const Command& command : wrong) {
        session.handle(command);
      }
      while (!session.view().done) {
        session.handle(learner.right_command(session.view()));
      }
    }
  }
  Submission submission = notebook.hand_in(*pack);
  submission.pupil.number = std::to_string(right);
  return submission;
}

}  // namespace

TEST_CASE("the report grades by judging each answer, alike from files and from codes") {
  const std::vector<Submission> submissions{
      submission_after({"Zeynep"}, {{"where", "S-store"}, {"try", "S6"}, {"check", "option-2"}}),
      submission_after({"Çağla"}, {{"where", "hint S-store"}, {"try", "S6 S6 S1 | S3"}}),
      submission_after({"Can"}, {{"where", "N1 | S-store"}, {"try", "S2"}})};
  for (const Writer write : {write_result_file, write_result_code}) {
    const Report report = make_report(example_course(), inbox_of(submissions, write));
    REQUIRE(report.pupils.size() == 3);
    CHECK(grades_of(report.pupils[0]) == "after-mistakes not-tried not-tried not-solved not-tried");
    CHECK(grades_of(report.pupils[1]) == "with-hints not-tried not-tried after-mistakes not-tried");
    CHECK(grades_of(report.pupils[2]) == "first-time not-tried not-tried not-solved first-time");
    CHECK(english(describe_first_time(report)).ends_with("13% (2 of 15)"));
    CHECK(report.remarks.empty());

    const QuestionReport& hardest = report.questions.at(report.hardest.at(0));
    CHECK(hardest.ref.step().id == "try");
    CHECK(english(describe_commonest_wrong(hardest)).ends_with("(2 pupils): sowed pit 6"));
    CHECK(hardest.commonest_wrong->board.position == position("1,2,5,0,3,4/2,2,4,6,2,2 8-7 S"));
    CHECK(contains(english(hardest.commonest_wrong->why), "went past your store"));
    CHECK(english(describe_topic(report.topics.at(0))) ==
          "Repeat turn: a mistake in 3 of 3 answers");
    CHECK(english(describe_topic(report.topics.at(1))) == "Sowing: a mistake in 1 of 3 answers");
  }
}

TEST_CASE("the report agrees with the player on every question of the courses") {
  for (const char* const file : {"lessons/mangala.json", "lessons/kale.json"}) {
    const Shared<Pack> pack = load_pack_file(source_file(file));
    const Report report =
        make_report(pack, inbox_of({whole_course(pack, "A", false), whole_course(pack, "B", true)},
                                   write_result_code));
    CHECK(report.pupils.at(0).totals.percent() == 100);
    CHECK(std::to_string(report.pupils.at(1).totals.first_time) == report.pupils[1].pupil.number);
    CHECK(report.hardest.size() > 20);
    for (const std::size_t index : report.hardest) {
      CHECK(is_translated(describe_commonest_wrong(report.questions[index])));
      CHECK(is_translated(report.questions[index].commonest_wrong->why));
    }
  }
}

TEST_CASE("an edited result earns nothing by claims or by actions that no player offers") {
  Submission submission = submission_after({"Ali"}, {{"where", "N1"}, {"check", "option-1"}});
  submission.answers[0].deed = parse_deed("holes S-store N9").value();
  submission.answers[1].deed = Picked{"00000000"};
  for (const char* const deed : {"done", "moves 4", "hint"}) {
    submission.answers.push_back(submission.answers[1]);
    submission.answers.back().deed = parse_deed(deed).value();
  }
  std::string file = write_result_file(submission);
  file.insert(file.find("\"answers\""), R"("result": "solved", "score": 100, )");
  Inbox inbox;
  inbox.add(Message::literal("ali.json"), file);
  const Report report = make_report(example_course(), inbox);
  CHECK(report.totals.tried == 1);
  CHECK(report.totals.solved == 0);
}

TEST_CASE("a pupil's results are merged, and starting afresh on another device gains nothing") {
  const Shared<Pack>& pack = example_course();
  Notebook phone({"Işık Ak", "7"});
  phone.play(pack, {{"where", "N1"}, {"try", "S6 S3"}});
  const Submission first = phone.hand_in(*pack);
  phone.play(pack, {{"where", "S-store"}});
  Notebook tablet({"IŞIK AK", "007"});
  tablet.now = phone.now;
  tablet.play(pack, {{"where", "S-store"}, {"try", "S3"}, {"check", "option-2"}});
  Inbox inbox = inbox_of({tablet.hand_in(*pack), phone.hand_in(*pack), first});
  inbox.add(Message::literal("chat"), write_result_code(first));

  const Report report = make_report(pack, inbox);
  REQUIRE(report.pupils.size() == 1);
  CHECK(grades_of(report.pupils[0]) ==
        "after-mistakes not-tried not-tried after-mistakes first-time");
  CHECK(report.totals.mistakes == 2);
  using enum RemarkKind;
  CHECK(remark_kinds(report) == std::vector{Duplicate, Merged, Merged});
}

TEST_CASE("a corrected key regrades, and reordered choices change nothing") {
  const Inbox inbox = inbox_of({submission_after({"Ali"}, {{"check", "option-1"}})});
  const auto report_after = [&](void (*edit)(std::vector<Choice>&)) {
    Pack pack = *example_course();
    Lesson lesson = *pack.lessons[0];
    Step quiz = *lesson.steps[6];
    edit(quiz.body.get<QuizStep>().choices);
    lesson.steps[6] = quiz;
    pack.lessons[0] = lesson;
    return make_report(pack, inbox);
  };
  const Report reordered = report_after([](auto& choices) { std::swap(choices[0], choices[1]); });
  CHECK(english(reordered.questions[4].commonest_wrong.value().what) == "chose “Two at most”");
  const Report corrected =
      report_after([](auto& choices) { std::swap(choices[0].correct, choices[1].correct); });
  CHECK(corrected.pupils[0].answers[4].grade == Grade::FirstTime);
  CHECK(corrected.remarks.empty());
  const Report other = report_after([](auto& choices) { choices[0].text = Text::plain("One"); });
  CHECK(other.pupils[0].answers[4].grade == Grade::Changed);
}

TEST_CASE("a solution stands when the author scripts another reply") {
  const std::string released = read_file(source_file("tests/data/released/pack.json"));
  std::string scripted = released;
  scripted.insert(scripted.find(R"("goal": {"type": "win")"), R"("replies": {"1": 5}, )");
  Inbox inbox = inbox_of({submission_after({"Ali"}, {{"kazan", "S1 S3"}}, load_pack(released))});
  inbox.add({}, read_file(source_file("tests/data/released/result.json")));
  const Report report = make_report(load_pack(scripted), inbox);
  REQUIRE(report.pupils.size() == 2);
  for (const PupilReport& pupil : report.pupils) {
    CHECK(pupil.answers.at(2).grade == Grade::FirstTime);
  }
}

TEST_CASE("practice does not count for a lesson that has become a test") {
  const Shared<Pack> test =
      example_with(R"("id": "repeat-turn",)", R"("id": "repeat-turn", "mode": "test",)");
  Notebook notebook;
  notebook.play(example_course(), {{"where", "S-store"}, {"check", "option-2"}});
  notebook.play(test, {{"check", "option-1 | option-2"}});
  const Inbox inbox = inbox_of({notebook.hand_in(*test)});
  CHECK(grades_of(make_report(test, inbox).pupils.at(0)) ==
        "changed not-tried not-tried not-tried not-solved");
  CHECK(remark_kinds(make_report(pupils_copy(*test), inbox)).back() == RemarkKind::PupilsCopy);
}

TEST_CASE("what a pupil was asked never depends on what another did") {
  const Inbox inbox =
      inbox_of({submission_after({"Ali"}, {{"win-in-2", "S6 S5"}}),
                submission_after({"Keen"}, {{"where", "S-store"}, {"win-in-2", "S6 S5"}})});
  const Report report = make_report(example_course(), inbox);
  CHECK(grades_of(report.pupils.at(0)) ==
        "not-asked not-asked not-asked not-asked not-asked first-time");
  CHECK(report.pupils[0].totals.percent() == 100);
  CHECK(report.pupils[1].totals.asked == 6);
  CHECK(make_report(example_course(), inbox, {.lessons = {0, 1}}).pupils[0].totals.asked == 6);
  CHECK(make_report(example_course(), inbox, {.lessons = {1}}).totals.percent() == 100);
}

TEST_CASE("only the changed steps of an older pack are left out") {
  const Submission old =
      submission_after({"Ali"}, {{"where", "S-store"}, {"try", "S3"}, {"check", "option-2"}});
  for (const Writer write : {write_result_file, write_result_code}) {
    const Inbox inbox = inbox_of({old}, write);
    CHECK(make_report(example_with("went past", "passed"), inbox).remarks.empty());
    const Report renamed = make_report(example_with("\"check\"", "\"other\""), inbox);
    CHECK(renamed.totals.first_time == 3);
    CHECK(renamed.remarks.empty());
    const Report report = make_report(example_with("\"landing\"", "\"gain\""), inbox);
    CHECK(grades_of(report.pupils.at(0)) == "changed not-tried not-tried first-time first-time");
    CHECK(report.totals.asked == 4);
    CHECK(remark_kinds(report) == std::vector{RemarkKind::OtherVersion});
  }
}

TEST_CASE("damaged files and other packs' results are named, and never stop the report") {
  const Submission sound = submission_after({"Ali"}, {{"where", "S-store"}});
  const std::string file = write_result_file(sound);
  Inbox inbox = inbox_of({sound, {{"Can"}, "kalah", 0, sound.ids}});
  for (const std::string& bytes :
       {file.substr(0, 90), std::string(R"({"format": "mangala-result", "version": 3})"),
        std::string("hello"), std::string("PK\x03\x04"), save_pack(*example_course())}) {
    inbox.add(Message::literal("file"), bytes);
  }
  const Report report = make_report(example_course(), inbox);
  CHECK(report.totals.first_time == 1);
  using enum RemarkKind;
  CHECK(remark_kinds(report) ==
        std::vector{Damaged, Damaged, NoResult, NoResult, NoResult, OtherPack});

  Random random(7);
  for (int round = 0; round < 200; ++round) {
    std::string bytes = file;
    bytes[static_cast<std::size_t>(random.between(0, static_cast<int>(file.size()) - 1))] =
        static_cast<char>(random.between(0, 255));
    Inbox one;
    one.add(Message::literal("file"), bytes);
    const Report damaged = make_report(example_course(), one);
    CHECK(damaged.pupils.size() + damaged.remarks.size() > 0);
  }
}

}  // namespace mangala::test

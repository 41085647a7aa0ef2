#include "host/files.hpp"
#include "pack/file.hpp"
#include "results/report_words.hpp"
#include "results/result_code.hpp"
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
  for (const Shared<Replay>& answer : pupil.answers) {
    grades += (grades.empty() ? "" : " ") + grade_names.of(answer->grade);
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
  std::vector<Attempt> attempts;
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    for (const StepRef& ref : steps_of(pack, lesson)) {
      if (!is_question(ref.step())) {
        continue;
      }
      Session session({ref}, runner,
                      {.style = style_of(ref.lesson()), .record = [&](const Attempt& attempt) {
                         attempts.push_back(attempt);
                       }});
      const Learner learner(ref);
      for (const Command& wrong : errs ? learner.wrong_commands(session.view()) : Visit()) {
        session.handle(wrong);
      }
      while (!session.view().done) {
        session.handle(learner.right_command(session.view()));
      }
    }
  }
  const auto right =
      std::count_if(attempts.begin(), attempts.end(), std::mem_fn(&Attempt::right_first_time));
  return {{name, std::to_string(right)}, pack->id, 0, work_on(*pack, attempts)};
}

}  // namespace

TEST_CASE("the report grades by replaying, alike from files and from codes") {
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
  submission.steps[0].visits = {{{Command::Kind::Reveal}, Command::tap({Side::South, Pit{9}})}};
  submission.steps[1].visits = {{Command::choose(7), {Command::Kind::Go}, {Command::Kind::Undo}}};
  std::string file = write_result_file(submission);
  file.insert(file.find("\"visits\""), R"("result": "solved", "score": 100, )");
  Inbox inbox;
  inbox.add(Message::literal("ali.json"), file);
  const Report report = make_report(example_course(), inbox);
  CHECK(report.totals.tried == 2);
  CHECK(report.totals.solved == 0);
}

TEST_CASE("a pupil's several results are merged, and the earliest answer counts") {
  const Submission first = submission_after({"Işık Ak", "7"}, {{"where", "N1"}, {"try", "S6 S3"}});
  Submission later = submission_after(
      {"IŞIK AK", "007"}, {{"where", "N1 | S-store"}, {"try", "S3"}, {"check", "option-2"}});
  later.time += 60;
  Inbox inbox = inbox_of({later, first});
  inbox.add(Message::literal("chat"), write_result_code(first));
  const Report report = make_report(example_course(), inbox);
  REQUIRE(report.pupils.size() == 1);
  CHECK(grades_of(report.pupils[0]) ==
        "after-mistakes not-tried not-tried after-mistakes first-time");
  CHECK(remark_kinds(report) == std::vector{RemarkKind::Duplicate, RemarkKind::Merged});
}

TEST_CASE("only the changed steps of an older pack are left out") {
  const Submission old =
      submission_after({"Ali"}, {{"where", "S-store"}, {"try", "S3"}, {"check", "option-2"}});
  for (const Writer write : {write_result_file, write_result_code}) {
    const Inbox inbox = inbox_of({old}, write);
    CHECK(make_report(example_with("no limit", "no end"), inbox).remarks.empty());
    CHECK(remark_kinds(make_report(example_with("\"check\"", "\"other\""), inbox)) ==
          std::vector{RemarkKind::OtherVersion});
    const Report report = make_report(example_with("\"landing\"", "\"gain\""), inbox);
    CHECK(grades_of(report.pupils.at(0)) == "changed not-tried not-tried first-time first-time");
    CHECK(report.totals.asked == 4);
    CHECK(remark_kinds(report) == std::vector{RemarkKind::OtherVersion});
  }
}

TEST_CASE("damaged files and other packs' results are named, and never stop the report") {
  const Submission sound = submission_after({"Ali"}, {{"where", "S-store"}});
  const std::string file = write_result_file(sound);
  Inbox inbox = inbox_of({sound, {{"Can"}, "kalah"}});
  for (const std::string& bytes :
       {file.substr(0, 90), std::string(R"({"format": "mangala-result", "version": 2})"),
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

TEST_CASE("a class list shows who is missing, and every guess is named") {
  std::vector<Submission> submissions;
  for (const Pupil& pupil : std::vector<Pupil>{{"ilker isik", "1"},
                                               {"Ali Kaya", "3"},
                                               {"Ayşe Su", "44"},
                                               {"Ali Kaya"},
                                               {"Mert", "1"}}) {
    submissions.push_back(submission_after(pupil, {{"where", "S-store"}}));
  }
  const std::vector<Pupil> listed{
      {"İLKER IŞIK", "1"}, {"ALİ KAYA", "2"}, {"ALİ KAYA", "3"}, {"AYŞE SU", "4"}};
  const Report report = make_report(example_course(), inbox_of(submissions), {listed});
  CHECK(english(describe_missing(report)) == "Missing (1): ALİ KAYA (2)");
  CHECK(report.pupils.size() == 6);
  using enum RemarkKind;
  CHECK(remark_kinds(report) == std::vector{NotListed, Mismatch, NotListed});
}

}  // namespace mangala::test

#include <set>

#include "learner/log_json.hpp"
#include "learner/progress.hpp"
#include "lesson/drill.hpp"
#include "pack/file.hpp"
#include "tests/support/believer.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

constexpr std::int64_t day_and_night = std::int64_t{24} * 60 * 60 * 1000;

/// A pupil in a lesson of two questions on where the last stone lands.
class DrilledPupil {
 public:
  explicit DrilledPupil(const std::string& lesson_keys = "")
      : pack_(load_pack(pack_with_steps(R"(
          {"id": "a", "type": "predict", "move": 3, "ask": "landing"},
          {"id": "b", "type": "predict", "position": "start", "move": 1, "ask": "landing"})",
                                        lesson_keys))) {}

  Session lesson() { return round_of(steps_of(pack_, 0)); }

  Session round_of(std::vector<StepRef> steps) {
    return {std::move(steps),
            runner_,
            {.seed = ++seed_,
             .sheet = &notebook.workbook,
             .knowledge = [this] { return knowledge(); },
             .follows_up = true}};
  }

  /// From the stored log, as another day's run would have it.
  Knowledge knowledge() const {
    return Progress().updated({pack_}, read_log(write_log(notebook.workbook.log()))).knowledge();
  }

  /// Answers first as one who leaves no stone, if they `err`, and then rightly.
  static void answer(Session& session, bool errs) {
    const Question question = question_at(session.current(), {});
    const auto believed = Believer("no-stone-left", question).answers(session.view());
    if (errs) {
      session.handle(believed.at(0).at(0));
    }
    while (!session.view().done) {
      session.handle(Learner(question.ref).right_command(session.view()));
    }
    session.next();
  }

  void review(bool errs) {
    const std::vector<Weakness> due = knowledge().due(notebook.now);
    REQUIRE(due.size() == 1);
    Session session = round_of({make_drill(due.front(), ++seed_).value()});
    answer(session, errs);
  }

  int days_to_next_review() {
    int days = 0;
    for (; days < 100 && knowledge().due(notebook.now).empty(); ++days) {
      notebook.now += day_and_night;
    }
    return days;
  }

  Notebook notebook;

 private:
  Shared<Pack> pack_;
  InlineRunner runner_;
  std::uint64_t seed_ = 0;
};

}  // namespace

TEST_CASE(
    "a child who errs gets fresh boards until the rule holds, and one who is right moves on") {
  DrilledPupil pupil;
  Session session = pupil.lesson();
  std::set<std::string> boards;
  for (const bool errs : {true, true, false}) {
    CHECK(session.index() == 0);
    CHECK(boards.insert(to_string(session.view().boards.front().position)).second);
    DrilledPupil::answer(session, errs);
  }
  CHECK(session.current().step().id == "b");
  DrilledPupil::answer(session, false);
  CHECK(session.finished());
}

TEST_CASE("a child who goes on erring is not kept at one step for ever") {
  DrilledPupil pupil;
  Session session = pupil.lesson();
  for (int boards = 0; boards < 4; ++boards) {
    CHECK(session.index() == 0);
    DrilledPupil::answer(session, true);
  }
  CHECK(session.index() == 1);
}

TEST_CASE("a test brings no drill, and shows nothing of what is known") {
  DrilledPupil pupil(R"("mode": "test",)");
  Session session = pupil.lesson();
  DrilledPupil::answer(session, true);
  CHECK(session.current().step().id == "b");
  CHECK(pupil.knowledge().mastery_of(Topic::Sowing) == Mastery::NotBegun);
}

TEST_CASE("a weak rule comes back at growing intervals, and a slip starts them again") {
  DrilledPupil pupil;
  CHECK(pupil.knowledge().mastery_of(Topic::Sowing) == Mastery::NotBegun);
  Session session = pupil.lesson();
  for (const bool errs : {true, false, false}) {
    DrilledPupil::answer(session, errs);
  }
  CHECK(pupil.knowledge().mastery_of(Topic::Sowing) == Mastery::Weak);
  CHECK(pupil.days_to_next_review() == 1);
  pupil.review(false);
  CHECK(pupil.knowledge().mastery_of(Topic::Sowing) == Mastery::Mastered);
  CHECK(pupil.days_to_next_review() == 3);
  pupil.review(true);
  CHECK(pupil.knowledge().mastery_of(Topic::Sowing) == Mastery::Weak);
  for (const int days : {1, 3, 7, 14, 30}) {
    CHECK(pupil.days_to_next_review() == days);
    pupil.review(false);
  }
  CHECK(pupil.days_to_next_review() == 100);
}

TEST_CASE("each misconception has drills that its holder gets wrong, and that their place names") {
  RuleSet club = preset("mangala");
  club.castles = 6;
  club.castle_last_pit = false;
  InlineRunner runner;
  for (const RuleSet& rules : {preset("mangala"), preset("kalah"), preset("kalah-empty-capture"),
                               preset("kale"), club, preset("oware"), preset("togyzqumalaq")}) {
    for (const Misconception& held : misconceptions()) {
      for (std::uint64_t seed = 1; seed <= 3 && held.applies(rules); ++seed) {
        INFO(held.name, " ", rules_key(rules, " "), ", seed ", seed);
        const std::optional<StepRef> drill = make_drill({&held, rules}, seed);
        REQUIRE(drill);
        CHECK(drill_at(drill->place()).value().step() == drill->step());
        Session session({*drill}, runner);
        const auto answers =
            Believer(std::string(held.name), question_at(*drill, {})).answers(session.view());
        for (const Command& command : answers.at(0)) {
          if (session.view().tone != Tone::Wrong) {
            session.handle(command);
          }
        }
        CHECK(session.view().tone == Tone::Wrong);
      }
    }
  }
}

TEST_CASE("a rule has been begun once it is asked, whatever the mistake was about") {
  const Shared<Pack> pack = load_pack(pack_with_steps(
      R"({"id": "t", "type": "task", "goal": {"type": "rule", "rule": "repeat-turn"}})"));
  Notebook notebook;
  notebook.play(pack, {{"t", "S3 S4"}});
  const Knowledge knowledge = Progress().updated({pack}, notebook.workbook.log()).knowledge();
  CHECK(knowledge.mastery_of(Topic::RepeatTurn) == Mastery::Learning);
  CHECK(knowledge.mastery_of(Topic::Sowing) == Mastery::Weak);
}

TEST_CASE("a drill whose place is damaged is passed over") {
  for (const char* const place : {"", "x/y", "wrong-way/sow;1;start;0", "wrong-way/sow;9;4,4|4;6",
                                  "a/b;c;d;e;f;g;h;i;j;k;l;m;n;o;p;q"}) {
    CHECK_FALSE(drill_at(place));
  }
}

}  // namespace mangala::test

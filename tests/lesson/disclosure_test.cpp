#include <doctest/doctest.h>

#include "learner/standings.hpp"
#include "learner/test_review.hpp"
#include "lesson/disclosure.hpp"
#include "lesson/steps/sow.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

InlineRunner test_runner;

Shared<Pack> as_test(Pack pack, bool show_answers = false) {
  for (Shared<Lesson>& lesson : pack.lessons) {
    Lesson changed = *lesson;
    changed.mode = Mode::Test;
    changed.show_answers = show_answers;
    lesson = changed;
  }
  return pack;
}

Pack released_test() {
  return load_pack_file(source_file("tests/data/released/test-pack.json"));
}

std::string review_after(const Shared<Pack>& pack,
                         const std::map<std::string, std::string>& actions) {
  Notebook notebook;
  notebook.play(pack, actions);
  std::string words;
  for (const ReviewedQuestion& each :
       review_test(Progress().updated({pack}, notebook.workbook.log()), pack, 1, {})) {
    words += english(Message::joined({each.heading(), each.own_answer, each.key}, "|")) + "\n";
  }
  return words;
}

}  // namespace

TEST_CASE("a pupil's copy has no notes and no key to a test, and asks the same questions") {
  const Shared<Pack> full = as_test(load_pack_file(source_file("lessons/mangala.json")));
  const std::string saved = save_pack(pupils_copy(*full));
  for (const char* const key :
       {"notes", "correct", "feedback", "holes", "hints", "success", "replies"}) {
    CHECK_MESSAGE(!contains(saved, '"' + std::string(key) + "\":"), key);
  }
  CHECK(contains(saved, R"("version": 2)"));
  CHECK_FALSE(has_errors(check_file(saved, {})));
  const Shared<Pack> copy = load_pack(saved);
  for (const StepRef& step : all_steps_of(full)) {
    CHECK(question_at(step, {}).id ==
          question_at({copy, step.lesson_index, step.step_index}, {}).id);
  }
  const std::string practice = save_pack(pupils_copy(*example_course()));
  CHECK(contains(practice, R"("correct": true)"));
  CHECK(contains(practice, R"("version": 1)"));
}

TEST_CASE("no viewer of a pupil's copy is a teacher") {
  const Shared<Pack> full = released_test();
  const Shared<Pack> copy = pupils_copy(*full);
  const auto session = [](const Shared<Pack>& pack, Viewer viewer) {
    return Session({{pack, 1, 2}}, test_runner, {.viewer = viewer}).view();
  };
  CHECK(session(full, Viewer::Teacher).can_reveal);
  CHECK(english(session(full, Viewer::Teacher).notes) == "Gizli not");
  CHECK(session(full, Viewer::FinishedPupil).notes.empty());
  CHECK_FALSE(session(full, Viewer::FinishedPupil).can_reveal);
  CHECK_FALSE(session(copy, Viewer::Teacher).can_reveal);
}

TEST_CASE("in a test a wrong answer looks like a right one, to its last move or stone") {
  const Shared<Pack> pack = as_test(load_pack_file(source_file("lessons/tactics.json")));
  std::vector<StepRef> steps = all_steps_of(pack);
  for (const StepRef& step : all_steps_of(as_test(*example_course()))) {
    steps.push_back(step);
  }
  int longer_answers = 0;
  for (const StepRef& step : steps) {
    if (!step.step().type().is_question) {
      continue;
    }
    INFO(step.place());
    const Learner learner(step);
    Notebook notebook;
    Session session({step}, test_runner, {.sheet = &notebook.workbook});
    for (const Command& wrong : learner.wrong_commands(session.view())) {
      session.handle(wrong);
    }
    const std::optional<Proof>& proof = learner.plan().proof;
    const bool has_more_moves = proof && proof->goal.type != GoalType::Defend &&
                                proof->goal.moves > 1 &&
                                session.view().boards[0].position.to_move();
    if (has_more_moves || step.step().is<SowStep>()) {
      CHECK_FALSE(session.view().done);
      ++longer_answers;
    }
    for (int moves = 0; !session.view().done; ++moves) {
      REQUIRE(moves < 100);
      CHECK(session.view().tone == Tone::Neutral);
      CHECK_FALSE(session.view().can_hint);
      session.handle(Command::tap({learner.plan().learner, Pit{1 + moves % 6}}));
    }
    CHECK(session.view().feedback.key() == "test.recorded");
    CHECK((session.view().line.empty() ||
           session.view().line.back().mover == learner.plan().learner));
    CHECK(notebook.grading_of(step).counted.finished);
    CHECK(notebook.grading_of(step).grade == Grade::NotSolved);
  }
  CHECK(longer_answers > 5);
}

TEST_CASE("a test's end shows pupils their own answers, and the key only if the author says so") {
  const std::map<std::string, std::string> actions{
      {"kazan", "S2 S3"}, {"dagit", "S3 S4 S5 S6"}, {"soru", "option-1"}};
  const std::string secret = review_after(pupils_copy(released_test()), actions);
  CHECK(contains(secret, "Step 1: Win in 2 moves.|Your answer: pit 2, (opponent: pit "));
  CHECK(contains(secret, "Step 3: Kaç kuyun var?|Your answer: Beş\n"));
  CHECK(review_after(released_test(), actions) == secret);

  const Shared<Pack> open = pupils_copy(*as_test(released_test(), true));
  const std::string shown = review_after(open, actions);
  CHECK(contains(shown, "Step 2: Right · Sow pit 3"));
  CHECK(contains(shown, "Step 3: Wrong · Kaç kuyun var?|Your answer: Beş|A right answer: Altı"));
  CHECK(review_after(open, {{"soru", "option-1"}}) == "Step 3: Kaç kuyun var?|Your answer: Beş\n");
}

}  // namespace mangala::test

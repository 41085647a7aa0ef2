#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

InlineRunner session_runner;

Session session_of(const std::string& steps, SessionOptions options = {}) {
  return {steps_of(load_pack(pack_with_steps(steps)), 0), session_runner, std::move(options)};
}

void tap(Session& session, std::string_view hole) {
  session.handle(Command::tap(parse_hole(hole).value()));
}

std::string board_of(const Session& session) {
  return to_string(session.view().boards.front().position);
}

const std::string two_repeats =
    R"({"id": "t", "type": "task", "position": "1,2,5,4,3,4/2,2,4,6,2,2 5-6 S",
        "goal": {"type": "rule", "rule": "repeat-turn"}, "success": "Bravo {S3}!",
        "feedback": {"6": "Too far.", "other": "Count again."}})";

}  // namespace

TEST_CASE("every correct move is accepted, not only the main line's") {
  for (const char* const pit : {"S3", "S4", "S5"}) {
    Session session = session_of(two_repeats);
    tap(session, pit);
    CHECK(session.view().done);
    CHECK(english(session.view().feedback).starts_with("Bravo 5!"));
  }
}

TEST_CASE("the author's feedback leads the engine's explanation") {
  Session session = session_of(two_repeats);
  tap(session, "S6");
  CHECK(english(session.view().feedback).starts_with("Too far. You move again only if"));
  tap(session, "S1");
  CHECK(english(session.view().feedback).starts_with("Count again. The single stone"));
}

TEST_CASE("a tap that is no move is no mistake") {
  Notebook notebook;
  Session session = session_of(two_repeats, {.sheet = &notebook.workbook});
  tap(session, "N1");
  tap(session, "S-store");
  tap(session, "S9");
  tap(session, "S3");
  CHECK(notebook.grading_of(session.steps().front()).grade == Grade::FirstTime);
}

TEST_CASE("a learner who took another route is shown the main line's board") {
  Session session = session_of(two_repeats + R"(, {"id": "e", "type": "explain"})");
  tap(session, "S5");
  session.next();
  CHECK(board_of(session) == "1,2,1,5,4,5/2,2,4,6,2,2 6-6 S");
  CHECK(contains(english(session.view().feedback), "another way"));
}

TEST_CASE("the side to move is at the bottom when the learner acts") {
  Session session = session_of(
      R"({"id": "a", "type": "sow", "move": 6, "position": "1,1,1,1,1,1/1,1,1,1,1,1 0-0 N"})");
  CHECK(session.view().bottom == Side::North);
  tap(session, "N-store");
  CHECK(session.view().done);
}

TEST_CASE("a step whose goal is not decided is skipped, never failed") {
  Notebook notebook;
  Session session =
      session_of(R"({"id": "t", "type": "task", "goal": {"type": "win", "moves": 40}})",
                 {.budget_nodes = 500, .sheet = &notebook.workbook});
  session.next();
  const Grading grading = notebook.grading_of(session.steps().front(), {500});
  CHECK(grading.counted.finished);
  CHECK_FALSE(grading.is_marked);
}

TEST_CASE("sowing by hand names the rule that a wrong tap breaks") {
  Session session = session_of(
      R"({"id": "s", "type": "sow", "move": 6, "position": "1,0,0,0,0,9/1,1,1,1,1,1 0-0 S"})");
  tap(session, "S-store");
  CHECK(contains(english(session.view().feedback), "forgot to leave a stone"));
  tap(session, "S6");
  tap(session, "N1");
  CHECK(contains(english(session.view().feedback), "You skipped your store"));
  for (const char* const hole : {"S-store", "N1", "N2", "N3", "N4", "N5", "N6", "N-store"}) {
    tap(session, hole);
  }
  CHECK(contains(english(session.view().feedback), "a stone in your opponent's store"));
  CHECK(session.view().boards.front().in_hand == 1);
}

TEST_CASE("a prediction tells captured from gained") {
  Session session = session_of(R"({"id": "p", "type": "predict", "move": 5, "ask": "captured",
                                   "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S"})");
  const std::vector<OptionView>& options = session.view().options;
  const auto five = std::find_if(options.begin(), options.end(),
                                 [](const OptionView& option) { return option.key == "5"; });
  session.handle(Command::choose(static_cast<std::size_t>(five - options.begin())));
  CHECK(contains(english(session.view().feedback), "all that your store gains"));
}

TEST_CASE("the grade counts the mistakes and hints that were shown, however often a step is left") {
  const Shared<Pack> course = load_pack_file(source_file("lessons/mangala.json"));
  Random random(21);
  for (int round = 0; round < 200; ++round) {
    const StepRef step = random.pick(all_steps_of(course));
    if (!step.step().type().is_question) {
      continue;
    }
    const Learner learner(step);
    INFO(step.place());
    Notebook notebook;
    std::optional<Session> session;
    int mistakes = 0;
    int hints = 0;
    while (!session || !session->view().done) {
      if (!session || random.between(0, 5) == 0) {
        session.emplace(std::vector{step}, session_runner,
                        SessionOptions{.sheet = &notebook.workbook});
      }
      const std::vector<Command> anything{{Command::Kind::Hint},
                                          {Command::Kind::Undo},
                                          {Command::Kind::Retry},
                                          Command::choose(0),
                                          Command::tap({Side::South, Pit{random.between(0, 6)}}),
                                          learner.right_command(session->view())};
      const Command command = random.coin() ? anything.back() : random.pick(anything);
      if (session->accepts(command)) {
        session->handle(command);
        hints += command.kind == Command::Kind::Hint ? 1 : 0;
        mistakes += session->view().tone == Tone::Wrong ? 1 : 0;
      }
    }
    const Attempt attempt = notebook.grading_of(step).counted;
    CHECK(attempt.solved());
    CHECK(attempt.mistakes() == mistakes);
    CHECK(attempt.hints() == hints);
  }
}

TEST_CASE("a step that was left goes on where it was") {
  const auto view_after = [](const std::string& step, const std::string& actions) {
    Notebook notebook;
    notebook.play(example_course(), {{step, actions}});
    const std::vector<StepRef> steps = all_steps_of(example_course());
    const auto ref = std::find_if(steps.begin(), steps.end(),
                                  [&](const StepRef& each) { return each.step().id == step; });
    return Session({*ref}, session_runner, {.sheet = &notebook.workbook}).view();
  };
  CHECK(view_after("by-hand", "S4 S5").boards.front().in_hand == 2);
  CHECK(view_after("by-hand", "S4 N1").boards.front().in_hand == 3);
  CHECK(view_after("check", "option-1").options.front().emphasis == Emphasis::Wrong);
  CHECK(view_after("where", "hint hint").boards.front().path.size() == 4);
  CHECK(contains(english(view_after("try", "S6").feedback), "went past your store"));
  CHECK(english(view_after("win-in-2", "S6").status) == "Your turn · 1 move");
  CHECK(english(view_after("win-in-2", "S6 S5").status) == "Your turn · 2 moves");
}

}  // namespace mangala::test

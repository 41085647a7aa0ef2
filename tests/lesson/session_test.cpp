#include "host/files.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"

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
  CHECK(english(session.view().feedback).starts_with("Too far. Four stones"));
  tap(session, "S1");
  CHECK(english(session.view().feedback).starts_with("Count again. One stone"));
}

TEST_CASE("a tap that is no move is no mistake") {
  Session session = session_of(two_repeats);
  tap(session, "N1");
  tap(session, "S-store");
  tap(session, "S9");
  tap(session, "S3");
  CHECK(session.attempts().front().value().right_first_time());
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
  Session session =
      session_of(R"({"id": "t", "type": "task", "goal": {"type": "win", "moves": 40}})",
                 {.budget_nodes = 500});
  session.next();
  CHECK(session.attempts().front().value().result == Result::Skipped);
}

TEST_CASE("sowing by hand names the rule that a wrong tap breaks") {
  Session session = session_of(
      R"({"id": "s", "type": "sow", "move": 6, "position": "1,0,0,0,0,9/1,1,1,1,1,1 0-0 S"})");
  tap(session, "S-store");
  CHECK(contains(english(session.view().feedback), "goes back into the pit"));
  tap(session, "S6");
  tap(session, "N1");
  CHECK(contains(english(session.view().feedback), "Do not skip your own store"));
  for (const char* const hole : {"S-store", "N1", "N2", "N3", "N4", "N5", "N6", "N-store"}) {
    tap(session, hole);
  }
  CHECK(
      contains(english(session.view().feedback), "never drop a stone into your opponent's store"));
  CHECK(session.view().boards.front().in_hand == 1);
}

TEST_CASE("a prediction tells captured from gained") {
  Session session = session_of(R"({"id": "p", "type": "predict", "move": 5, "ask": "captured",
                                   "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S"})");
  const std::vector<OptionView>& options = session.view().options;
  const auto five = std::find_if(options.begin(), options.end(),
                                 [](const OptionView& option) { return option.number == 5; });
  session.handle(Command::choose(static_cast<std::size_t>(five - options.begin())));
  CHECK(contains(english(session.view().feedback), "everything your store gains"));
}

TEST_CASE("an attempt replays to the same result, whatever the learner did") {
  const Shared<Pack> course = load_pack_file(source_file("lessons/mangala.json"));
  Random random(21);
  for (int round = 0; round < 150; ++round) {
    const StepRef step =
        random.pick(steps_of(course, static_cast<std::size_t>(random.between(0, 6))));
    const Learner learner(step);
    INFO(step.lesson().id, "/", step.step().id);
    Session session({step}, session_runner);
    while (!session.view().done) {
      const std::vector<Command> anything{{Command::Kind::Hint},
                                          {Command::Kind::Undo},
                                          {Command::Kind::Retry},
                                          Command::choose(0),
                                          learner.right_command(session.view())};
      const bool stray = step.step().type() != StepType::Select && random.between(0, 4) == 0;
      session.handle(stray ? Command::tap({Side::South, Pit{random.between(0, 6)}})
                           : random.pick(anything));
    }
    session.next();
    const Attempt attempt = session.attempts().front().value();
    Session replay({step}, session_runner);
    for (const Command& command : attempt.commands) {
      replay.handle(parse_command(to_string(command)).value());
    }
    replay.next();
    CHECK(replay.attempts().front() == attempt);
  }
}

TEST_CASE("a fingerprint follows the rules, position and goal, and not the wording") {
  const auto print_of = [](const std::string& keys) {
    const Pack pack = load_pack(pack_with_steps(R"({"id": "t", "type": "task", )" + keys + "}"));
    return fingerprint(*pack.lessons[0]->steps[0], plan_step(pack, *pack.lessons[0], 0, {}));
  };
  const std::string goal = R"("goal": {"type": "gain", "stones": 1})";
  CHECK(print_of(goal) == "86f5929a51e2c1fc");
  CHECK(print_of(goal) ==
        print_of(goal + R"(, "text": "Hello", "position": "start", "rules": "mangala")"));
  CHECK(print_of(goal) != print_of(goal + R"(, "rules": "kalah")"));
  CHECK(print_of(goal) != print_of(goal + R"(, "position": "4,4,4,4,4,4/4,4,4,4,4,3 0-1 S")"));
  CHECK(print_of(goal) != print_of(R"("goal": {"type": "gain", "stones": 1, "moves": 2})"));
}

}  // namespace mangala::test

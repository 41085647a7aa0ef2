#include "editor/core/gradebook/replay.hpp"

#include <algorithm>

#include "base/mapped.hpp"
#include "draw/animation.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::editor {
namespace {

/// Solved by pit 6 and then pit 5.
constexpr const char* two_repeats =
    R"({"type": "task", "id": "a", "position": "1,0,0,1,3,1/1,0,0,1,5,0 21-14 S",
    "goal": {"type": "rule", "rule": "repeat-turn", "times": 2, "moves": 2}})";

std::vector<Moment> replay_deeds(std::string_view step, const std::vector<std::string>& deeds,
                                 Mode mode = Mode::Practice) {
  const Shared<Pack> pack =
      load_pack(test::pack_with_steps(step, mode == Mode::Test ? R"("mode": "test",)" : ""));
  const Question question = question_at({pack}, {});
  Answers answers;
  for (const std::string& deed : deeds) {
    answers.push_back(
        {question.ref.place(), question.id, mode, std::ssize(answers), parse_deed(deed).value()});
  }
  const Grading grading = grade(question, answers);
  return replay_of({question, grading.grade, false, grading.attempts});
}

std::vector<std::string> story_of(const std::vector<Moment>& moments) {
  return mapped(moments, [](const Moment& moment) {
    return test::english(moment.deed) +
           (moment.verdict ? ": " + verdict_names.of(*moment.verdict) : "");
  });
}

std::string board_at(const Moment& moment) {
  return to_string(moment.view.boards.front().position);
}

TEST_CASE(
    "a replay stops at each hint and move, and plays no move twice that stayed on the board") {
  const std::vector<Moment> moments =
      replay_deeds(two_repeats, {"hint", "moves 6 4 4", "moves 6 5", "moves 6 5"});
  CHECK(story_of(moments) ==
        std::vector<std::string>{"", "Took a hint", "Played pit 6: on-track", "Played pit 4: wrong",
                                 "The opponent played pit 4", "Played pit 5: solved", "",
                                 "Played pit 6: on-track", "Played pit 5: solved"});
  REQUIRE(moments.size() == 9);
  CHECK(moments[1].view.tone == Tone::Hint);
  CHECK(board_at(moments[3]) == "1,0,0,0,4,0/1,0,0,1,5,0 22-14 N");
  CHECK_FALSE(moments[3].view.feedback.empty());
  CHECK(board_at(moments[5]) == "1,0,0,1,1,1/1,0,0,1,5,0 23-14 S");
  CHECK(moments[6].attempt == 1);
  CHECK(board_at(moments[6]) == board_at(moments[0]));
}

TEST_CASE("a test's replay goes on past the wrong move, as the pupil did") {
  const std::vector<Moment> moments = replay_deeds(two_repeats, {"moves 4 4 6"}, Mode::Test);
  CHECK(story_of(moments) == std::vector<std::string>{"", "Played pit 4: wrong",
                                                      "The opponent played pit 4", "Played pit 6"});
}

TEST_CASE("a wrong sowing is replayed with its cause and both paths") {
  const std::vector<Moment> moments =
      replay_deeds(R"({"type": "sow", "id": "a", "position": "start", "move": 1})",
                   {"sown S2", "sown S1 S2 S3 S4"});
  REQUIRE(moments.size() == 3);
  CHECK(moments[1].causes == std::vector{find_misconception("no-stone-left")});
  CHECK(moments[1].view.boards.front().mistaken_path == std::vector{Hole(Side::South, Pit{2})});
  CHECK(moments[2].verdict == Verdict::Solved);
  CHECK(board_at(moments[2]) == "1,5,5,5,4,4/4,4,4,4,4,4 0-0 N");
}

void check_replay_of(const AnsweredQuestion& answer) {
  INFO(answer.question.ref.place());
  const std::vector<Moment> moments = replay_of(answer);
  int mistakes = 0;
  for (const Attempt& attempt : answer.attempts) {
    mistakes += attempt.mistakes();
  }
  CHECK(std::count_if(moments.begin(), moments.end(), [](const Moment& moment) {
          return moment.verdict == Verdict::Wrong;
        }) == mistakes);
  const Question& asked = answer.attempts.at(0).asked(answer.question);
  CHECK(moments.front().view.bottom == asked.plan.learner);
  view::Animation animation;
  animation.reset(moments.front().view.boards);
  for (const Moment& moment : moments) {
    REQUIRE(moment.view.boards.size() == 1);
    CHECK((moment.deed.empty() || test::is_translated(moment.deed)));
    CHECK((moment.verdict != Verdict::Wrong || test::is_translated(moment.view.feedback)));
    animation.play(moment.beats);
    animation.finish();
    const BoardView& board = moment.view.boards.front();
    CHECK((moment.beats.empty() ||
           animation.picture(0).stones.shows(board.position, board.in_hand, board.hand_over)));
    animation.reset(moment.view.boards);
  }
}

TEST_CASE("every answer of a random tapper replays with its mistakes, and ends on its own board") {
  test::SimulatedClass pupils({{.pupil = {"Ada", "1"}, .taps_at_random = true}}, 7);
  const ClassRecord record =
      pupils.record_after({load_pack_file(test::source_file("lessons/first-steps.json")),
                           load_pack_file(test::source_file("lessons/mangala.json"))});
  std::set<std::string> types;
  for (const Assignment& assignment : record.assignments) {
    for (const AnsweredQuestion& answer : answers_of(record.pupils.front(), assignment)) {
      check_replay_of(answer);
      types.insert(answer.question.ref.step().type().name);
    }
  }
  CHECK(types == std::set<std::string>{"predict", "quiz", "select", "setup", "sow", "task"});
}

}  // namespace
}  // namespace mangala::editor

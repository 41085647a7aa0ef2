#include "lesson/question.hpp"
#include "lesson/step_behaviour.hpp"
#include "pack/file.hpp"
#include "screens/screens.hpp"
#include "screens/together_preview.hpp"
#include "tests/player/class_steps.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

/// The projector of a class of six, of whom the first four are one team and the others another.
struct Projector : Driver {
  explicit Projector(const std::string& step, live::Setting start = {.teams = 2}) {
    audience->setting = std::move(start);
    audience->tell = [this](const live::Setting& setting) {
      told = setting;
    };
    audience->voters = {{1}, {1}, {1}, {1}, {2}, {2}};
    view::Context& context = app().context();
    context.class_mode = true;
    context.push(view::lesson_screen(context, {.steps = steps_of(pack, 0),
                                               .first = find_step(pack, "l/" + step)->step_index,
                                               .audience = audience}));
    settle();
  }

  [[nodiscard]] StepRef step() const { return find_step(pack, "l/" + told.step).value(); }

  void vote(std::size_t pupil, const std::string& deed) {
    wait(1);
    Answers answers = *audience->voters[pupil].answers;
    answers.push_back({step().place(), question_at(step(), {}).id, Mode::Practice, host().clock(),
                       parse_deed(deed).value()});
    audience->voters[pupil].answers = answers;
    wait(1);
  }

  void choose_option(std::size_t pupil, std::size_t option) {
    vote(pupil, "choice " + options_of(step().step(), question_at(step(), {}).plan)[option].id);
  }

  [[nodiscard]] std::string score() const { return text("team.1") + "-" + text("team.2"); }

  Shared<Pack> pack = load_pack(class_steps);
  std::shared_ptr<view::Audience> audience = std::make_shared<view::Audience>();
  live::Setting told;
};

}  // namespace

TEST_CASE("an open vote shows only how many have answered") {
  Projector board("quiz");
  CHECK(board.told.way == live::Way::Together);
  const std::string before = board.controls().describe();
  board.tap("option.1");
  board.type("a");
  CHECK(board.controls().describe() == before);
  board.choose_option(0, 0);
  board.choose_option(0, 1);
  board.choose_option(4, 1);
  board.vote(1, "choice nonsense");
  board.audience->voters[0].is_here = false;
  board.audience->voters[3].is_here = false;
  board.wait(1);
  CHECK(board.text("answered") == "2/5");
  CHECK(board.text("option.1") == "Left");
  CHECK(board.told.phase == live::Phase::Open);
  CHECK(board.faults_in_every_look() == "");

  board.tap("end-vote");
  CHECK(board.told.phase == live::Phase::Closed);
  CHECK(board.text("option.1") == "Left · 1 vote");
  CHECK(board.score() == "0-0");
  CHECK(board.faults_in_every_look() == "");
  board.tap("reveal");
  CHECK(board.told.phase == live::Phase::Revealed);
  CHECK(board.text("option.1") == "Left · 1 vote");
  CHECK(board.score() == "0-5");
}

TEST_CASE("a team's points are its share, and a step earns them once") {
  Projector board("landing");
  for (const std::size_t pupil : {0U, 1U, 4U}) {
    board.vote(pupil, "holes S4");
  }
  board.vote(2, "holes S5");
  const std::int64_t since = board.told.since;
  board.tap("next-step");
  CHECK(board.text("answered") == "0/6");
  board.tap("previous-step");
  CHECK(board.told.since == since);
  board.tap("end-vote");
  board.tap("reveal");
  CHECK(board.score() == "5-5");

  board.vote(5, "holes S4");
  board.tap("continue");
  board.tap("previous-step");
  CHECK(board.told.phase == live::Phase::Revealed);
  CHECK(board.text("votes.S4") == "3 votes");
  board.tap("tools");
  board.tap("ask-again");
  CHECK(board.told.phase == live::Phase::Open);
  CHECK(board.text("answered") == "0/6");
  board.vote(2, "holes S4");
  board.tap("end-vote");
  board.tap("reveal");
  CHECK(board.text("votes.S4") == "1 vote");
  CHECK(board.score() == "5-5");
}

TEST_CASE("a task is voted on by its first move") {
  Projector board("win");
  board.vote(0, "moves 4");
  board.vote(1, "moves 2");
  board.vote(4, "moves 6");
  board.vote(4, "moves 6 4");
  board.vote(5, "moves 6");
  board.tap("end-vote");
  CHECK(board.text("answered") == "3/6");
  CHECK(board.text("votes.S6") == "2 votes");
  CHECK(board.faults_in_every_look() == "");
  board.tap("hole.S6");
  board.tap("go");
  CHECK_FALSE(board.shows("votes.S6"));
  CHECK(board.told.phase == live::Phase::Closed);
  board.tap("reveal");
  CHECK(board.score() == "0-10");
}

TEST_CASE("selections, sowings and boards are put on the projector in turn") {
  Projector board("select");
  board.vote(0, "holes S1 S3");
  board.vote(4, "holes S1 S2");
  board.vote(5, "holes S1 S2");
  board.tap("end-vote");
  CHECK(board.text("votes.S1") == "3 votes");
  for (int taps = 0; taps < 3; ++taps) {
    board.tap("answers");
  }
  CHECK(board.text("answers") == "Answer 1 of 2 · 2 votes");
  CHECK(board.faults_in_every_look() == "");
  board.tap("reveal");
  CHECK(board.text("status") == "Well done!");

  board.tap("continue");
  board.vote(0, "sown S2");
  CHECK(board.text("answered") == "0/6");
  board.vote(0, "sown S2 S3");
  board.tap("end-vote");
  CHECK(board.text("votes.S3") == "1 vote");
  board.tap("answers");
  board.tap("answers");
  CHECK(board.stones("S3") == 5);

  board.tap("next-step");
  CHECK_FALSE(board.shows("option.1"));
  board.vote(0, "placed 3 4 4 4 4 4 0 4 4 4 4 4 4 0");
  board.tap("end-vote");
  board.tap("answers");
  CHECK(board.stones("S1") == 3);

  board.tap("next-step");
  CHECK(board.told.step == "end");
  CHECK_FALSE(board.shows("answered"));
  board.tap("continue");
  CHECK(board.score() == "0-10");
}

TEST_CASE("the timer closes the vote, and stands still in a pause") {
  Projector board("quiz");
  board.tap("tools");
  CHECK(board.faults_in_every_look() == "");
  board.tap("timer");
  board.tap("timer.30");
  CHECK(board.told.until == board.host().clock() + 30'000);
  board.wait(10);
  board.tap("pause");
  board.wait(100);
  CHECK(board.told.is_paused);
  CHECK(board.faults_in_every_look() == "");
  board.tap("pause");
  CHECK(board.told.until == board.host().clock() + 20'000);
  board.wait(20);
  CHECK(board.told.phase == live::Phase::Closed);
  CHECK(board.shows("reveal"));
}

TEST_CASE("the projector takes a room up where it stands") {
  const live::Setting left{live::Way::Together, "l", "quiz", live::Phase::Closed, true, 5, {}, 3};
  InlineRunner jobs;
  std::vector<live::Setting> told;
  view::TogetherPreview preview(jobs, load_pack(class_steps), left, Language::English,
                                [&](const live::Setting& setting) { told.push_back(setting); });
  preview.hear({{1}, {2}});
  RecordingCanvas canvas;
  preview.frame(canvas, {0, 0, 1280, 720}, 0);
  preview.frame(canvas, {0, 0, 1280, 720}, 1);
  CHECK(told == std::vector{left});
  CHECK(preview.controls().find("answered")->text == "0/2");
  CHECK(preview.controls().find("class-strip") == nullptr);
}

}  // namespace mangala::test

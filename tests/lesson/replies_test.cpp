#include <map>
#include <regex>
#include <sstream>

#include "i18n/language.hpp"
#include "learner/version1/taps.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/syllabus.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "rules/position.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/learner.hpp"

namespace mangala::test {
namespace {

InlineRunner reply_runner;

/// The view after these commands, such as `S4 option-2 go`, or `reveal`.
StepView reply_to(const Shared<Pack>& pack, const std::string& place, const std::string& commands,
                  Viewer viewer = Viewer::Pupil) {
  const std::vector<StepRef> steps = all_steps_of(pack);
  const auto step = std::find_if(steps.begin(), steps.end(),
                                 [&](const StepRef& each) { return each.place() == place; });
  REQUIRE(step != steps.end());
  Session session({*step}, reply_runner, {.viewer = viewer});
  std::istringstream words(commands);
  for (std::string word; words >> word;) {
    session.handle(word == "reveal" ? Command{Command::Kind::Reveal} : parse_command(word).value());
  }
  return session.view();
}

StepView course_reply(const std::string& place, const std::string& commands,
                      Viewer viewer = Viewer::Pupil) {
  static const Shared<Pack> course = load_pack_file(source_file("lessons/mangala.json"));
  return reply_to(course, place, commands, viewer);
}

StepView step_reply(const std::string& keys, const std::string& commands,
                    Viewer viewer = Viewer::Pupil) {
  return reply_to(load_pack(pack_with_steps(R"({"id": "s", )" + keys + "}")), "l/s", commands,
                  viewer);
}

std::string holes_of(const std::vector<Hole>& path) {
  return deed_text(Sown{path});
}

/// One tap or choice, and Check where that is needed.
std::vector<std::vector<Command>> first_answers(const StepView& view) {
  std::vector<std::vector<Command>> all;
  for (std::size_t option = 0; option < view.options.size(); ++option) {
    all.push_back({Command::choose(option)});
  }
  for (const Hole hole : view.options.empty() ? all_holes(view.boards.front().position.pits())
                                              : std::vector<Hole>()) {
    all.push_back({Command::tap(hole), {Command::Kind::Go}});
  }
  return all;
}

void check_refusal(const StepView& view, const Topics& untaught) {
  static const std::regex praise(
      "^(A (good|fine) |Good|Great|Well |Yes|Right|So close|Aferin|Güzel|Harika|Doğru|Evet|Az "
      "kaldı|Buraya kadar)");
  static const std::map<Topic, std::regex> mentions{
      {Topic::RepeatTurn, std::regex("repeat turn|move again")},
      {Topic::Pairing, std::regex("[Pp]airing| is even| is odd")},
      {Topic::EmptyPitCapture, std::regex("empty-pit capture|facing|was not empty")},
      {Topic::Castle, std::regex("castle")}};
  INFO(english(view.feedback));
  REQUIRE(is_translated(view.feedback));
  for (const Language language : all_languages) {
    CHECK_FALSE(std::regex_search(view.feedback.in(language), praise));
  }
  for (const auto& mention : mentions) {
    CHECK_FALSE((untaught.contains(mention.first) &&
                 std::regex_search(english(view.feedback), mention.second)));
  }
}

}  // namespace

TEST_CASE("a reply names the one mistake, and shows the child's path beside the true one") {
  const StepView view = course_reply("sowing/long-way", "N-store");
  CHECK(english(view.feedback) ==
        "You put a stone in your opponent's store. You always skip the other player's store.");
  CHECK(holes_of(view.boards.front().path) == "sown S5 S6 S-store N1 N2 N3 N4 N5 N6 S1");
  CHECK(holes_of(view.boards.front().mistaken_path) ==
        "sown S5 S6 S-store N1 N2 N3 N4 N5 N6 N-store");

  const StepView by_hand = course_reply("sowing/through-store", "S6 N1");
  CHECK(holes_of(by_hand.boards.front().path) == "sown S6 S-store");
  CHECK(holes_of(by_hand.boards.front().mistaken_path) == "sown S6 N1");
  CHECK(course_reply("sowing/through-store", "S6 N1 S-store").boards.front().mistaken_path.empty());
}

TEST_CASE("where several causes fit or none does, the reply goes by where the paths part") {
  const StepView either = course_reply("sowing/long-way", "S2");
  CHECK(english(either.feedback) ==
        "Not quite. Remember: The first stone goes back into its own pit. Your own store gets a "
        "stone as you pass it.");
  CHECK(either.boards.front().mistaken_path.empty());

  CHECK(english(course_reply("repeat-turn/who-is-next", "option-2").feedback) ==
        "Not quite. Remember: The first stone goes back into its own pit. The last stone lands in "
        "your store. If your last stone lands in your store, you move again.");

  const StepView miscount = course_reply("sowing/long-way", "N6");
  CHECK(english(miscount.feedback) ==
        "You stopped too soon. Stone 9 lands there, and you have 10.");
  CHECK(miscount.boards.front().path.back() == Hole(Side::North, Pit{6}));
  CHECK(contains(english(course_reply("sowing/playable-pits", "S2 go").feedback), "it is empty"));
}

TEST_CASE("no refusal in a course opens with praise, or names a rule that is yet to come") {
  for (const std::filesystem::path& file : json_files_in(source_file("lessons"))) {
    const Shared<Pack> pack = load_pack_file(file);
    const Syllabus syllabus(*pack);
    for (const StepRef& ref : all_steps_of(pack)) {
      INFO(pack->id, " ", ref.place());
      const Question question = question_at(ref, {});
      const ActivitySetup setup{ref.step(),
                                question.plan,
                                Style::Practice,
                                &reply_runner,
                                Budget().nodes,
                                0,
                                syllabus.untaught_at(ref)};
      for (const auto& commands : question.is_marked() ? first_answers(make_activity(setup)->view())
                                                       : std::vector<std::vector<Command>>()) {
        const std::unique_ptr<Activity> activity = make_activity(setup);
        activity->handle(commands.front());
        activity->poll();
        if (commands.size() > 1 && !activity->view().go.empty()) {
          activity->handle(commands.back());
        }
        if (activity->view().tone == Tone::Wrong) {
          check_refusal(activity->view(), setup.untaught);
        }
      }
    }
  }
}

TEST_CASE("select finds twos and threes, and every pit of a chain is threatened") {
  const std::string twos = R"("type": "select", "rules": "oware", "find": "twos-and-threes",
      "position": "3,0,1,4,0,3/1,2,1,0,0,0 18-15 S")";
  CHECK(step_reply(twos, "S4 go").done);
  CHECK(contains(english(step_reply(twos, "S4 S6 go").feedback), "takes nothing"));

  const std::string threats = R"("type": "select", "rules": "oware", "find": "threatened",
      "position": "4,2,1,5,2,0/1,3,0,5,1,4 10-10 S")";
  CHECK(step_reply(threats, "S3 go").tone == Tone::Wrong);
  CHECK(contains(english(step_reply(threats, "S2 S3 go").feedback), "take your pits 2 and 3"));
}

TEST_CASE(
    "each way of miscounting a chain is on offer, and any other count is sent back along it") {
  const std::string chain = R"("type": "predict", "rules": "oware", "move": 6, "ask": "captured",
      "position": "3,5,0,4,0,4/1,4,2,1,6,5 7-6 S")";
  const std::vector<OptionView> options = step_reply(chain, "").options;
  const auto reply_to_count = [&](const std::string& count) {
    const auto found = std::find_if(options.begin(), options.end(),
                                    [&](const OptionView& each) { return each.key == count; });
    REQUIRE(found != options.end());
    const Command choice = Command::choose(static_cast<std::size_t>(found - options.begin()));
    return english(step_reply(chain, to_string(choice)).feedback);
  };
  CHECK(contains(reply_to_count("7"), "You jumped over a pit"));
  CHECK(contains(reply_to_count("2"), "You looked only at the last pit"));
  CHECK(contains(reply_to_count("4"), "Add up the chain"));
}

TEST_CASE("a pit that does not feed may not be played, and is not called empty") {
  const std::string board = R"("type": "select", "rules": "oware",
      "position": "3,5,2,0,1,2/0,0,0,0,0,0 15-20 S", )";
  const std::string playable = board + R"("find": "playable")";
  CHECK(step_reply(playable, "S2 S6 go").done);
  CHECK(contains(english(step_reply(playable, "S1 S2 S3 S5 S6 go").feedback),
                 english(find_misconception("feeding-forgotten")->correction())));
  for (const std::string& step : {playable, board + R"("holes": ["S2"])"}) {
    const StepView refused = step_reply(step, "S1 go");
    CHECK(refused.tone == Tone::Wrong);
    CHECK_FALSE(contains(english(refused.feedback), "1 is empty"));
    CHECK_FALSE(contains(english(refused.feedback), "it is empty"));
  }
}

TEST_CASE("a board with an empty row is an answer where the game goes on with one") {
  const std::string setup = R"("type": "setup", "rules": "togyzqumalaq", "rule": "collect")";
  CHECK(step_reply(setup, "S1 go").done);
  CHECK(contains(english(step_reply(setup, "S9 go").feedback), "must have no move"));
}

TEST_CASE("a rule that is taught is left out where it does not bear on the question") {
  CHECK_FALSE(contains(english(course_reply("empty-pit-capture/alone", "S1").feedback), "pairing"));
  CHECK(contains(english(course_reply("empty-pit-capture/alone", "S1").feedback), "was not empty"));
  CHECK_FALSE(contains(english(course_reply("collect/alone", "S4").feedback), "pairing"));
}

TEST_CASE("what has been taught is worked out from the pack, unless its author says") {
  const std::string steps = R"(
      {"id": "s", "type": "sow", "move": 1},
      {"id": "t", "type": "task", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S", "goal": {"type": "move", "pits": [1]}},
      {"id": "d", "type": "demo", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S", "moves": [5]},
      {"id": "u", "type": "task", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S", "goal": {"type": "move", "pits": [1]}})";
  const auto names_pairing = [&](const std::string& json, const char* step) {
    return contains(english(reply_to(load_pack(json), step, "S5").feedback), "is even");
  };
  CHECK_FALSE(names_pairing(pack_with_steps(steps), "l/t"));
  CHECK(names_pairing(pack_with_steps(steps), "l/u"));
  CHECK(names_pairing(pack_with_steps(steps, R"("known_rules": ["pairing"],)"), "l/t"));
  const std::string no_sowing = steps.substr(steps.find(R"({"id": "t")"));
  CHECK(names_pairing(pack_with_steps(no_sowing), "l/t"));
  CHECK_FALSE(names_pairing(pack_with_steps(no_sowing, R"("known_rules": [],)"), "l/t"));
}

TEST_CASE("the author's feedback on other first moves is not given for a later move") {
  CHECK(contains(english(course_reply("winning/win-in-2-with-help", "S1").feedback),
                 "Start with a repeat turn"));
  const StepView later = course_reply("winning/win-in-2-with-help", "S5 S1");
  CHECK(later.tone == Tone::Wrong);
  CHECK_FALSE(contains(english(later.feedback), "Start with"));
}

TEST_CASE("a misconception's number is on offer, and version 1's choices keep their meaning") {
  const Shared<Pack> pack = load_pack(pack_with_steps(R"({"id": "s", "type": "predict", "move": 6,
      "ask": "gain", "position": "0,0,0,0,0,1/2,0,4,1,1,0 18-21 S"})"));
  CHECK(english(reply_to(pack, "l/s", "option-2").feedback)
            .starts_with("You gave the stones that are left"));
  const Question question = question_at({pack}, {});
  const std::vector<std::string> released{"0", "8", "9", "10", "11"};
  for (std::size_t index = 0; index < released.size(); ++index) {
    CHECK(deed_text(version1::deeds_of({Command::choose(index)}, question, {}).at(0)) ==
          "choice " + released[index]);
  }
}

TEST_CASE("a gain that leaves out the last stones is not put down to an extra move") {
  const std::string step = R"("type": "predict", "move": 9, "ask": "gain", "rules": "togyzqumalaq",
      "position": "2,0,1,3,0,0,1,0,2/3,0,0,0,0,0,0,0,0 74-76 S")";
  const StepView asked = step_reply(step, "");
  const auto four = std::find_if(asked.options.begin(), asked.options.end(),
                                 [](const auto& option) { return english(option.text) == "4"; });
  REQUIRE(four != asked.options.end());
  const std::string choice = "option-" + std::to_string(four - asked.options.begin() + 1);
  const std::string reply = english(step_reply(step, choice).feedback);
  CHECK(contains(reply, "the stones in your row go to your store too"));
  CHECK_FALSE(contains(reply, "opponent's turn"));
}

TEST_CASE("a defence that fails only by its move limit says so") {
  const std::string defend =
      R"("type": "task", "position": "1,1,1,1,3,3/1,1,1,1,1,1 16-16 S", "goal": {"type": "defend", "stones": 9, "moves": )";
  CHECK(contains(english(step_reply(defend + "1}", "S5").feedback), "You have only 1 move"));
  CHECK(step_reply(defend + "3}", "S5").tone != Tone::Wrong);
}

TEST_CASE("a class is told nothing before the reveal, and is praised only if it is right") {
  const StepView waiting = course_reply("sowing/one-stays", "S3 S4 S5 S6", Viewer::Teacher);
  CHECK(waiting.tone == Tone::Neutral);
  CHECK(waiting.feedback.empty());
  CHECK_FALSE(waiting.done);
  const StepView sown = course_reply("sowing/one-stays", "S3 S4 S5 S6 reveal", Viewer::Teacher);
  CHECK(sown.tone == Tone::Wrong);
  CHECK(english(sown.feedback).starts_with("You forgot to leave a stone"));
  CHECK_FALSE(course_reply("sowing/one-stays", "S2 S3 S4 S5", Viewer::Teacher).done);
  CHECK(course_reply("sowing/one-stays", "S2 S3 S4 S5 reveal", Viewer::Teacher).tone ==
        Tone::Right);

  CHECK(english(course_reply("pairing/find-all", "S1 reveal", Viewer::Teacher).feedback) ==
        "Pit 1 is empty, so you cannot play it. The answer: pits 4 and 6.");

  const StepView quiz = course_reply("board/aim", "option-1 reveal", Viewer::Teacher);
  CHECK(quiz.tone == Tone::Wrong);
  CHECK(english(quiz.feedback).ends_with("The right answer: You"));
  CHECK_FALSE(contains(english(quiz.feedback), "Yes!"));
  CHECK(english(course_reply("board/aim", "reveal", Viewer::Teacher).feedback) ==
        "The right answer: You");
  CHECK(english(course_reply("board/aim", "option-2 reveal", Viewer::Teacher).feedback)
            .starts_with("Yes!"));
}

}  // namespace mangala::test

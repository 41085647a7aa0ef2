#include <regex>

#include "i18n/language.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/play.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "rules/position.hpp"
#include "tests/cli/command.hpp"
#include "tests/support/learner.hpp"

namespace mangala::test {
namespace {

std::string typed(const Command& command, const StepView& view) {
  if (command.kind == Command::Kind::Choose) {
    return view.options[command.option].key;
  }
  return command.kind == Command::Kind::Tap ? to_string(command.hole) : "";
}

/// The lines of a learner who gets every question right, and plays games at random.
std::string faultless_input(const Shared<Pack>& pack, unsigned seed) {
  Random random(seed);
  std::string input;
  InlineRunner runner;
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    for (Session session(steps_of(pack, lesson), runner); !session.finished(); session.next()) {
      const Learner learner(session.current());
      while (!session.view().done) {
        const StepView& view = session.view();
        const Command command =
            session.current().step().is<PlayStep>()
                ? Command::tap({view.mover, random.pick(legal_moves(view.boards.front().position))})
                : learner.right_command(view);
        input += typed(command, view) + "\n";
        session.handle(command);
      }
      input += "\n";
    }
  }
  return input;
}

int occurrences(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return static_cast<int>(
      std::distance(std::sregex_iterator(text.begin(), text.end(), expression), {}));
}

/// At 80 words a minute and 6 seconds an input. The lines of a board are looked at, not read.
double minutes_for(const std::string& dialogue) {
  int words = 0;
  int inputs = 0;
  std::istringstream lines(dialogue);
  for (std::string line; std::getline(lines, line);) {
    for (; line.starts_with("> "); line.erase(0, 2)) {
      ++inputs;
    }
    const bool is_board = occurrences(line, R"(^ *(\d\. +\d\.|\(\w+\) +\(|\[\d+\]))") > 0;
    words += is_board ? 0 : occurrences(line, R"(\S+)");
  }
  return words / 80.0 + inputs * 6 / 60.0;
}

std::string dialogue_of(const char* course, const std::string& language, unsigned seed = 1) {
  const std::filesystem::path file = source_file(std::string("lessons/") + course + ".json");
  const Printed printed = run_command({"learn", file.string(), "--lang", language},
                                      faultless_input(load_pack_file(file), seed));
  REQUIRE(printed.status == 0);
  return printed.out;
}

std::string lesson_with(const std::string& steps, const std::string& input) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "pack.json";
  write_file_atomically(file, pack_with_steps(steps));
  return run_command({"learn", file.string()}, input).out;
}

}  // namespace

TEST_CASE("stones are placed, a paused move is finished and a reply is found by typing") {
  const std::string out = lesson_with(
      R"({"id": "s", "type": "setup"},
         {"id": "d", "type": "demo", "moves": [1], "stone_by_stone": true},
         {"id": "t", "type": "task", "position": "2,2,3,0,4,0/2,0,4,6,0,6 13-6 S",
          "goal": {"type": "defend", "stones": 1}, "asks_refutation": true})",
      "1=x 1=999 9=1\n1=4 = o1=5 - o1 =\n\n\n\n\nfinish\n\n1=2\n1\no3\n1\n");
  CHECK(occurrences(out, "That does not fit here") == 3);
  for (const char* const words :
       {"There are not that many stones", "48 stones in all", "Stone 1 goes back",
        "the last lands in your pit 4", "would not break your defence", "You found it!"}) {
    CHECK_MESSAGE(contains(out, words), words);
  }
}

TEST_CASE("the first course has a game within five minutes, and ends within twenty") {
  const Shared<Pack> course = load_pack_file(source_file("lessons/first-steps.json"));
  const std::vector<StepRef> steps = all_steps_of(course);
  CHECK(steps.front().step().type().learner_acts);
  CHECK(steps.back().step().is<PlayStep>());
  CHECK(question_at(steps.back(), {}).plan.start == start_position(preset("mangala")));
  const auto first_game = std::find_if(
      steps.begin(), steps.end(), [](const StepRef& ref) { return ref.step().is<PlayStep>(); });
  Topics asked;
  for (const StepRef& ref : steps) {
    if (const Question question = question_at(ref, {});
        question.is_marked() && !ref.step().text.empty()) {
      asked.merge(topics_of(ref.step(), question.plan));
    }
  }
  CHECK(asked == Topics{Topic::Sowing, Topic::RepeatTurn, Topic::Pairing, Topic::EmptyPitCapture,
                        Topic::Collect});

  for (const Language language : all_languages) {
    for (unsigned seed = 1; seed <= 5; ++seed) {
      const std::string dialogue =
          dialogue_of("first-steps", std::string(language_code(language)), seed);
      const std::size_t game = dialogue.find(first_game->step().text.in(language));
      REQUIRE(game != std::string::npos);
      const std::size_t first_move = dialogue.find("> ", game) + 2;
      MESSAGE(language_code(language), ": a game after ",
              minutes_for(dialogue.substr(0, first_move)), " minutes, and the end after ",
              minutes_for(dialogue));
      CHECK(minutes_for(dialogue.substr(0, first_move)) <= 5);
      CHECK(minutes_for(dialogue) <= 20);
      CHECK(dialogue.ends_with(msg("summary.stars.1").in(language) + "\n" +
                               msg("learn.goodbye").in(language) + "\n"));
    }
  }
}

TEST_CASE("the dialogue explains its input once, and repeats nothing that the learner knows") {
  const std::string turkish = dialogue_of("mangala", "tr");
  CHECK(occurrences(turkish, "rakibinki için r3") == 1);
  CHECK(occurrences(turkish, "biri kuyuda kalır") <= 5);
  CHECK(occurrences(turkish, "Aferin! Aferin") == 0);
  for (const char* const course :
       {"first-steps", "mangala", "kalah", "kale", "tactics", "differences"}) {
    CHECK(occurrences(dialogue_of(course, "en"), R"(\b([Tt]ap|rings?|arrow)\b)") == 0);
  }
}

TEST_CASE("a typed number picks the choice that has that number, or none") {
  const std::string pits = R"({"id": "q", "type": "quiz", "text": "Which?", "choices": [
      {"text": "Pit 3", "feedback": "Three."}, {"text": "Pit 4", "feedback": "Four."},
      {"text": "Pit 5", "correct": true, "feedback": "Five."}, {"text": "None", "feedback": "No."}]})";
  const std::string out = lesson_with(pits, "3\n1\nD\n5\n");
  CHECK(contains(out, "  3) Pit 3\n  4) Pit 4\n  5) Pit 5\n  d) None\n"));
  CHECK(occurrences(out, "> Three.\nTry again.\n> That does not fit[^>]*> No.\n[^>]*> Five.") == 1);

  const std::string words = R"({"id": "q", "type": "quiz", "text": "Who?", "choices": [
      {"text": "You"}, {"text": "They", "correct": true}]})";
  CHECK(contains(lesson_with(words, "2\n"), "Well done!"));
}

TEST_CASE("the dialogue names the mistake, spells out both paths, and then asks a fresh one") {
  const std::string out =
      lesson_with(R"({"id": "p", "type": "predict", "move": 3, "ask": "landing"})", "0\n6\n\n");
  CHECK(contains(
      out,
      "You forgot to leave a stone in the pit. The first stone goes back into its own pit.\n"
      "Your way: 4, 5, 6, your store. The stones go: 3, 4, 5, 6.\n"));
  CHECK(contains(out, "Here is a new board"));
}

}  // namespace mangala::test

#include "editor/export/exercise.hpp"

#include "editor/export/selection.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

exports::Exercise exercise(const std::string& keys) {
  const exports::Selection selection =
      exports::select_lessons(load_pack(pack_with_steps(R"({"id": "s", )" + keys + "}")), {}, {});
  return exports::exercise_of(selection.pack.lessons[0]->steps[0], selection.plans[0][0], 1, {});
}

std::string story_of(const exports::Entry& entry) {
  return english(Message::joined(entry.story, "\n"));
}

Message all_words(const exports::Entry& entry) {
  std::vector<Message> words{entry.title, entry.rules_name, entry.text, entry.prompt,
                             entry.instruction};
  for (const auto* const list : {&entry.story, &entry.choices, &entry.blanks}) {
    words.insert(words.end(), list->begin(), list->end());
  }
  for (const exports::Diagram& diagram : entry.diagrams) {
    words.insert(words.end(), {diagram.heading, diagram.caption});
  }
  return Message::joined(std::move(words));
}

}  // namespace

TEST_CASE("a demo names each move once") {
  const std::string story = story_of(exercise(R"("type": "demo", "moves": [1, 4])").question);
  CHECK(story.starts_with("Move 1, your pit 1: "));
  CHECK(contains(story, "Move 2: Your opponent plays pit 4."));
  CHECK(contains(
      story_of(exercise(R"("type": "demo", "moves": [1, 4], "captions": ["One", "Two"])").question),
      "Move 2, your opponent's pit 4: Two"));
}

TEST_CASE("sowing is done on a blank board, and the key has the result") {
  for (const char* const keys :
       {R"("type": "sow", "move": 3)",
        R"("type": "task", "goal": {"type": "move", "pits": [3], "announced": true})"}) {
    const exports::Exercise sowing = exercise(keys);
    CHECK(english(sowing.question.prompt) == "Play pit 3.");
    REQUIRE(sowing.question.diagrams.size() == 2);
    CHECK(sowing.question.diagrams[1].blank);
    CHECK(sowing.key.value().diagrams.at(0).position == position("4,4,1,5,5,5/4,4,4,4,4,4 0-0 N"));
  }
}

TEST_CASE("a pit that the learner has to find is neither named nor ringed") {
  const exports::Entry asked =
      exercise(R"("type": "task", "text": "Go again.", "goal": {"type": "move", "pits": [4]})")
          .question;
  CHECK_FALSE(contains(english(all_words(asked)), "4"));
  REQUIRE(asked.diagrams.size() == 1);
  CHECK(asked.diagrams[0].highlights.empty());
  CHECK(english(asked.blanks.at(0)) == "I play pit:");
}

TEST_CASE("stones are placed on a blank board, and the key has a right one") {
  const exports::Exercise opening = exercise(R"("type": "setup")");
  REQUIRE(opening.question.diagrams.size() == 1);
  CHECK(opening.question.diagrams[0].blank);
  CHECK(contains(english(opening.key.value().prompt), "48 stones"));

  const exports::Exercise begun = exercise(
      R"("type": "setup", "rule": "pairing", "position": "1,0,0,0,0,0/3,0,0,0,0,0 0-0 S")");
  CHECK_FALSE(begun.question.diagrams.at(0).blank);
  CHECK(begun.question.diagrams.at(1).blank);
  const exports::Diagram& example = begun.key.value().diagrams.at(0);
  CHECK(play(preset("mangala"), example.position, example.highlights.at(0).hole.pit()).fired ==
        std::vector{Rule::Pairing});
}

TEST_CASE("a goal for one turn has no line for replies, and refutations are in the key alone") {
  CHECK(exercise(R"("type": "task", "goal": {"type": "gain", "stones": 2, "one_turn": true})")
            .question.blanks.size() == 1);
  const exports::Exercise guarded = exercise(R"("type": "task", "asks_refutation": true,
      "position": "2,2,3,0,4,0/2,0,4,6,0,6 13-6 S", "goal": {"type": "defend", "stones": 1})");
  CHECK(contains(story_of(guarded.key.value()), "If the pupil plays pit "));
  CHECK(guarded.question.story.empty());
}

TEST_CASE("the key answers each kind of prediction") {
  const auto answer = [](const std::string& ask) {
    return english(exercise(R"("type": "predict", "move": 5, "ask": ")" + ask +
                            R"(", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S")")
                       .key.value()
                       .prompt);
  };
  CHECK(answer("landing") == "The answer: your opponent's pit 2.");
  CHECK(answer("captured") == "4 stones");
  CHECK(answer("gain") == "5 stones");
  CHECK(answer("rule") == "B) Pairing");
  CHECK(answer("next-player") == "B) My opponent");
}

TEST_CASE("the key has every right choice and every right first move") {
  const exports::Exercise quiz = exercise(R"("type": "quiz", "text": "?", "choices": [
      {"text": "x", "correct": true}, {"text": "y"}, {"text": "{S1}", "correct": true}])");
  CHECK(english(quiz.key.value().prompt) == "A) x\nC) 4");

  const exports::Exercise task = exercise(R"("type": "task",
      "position": "1,1,1,4,3,5/4,4,4,4,4,4 4-5 S", "goal": {"type": "rule", "rule": "repeat-turn"})");
  CHECK(english(task.key.value().prompt) == "Pit 4");
  CHECK(contains(story_of(task.key.value()), "Pit 5 is right too."));
  CHECK(task.question.story.empty());
}

TEST_CASE("a long solution is told once, to its end") {
  const exports::Exercise task = exercise(R"("type": "task",
      "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S", "goal": {"type": "win", "moves": 2})");
  CHECK(english(task.key.value().prompt).starts_with("Pits, in order: 6, "));
  const std::string story = story_of(task.key.value());
  const std::size_t ending = story.find("more than half");
  CHECK(ending != std::string::npos);
  CHECK(ending == story.rfind("more than half"));
}

TEST_CASE("a teacher's notes are in the key alone") {
  const exports::Exercise noted = exercise(R"("type": "explain", "text": "Hi", "notes": "Hush")");
  CHECK_FALSE(contains(english(all_words(noted.question)), "Hush"));
  CHECK(contains(story_of(noted.key.value()), "Hush"));
  CHECK_FALSE(exercise(R"("type": "explain", "text": "Hi")").key);
}

TEST_CASE("the key has the author's hints, or else the engine's first") {
  const std::string task = R"("type": "task", "goal": {"type": "rule", "rule": "repeat-turn"})";
  const exports::Exercise hinted = exercise(task + R"(, "hints": ["Count", "Try {S1}"])");
  CHECK(story_of(hinted.key.value()).ends_with("Hint 1: Count\nHint 2: Try 4"));
  CHECK_FALSE(contains(english(all_words(hinted.question)), "Count"));
  for (const std::string& keys :
       {task, std::string(R"("type": "select", "find": "repeat-turn")")}) {
    CHECK(contains(story_of(exercise(keys).key.value()), "Hint: Think of the repeat turn"));
  }
  CHECK(contains(story_of(exercise(R"("type": "predict", "move": 1, "ask": "gain")").key.value()),
                 "Hint: "));
}

TEST_CASE("house rules without a name say what they change") {
  const exports::Exercise sowing =
      exercise(R"("type": "sow", "move": 1, "rules": {"base": "mangala", "pairing": false})");
  CHECK(english(sowing.question.rules_name) == "Turkish Mangala, but there is no pairing");
}

TEST_CASE("a comparison is shown if it has moves, and is drawn by the pupil if it has none") {
  const std::string keys = R"("type": "compare", "variants": ["mangala", "kalah"])";
  const exports::Exercise shown = exercise(keys + R"(, "moves": [3])");
  CHECK(shown.question.prompt.in(Language::Turkish) == "Her oyunda 3. kuyu oynanıyor.");
  CHECK(shown.question.diagrams.at(2).position ==
        position("4,4,0,5,5,5/4,4,4,4,4,4 1-0 S", "kalah"));

  const exports::Exercise open = exercise(keys);
  CHECK(open.question.diagrams.at(1).blank);
  CHECK(open.question.diagrams.at(2).blank);
  CHECK(open.key.value().diagrams.at(0).position != open.key.value().diagrams.at(1).position);
}

TEST_CASE("a comparison of two sizes of board lists the rules that differ") {
  const exports::Entry question =
      exercise(R"("type": "compare", "variants": ["mangala", "togyzqumalaq"], "moves": [3])")
          .question;
  CHECK(contains(story_of(question), "Repeat turn — Turkish Mangala: Yes · Togyzqumalaq: No"));
  CHECK_FALSE(contains(story_of(question), "Pairing"));
  CHECK(question.instruction.empty());
}

TEST_CASE("every step of the courses is worded in both languages, and each question has a key") {
  for (const std::filesystem::path& file : json_files_in(source_file("lessons"))) {
    const exports::Selection all = exports::select_lessons(load_pack_file(file), {}, {});
    for (std::size_t lesson = 0; lesson < all.plans.size(); ++lesson) {
      for (std::size_t index = 0; index < all.plans[lesson].size(); ++index) {
        const Shared<Step>& step = all.pack.lessons[lesson]->steps[index];
        const exports::Exercise made = exports::exercise_of(step, all.plans[lesson][index], 1, {});
        CAPTURE(step->id);
        CHECK(is_translated(all_words(made.question)));
        if (step->type().is_question) {
          CHECK(is_translated(made.key.value().prompt));
          CHECK(is_translated(all_words(made.key.value())));
        }
      }
    }
  }
}

}  // namespace mangala::test

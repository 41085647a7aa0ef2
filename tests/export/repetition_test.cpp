#include "editor/export/repetition.hpp"

#include "editor/export/selection.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// Title, text, prompt and instruction, with bars between.
std::string words_printed(const std::string& keys, Language language = Language::English) {
  const exports::Selection selection =
      exports::select_lessons(load_pack(pack_with_steps(R"({"id": "s", )" + keys + "}")), {}, {});
  const exports::Entry entry = exports::said_once(
      exports::exercise_of(selection.pack.lessons[0]->steps[0], selection.plans[0][0], 1, {})
          .question,
      language);
  return entry.title.in(language) + "|" + entry.text.in(language) + "|" +
         entry.prompt.in(language) + "|" + entry.instruction.in(language);
}

}  // namespace

TEST_CASE("a question that its author wrote out again is printed once") {
  const std::string task =
      R"("type": "task", "goal": {"type": "rule", "rule": "repeat-turn", "moves": 2}, )";
  const std::string prompt = "Earn a repeat turn. You have 2 moves.";
  CHECK(words_printed(task + R"("title": "EARN A REPEAT TURN!")") == "||" + prompt + "|");
  CHECK(words_printed(task + R"("title": "Go", "text": "Earn a  repeat turn")") ==
        "Go||" + prompt + "|");
  CHECK(words_printed(task + R"("text": "Count first. Now earn a repeat turn!")") ==
        "|Count first. Now earn a repeat turn!|You have 2 moves.|");
  CHECK(words_printed(task + R"("title": "Your turn: earn a repeat turn")") ==
        "Your turn: earn a repeat turn||You have 2 moves.|");

  const std::string quiz =
      R"("type": "quiz", "choices": [{"text": "a", "correct": true}, {"text": "b"}], )";
  CHECK(words_printed(quiz + R"("title": "Who wins?", "text": "Who wins?")") == "Who wins?|||");
  CHECK(words_printed(quiz + R"("title": "Who wins?", "text": "Count. Who wins?")") ==
        "|Count. Who wins?||");
  CHECK(words_printed(R"("type": "select", "holes": ["S1"],
                         "text": "Which is pit 1? Mark your answer on the board.")") ==
        "|Which is pit 1? Mark your answer on the board.||");
}

TEST_CASE("only what is repeated in the sheet's language is dropped") {
  const std::string sow =
      R"("type": "sow", "move": 3, "text": {"tr": "3. kuyuyu oyna!", "en": "Go."})";
  CHECK(words_printed(sow, Language::Turkish).starts_with("||3. kuyuyu oyna.|"));
  CHECK(words_printed(sow).starts_with("|Go.|Play pit 3.|"));
}

TEST_CASE("words that only resemble the question do not replace it") {
  for (const std::string text : {"Play pit 4.", "In Kalah you would play pit 3.", "Play pit 33."}) {
    CHECK(words_printed(R"("type": "sow", "move": 3, "text": ")" + text + '"')
              .starts_with("|" + text + "|Play pit 3.|"));
  }
  CHECK(
      words_printed(R"("type": "sow", "move": 3, "text": "Dün 4. kuyuyu oyna.")", Language::Turkish)
          .starts_with("|Dün 4. kuyuyu oyna.|3. kuyuyu oyna.|"));
}

}  // namespace mangala::test

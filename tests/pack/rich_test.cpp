#include <array>

#include "i18n/markdown.hpp"
#include "lesson/question.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "pack/placeholders.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pictures.hpp"

namespace mangala::test {
namespace {

std::string enclosed(const std::string& words, std::string_view pair) {
  return pair.front() + words + pair.back();
}

/// Bold in [], italics in (), and a list's markers in {}.
std::string bracketed(const Styled& text) {
  std::string shown;
  for (const Styled& run : text.runs()) {
    const LetterStyle style = run.style_at(0);
    std::string words = style.italic ? "(" + run.words + ")" : run.words;
    words = style.bold ? enclosed(words, "[]") : words;
    shown += style.marker ? "{" + words + "}" : words;
  }
  return shown;
}

std::string rich_quiz(const std::string& keys, const std::string& choice = R"("Yes")") {
  return pack_with_steps(R"({"id": "q", "type": "quiz", )" + keys + R"(, "choices": [{"text": )" +
                         choice + R"(, "correct": true}, {"text": "No"}]})");
}

std::string id_of_first(const std::string& json) {
  return question_at({load_pack(json), 0, 0}, Budget{1000}).id;
}

std::string told_by_check(const std::string& json) {
  std::string told;
  for (const Problem& problem : check_file(json, Budget{1000}, {})) {
    told += problem.path + ": " + english(problem.message) + "\n";
  }
  return told;
}

}  // namespace

TEST_CASE("Markdown gives bold, italics and lists, and leaves all else as it is written") {
  const auto read = [](const char* markdown) {
    return bracketed(read_markdown(markdown));
  };
  CHECK(read("Son **taş** *hazineye* ***düşer***") == "Son [taş] (hazineye) [(düşer)]");
  CHECK(read("**“Kale”**yi **a *b* c**") == "[“Kale”]yi [a ][(b)][ c]");
  CHECK(read("Two:\n- one\n* **two**\n\nEnd") == "Two:\n{- }one\n{- }[two]\n\nEnd");
  CHECK(read("1. Take\n2. Sow") == "{1. }Take\n{2. }Sow");
  CHECK(read("\\*not\\* \\\\") == "*not* \\");
  for (const char* const literal :
       {"3 * 4 * 5", "2*3*4", "a_b_c __d__ ____", "3. kuyudan oyna", "# Title\n===", "-5 stones",
        "***", "**open\nclosed**", "<b>x</b> &amp; <http://a.b>", "[a](b) ![c](d) `e` ~~f~~",
        "    code  \n> quote\r\n", "C:\\new"}) {
    CHECK(read_markdown(literal) == Styled{literal});
  }
}

TEST_CASE("any plain words come back from the editor's Markdown as they were") {
  constexpr std::array pieces{"*", "**", "\\", "- ", "1. ", "2. ", ".",
                              " ", "\n", "ş",  "a",  "_",   "\t"};
  Random random(16);
  for (int round = 0; round < 3000; ++round) {
    std::string words;
    for (int count = random.between(1, 12); count > 0; --count) {
      words += random.pick(pieces);
    }
    INFO(words);
    Text text;
    text.set(Language::Turkish, words);
    const Text before = text;
    text.set_markdown(Language::Turkish, text.markdown_in(Language::Turkish));
    REQUIRE(text == before);
    // Read as Markdown, the same bytes keep what they mean through another edit.
    text.set_markdown(Language::Turkish, words);
    const Text formatted = text;
    text.set_markdown(Language::Turkish, text.markdown_in(Language::Turkish));
    REQUIRE(text == formatted);
  }
}

TEST_CASE("only a text that is marked as Markdown is read as it, and only that needs version 2") {
  const std::string old_words = R"("text": "*not* 3*4*5\n- a\n- b")";
  const Pack old = load_pack(rich_quiz(old_words));
  CHECK(contains(save_pack(old), R"("version": 1)"));
  CHECK(contains(save_pack(old), old_words));
  Text typed;
  typed.set_markdown(Language::English, "3 * 4 * 5");
  CHECK(typed == Text{{{"en", "3 * 4 * 5"}}});

  const Pack mixed =
      load_pack(rich_quiz(old_words, R"({"tr": {"markdown": "**Evet**"}, "en": "**Yes**"})"));
  CHECK(contains(save_pack(mixed), R"("version": 2)"));
  CHECK(load_pack(save_pack(mixed)) == mixed);
  CHECK(mixed.lessons[0]->steps[0]->text.styled_in(Language::English) ==
        Styled{"*not* 3*4*5\n- a\n- b"});
}

TEST_CASE("formatting goes with its words into a message, and leaves a question's id alone") {
  Text text;
  text.set_markdown(Language::English, "Take **{S1}** stones");
  const Message hint =
      msg("card.hint").with("hint", Message::authored(with_numbers(text, position("start"))));
  CHECK(english(hint) == "Hint: Take 4 stones");
  CHECK(bracketed(hint.styled_in(Language::English)) == "Hint: Take [4] stones");
  CHECK(id_of_first(rich_quiz(R"("text": "Is it so?")")) ==
        id_of_first(
            rich_quiz(R"("text": {"markdown": "Is it **so**?"})", R"({"markdown": "*Yes*"})")));
  CHECK(id_of_first(rich_quiz(R"("text": "Is it so?")")) ==
        id_of_first(rich_quiz(R"("text": {"markdown": "I***s i*t s**o*?"})")));
}

TEST_CASE("a picture stays in its pack, and makes its quiz another question") {
  const std::string json =
      rich_quiz(R"("text": "Which?", )" + picture_key(as_png(flag_bitmap(40, 30))));
  const Pack pack = load_pack(json);
  CHECK(told_by_check(json).empty());
  CHECK(contains(save_pack(pack), R"("version": 2)"));
  CHECK(load_pack(save_pack(pack)) == pack);
  CHECK(bitmap_of(pack.lessons[0]->steps[0]->picture->image).pixels == flag_bitmap(40, 30).pixels);
  CHECK(id_of_first(json) !=
        id_of_first(rich_quiz(R"("text": "Which?", )" + picture_key(as_png(flag_bitmap(30, 40))))));
}

TEST_CASE("check tells of a picture that is broken or too large, and a save keeps it") {
  const std::string png = as_png(flag_bitmap(40, 30));
  const std::pair<std::string, const char*> cases[] = {
      {picture_key(png.substr(0, png.size() - 30)), "data: The picture is damaged"},
      {picture_key("no picture"), "data: The picture is damaged"},
      {picture_key(as_jpeg(flag_bitmap(8, 8), 80)), "data: The picture is damaged"},
      {R"("picture": {"data": "data:image/png;base64,\"><b>AAA"})", "data: The picture is damaged"},
      {picture_key(as_png(flag_bitmap(2049, 1))), "data: The picture is too large"},
      {picture_key(png + std::string(1'000'000, ' ')), "data: The picture is too large"},
      {R"("picture": {"data": "https://example.invalid/a.png"})", "data: A picture needs"},
      {R"("picture": {})", "picture: A picture needs"},
      {picture_key(png, ""), "description: Describe the picture"}};
  for (const auto& [key, words] : cases) {
    const std::string json = rich_quiz(R"("text": "Which?", )" + key);
    const std::string told = told_by_check(json);
    CHECK_MESSAGE(contains(told, words), told);
    CHECK(told_by_check(save_pack(load_pack(json))) == told);
  }
}

}  // namespace mangala::test

#include <set>

#include "match/game_text.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"

// Files and pasted text as they come from Notepad, mail and chats.

namespace mangala::test {
namespace {

struct Retyping {
  std::string from;
  std::string to;
};

std::string retyped(std::string text, const Retyping& change) {
  std::size_t at = text.find(change.from);
  REQUIRE(at != std::string::npos);
  for (; at != std::string::npos; at = text.find(change.from, at + change.to.size())) {
    text.replace(at, change.from.size(), change.to);
  }
  return text;
}

std::string version_1_pack() {
  return read_file(source_file("tests/data/pack-1.json"));
}

}  // namespace

TEST_CASE("a saved pack of format version 1 opens whole") {
  const Pack pack = load_pack(version_1_pack());
  // An unknown key or an unusable value would be a problem.
  CHECK(check(pack, {}).empty());
  CHECK(save_pack(pack) == version_1_pack());
  CHECK(pack.title.in(Language::Turkish) == "Çiftleme ve kuşatma");
  std::set<std::string> types;
  for (const Shared<Step>& step : pack.lessons.at(0)->steps) {
    types.insert(step->type().name);
  }
  for (const StepType* const type : step_types()) {
    CHECK(types.contains(type->name) == type->fits_version_1(type->blank()));
  }
}

TEST_CASE("a pack is the same however it was typed or sent") {
  const std::string clean = version_1_pack();
  const Pack pack = load_pack(clean);
  const std::vector<Retyping> changes{{"\n", "\r\n"},
                                      {"\n", "\r"},
                                      {"\n  ", "\n\u00A0\u00A0"},
                                      {",\n", ",\u200B\n"},
                                      {"ş", "s\u0327"},
                                      {"İ", "I\\u0307"},
                                      {",\n", ", // \"4-B\" için, /*\n"},
                                      {"\": ", "\": /* ] \" // */ "},
                                      {"\n  ]", ",\n  ]"},
                                      {"\n}", ", // son\n}"},
                                      {": 4", ": \" 4\""},
                                      {"true", "\"True\""},
                                      {"\"kalah\"", "\"KALAH \""},
                                      {"\"explain\"", "\"EXPLAİN\""},
                                      {"\"gain\", \"stones", "\"gaın\", \"stones"},
                                      {"\"repeat-turn\"", "\"repeat–turn\""}};
  for (const Retyping& change : changes) {
    CHECK_MESSAGE(load_pack(retyped(clean, change)) == pack, change.to);
  }
  CHECK(load_pack("\uFEFF```json\n" + clean + "```\n") == pack);
  CHECK(load_pack("```" + clean + "```") == pack);
}

TEST_CASE("what looks like a comment or a spare comma inside a text stays there") {
  const std::string json =
      pack_with_steps(R"({"id": "s", "type": "explain", "text": "a\" //b /*c*/ [d,] ``` \\"})");
  CHECK(load_pack(json).lessons[0]->steps[0]->text.in(Language::English) ==
        R"(a" //b /*c*/ [d,] ``` \)");
  CHECK_FALSE(has_comments(json));
  CHECK(has_comments("// 4-B\n" + json));
}

TEST_CASE("a language's code may be in capitals or name a country, and its name gets a warning") {
  const auto with_text = [](const std::string& text) {
    return pack_with_steps(R"({"id": "s", "type": "explain", "text": )" + text + "}");
  };
  const Pack pack = load_pack(with_text(R"({"en-GB": "stone", "TR": "taş"})"));
  CHECK(check(pack, {}).empty());
  CHECK(pack.lessons[0]->steps[0]->text.in(Language::Turkish) == "taş");
  const Problems problems = check_file(with_text(R"({"türkçe": "taş"})"), {});
  CHECK(contains(english(problems.at(0).message), "not a language code"));
}

TEST_CASE("a pasted position or game is the same in a chat's wrapping") {
  const std::string clean = "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S";
  for (const std::string& text :
       {"`" + clean + "`", "```text\n" + clean + "\n```\n", "“" + clean + "”.", "\uFEFF" + clean,
        "**" + clean + "**", retyped(clean, {"-", "\u202F\u2011\u2009"})}) {
    CHECK_MESSAGE(position(text) == position(clean), text);
  }
  CHECK(contains(error_of([] { position("“1,x"); }), "character 4"));
  CHECK(game_text(parse_game("`KALAH–EMPTY–CAPTURE PİTS=5 paırıng=true:\u200E 1, 2.`")) ==
        game_text(parse_game("kalah-empty-capture pits=5 pairing=true: 1 2")));
}

}  // namespace mangala::test

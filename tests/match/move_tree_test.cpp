#include <doctest/doctest.h>

#include "mangala/notation.hpp"
#include "match/game_text.hpp"
#include "match/pit_values.hpp"
#include "match/tree_text.hpp"
#include "rules/position.hpp"
#include "tests/match/random_game.hpp"

namespace mangala::test {
namespace {

std::string tidied(std::string_view text) {
  return tree_text(parse_tree(text));
}

MoveTree::Node any_node(Random& random, const MoveTree& tree) {
  return static_cast<MoveTree::Node>(random.between(0, static_cast<int>(tree.move_count())));
}

void edit_at_random(Random& random, MoveTree& tree) {
  const std::vector<std::string> words{"ışık İ", "a}b",   "{", "\\", "(5)",
                                       "1. 2:",  "“so”.", "",  "\\}"};
  const MoveTree::Node node = any_node(random, tree);
  const std::vector<Pit> pits = legal_moves(tree.game_to(node).position());
  const int kind = random.between(0, 19);
  if (kind == 0 && node != MoveTree::root) {
    tree.remove(node);
  } else if (kind < 3) {
    const std::vector<Pit> line = tree.line_to(node);
    const std::size_t count = tree.move_count();
    tree.promote(node);
    CHECK(tree.is_on_main_line(tree.follow(line)));
    CHECK(tree.line_to(tree.follow(line)) == line);
    CHECK(tree.move_count() == count);
  } else if (kind < 7) {
    tree.set_comment(node, random.pick(words) + random.pick(words));
  } else if (!pits.empty()) {
    tree.play(node, random.pick(pits));
  }
}

}  // namespace

TEST_CASE("any tree of moves and comments survives as text, under any rules") {
  Random random(20);
  for (int round = 0; round < 150; ++round) {
    const RuleSet rules = random.rules();
    const Position start = random.coin() ? start_position(rules) : random.position(rules, 5);
    MoveTree tree(random_game(random, rules, start, random.between(0, 12)));
    for (int edits = random.between(0, 40); edits > 0; --edits) {
      edit_at_random(random, tree);
    }
    const std::string text = tree_text(tree);
    INFO(text);
    CHECK(parse_tree(text) == tree);
    CHECK(parse_game(text).pits() == tree.line_to(tree.end_of_line(MoveTree::root)));
  }
}

TEST_CASE("variations are read as people write them") {
  const std::string clean = "mangala: 5 {iyi değil mi} 1 (2 1) (3) 2";
  for (const char* const text :
       {"5 {iyi değil mi} 1 (2 1) (3) 2", "MANGALA:5{ iyi\ndeğil  mi }1(2,1)(3)2.",
        "```\nmangala: 1. 5! {iyi} {değil mi} 1? (1... 2 2. 1) (3) 2. 2 1-0\n```",
        "“1) 5 {iyi değil mi} 2) 1 (2. 2 3. 1) (2. 3) 3) 2”",
        "5 {iyi değil mi} 1 (2 (3)) (2 1) 2"}) {
    CHECK(tidied(text) == clean);
  }
  CHECK(tidied("{start} 5 ({why} 4)") == "mangala: {start} 5 (4 {why})");
  CHECK(tidied(" 0,0,0,1,2,1/1,0,0,1,5,0 23–14 n") == "mangala [0,0,0,1,2,1/1,0,0,1,5,0 23-14 N]:");
  CHECK(tidied("1,2,3/1,2,3 0-0 S") == "mangala pits=3 [1,2,3/1,2,3 0-0 S]:");
  CHECK(tidied("K,1,1,1,1,1/1,1,1,1,1,1 0-3 S").starts_with("kale ["));
}

TEST_CASE("a text that is no tree is refused with the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not a game"},
      {"hello", "not a game"},
      {"5 {oops", "no closing"},
      {"5 (4", "no closing )"},
      {"(4) 5", "must come after"},
      {"5 ()", "no move inside"},
      {"5 (9)", "Move 1, in a side line: There is no pit 9"},
      {"5 {a} 9", "Move 2: There is no pit 9"},
      {"5 {a} x", "\"x\""},
      {"chess: 5 {a}", "name of a rule set"},
      {"4,4/4 0-0 S", "row"},
      {"5 {" + std::string(longest_comment + 1, 'a') + "}", "at most 300"},
      {std::string(longest_tree_text + 1, '('), "too much text"}};
  for (const auto& each : cases) {
    INFO(each.first.substr(0, 40));
    CHECK(contains(error_of([&] { return parse_tree(each.first); }), each.second));
  }
}

TEST_CASE("other rules keep the moves that fit, and name the first that does not") {
  // In Kalah no stone stays behind, so pit 1 is empty the second time.
  MoveTree tree = parse_tree("1 1 1 {again} (2) 2");
  const Misfits misfits = tree.change_rules(preset("kalah"));
  CHECK(tree_text(tree) == "kalah: 1 1 2");
  CHECK(misfits.count == 2);
  CHECK(english(misfits.cause) == "Move 3: Pit 1 is empty.");

  MoveTree castle = parse_tree("kale [K,1,1,1,1,1/1,1,1,1,1,1 0-3 S]: 2");
  const MoveTree before = castle;
  CHECK(error_of([&] { return castle.change_rules(preset("mangala")); }) != "");
  CHECK(castle == before);
}

TEST_CASE("each pit's value is the engine's, and says whether it is exact") {
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    const RuleSet rules = random.rules();
    const GameRecord game(rules, random.position(rules, round % 2 == 0 ? 1 : 6));
    const std::vector<PitValue> values = value_pits(game, {2000});
    REQUIRE(values.size() == legal_moves(game.position()).size());
    CHECK(values.front().is_best);
    CHECK(values.front().pit == assess(rules, game.position(), {2000}).front().pit);
    for (const PitValue& value : values) {
      CHECK(is_translated(value.reason));
      CHECK(contains(english(value.reason), "Exact") == value.outlook.exact);
      CHECK(value_figure(value.outlook).ends_with("?") != value.outlook.exact);
    }
  }
}

}  // namespace mangala::test

#include "match/game_text.hpp"
#include "match/tree_text.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"
#include "tests/match/random_game.hpp"

namespace mangala::test {
namespace {

const std::string with_castle = "togyzqumalaq: 1. 87 87 2. 22 99 3. 23 12 4. 68x";

std::string read_back(const std::string& text, const RuleSet& usual = {}) {
  return tree_text(parse_tree(text, usual));
}

}  // namespace

TEST_CASE("Togyzqumalaq is read as people and programs write it") {
  for (const char* const text :
       {"1. 87 87 2. 22 99 3. 23 12 4. 68x", "87 87 22 99 23 12 68X",
        "1.87 87\r\n2.22 99\r\n3.23 12\r\n4.68х\r\n0-1",
        "1)\t87\t87\n2)\t22\t99\n3)\t23\t12\n4)\t68 Х",
        "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X(13) 0,5 - 0,5",
        "87, 87, 22?, 99, 23, 12, 68×! 1/2-1/2", "1. 87 87 2. 2 9 3. 23 12 4. 68",
        "Togyzqumalaq: 8 8 2 9 2 1 6",
        "[Event \"Cup {A} (2)\"]\n[Result \"*\"]\n\n1. 87 87 2. 22 99 3. 23 12 4. 68x *",
        "[Variant \"Togyzkumalak\"] 8 8 2 9 2 1 6",
        ("[Variant \"Togyzqumalaq\"]\n[FEN \"9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S"
         " 0 0 S 1\"]\n1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X")}) {
    CAPTURE(text);
    CHECK(read_back(text) == with_castle);
  }
  CHECK(read_back("[Site \"{x}\"] 1. 76(10) 98 1-0 {time}") == "togyzqumalaq: 1. 76 98 {time}");
  CHECK(read_back("[Result \"1-0\"] 1. 21(10) 1-0") == "togyzqumalaq: 1. 21");
  CHECK(parse_game("[Result \"1-0\"] 1-0").moves().empty());
  CHECK(game_text(parse_game("[Round \"1\"] 87 87 22 99 23 12 68x")) == with_castle);
}

TEST_CASE("Oware is read as people and programs write it") {
  for (const char* const text :
       {"1. F f 2. B e 3. B c 4. D a+2", "FfBeBcDa", "f f b e b c d a", "F F B E B C D A",
        "1.F f 2.B e 3.B c 4.D a 20-28", "oware: 6 6 2 5 2 3 4 1",
        "[Variant \"Oware Abapa\"]\n[South \"A \\\"B\\\"\"]\n\n1. F f 2. B e 3. B c 4. D a",
        "[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\"] 1. F f 2. B e 3. B c 4. D a"}) {
    CAPTURE(text);
    CHECK(read_back(text) == "oware: 1. F f 2. B e 3. B c 4. D a");
  }
  CHECK(read_back("[FEN \"1-0-0-0-0-2-1-1-1-0-0-0-20-22-N\"] 1... c 2. F") ==
        "oware [1,0,0,0,0,2/1,1,1,0,0,0 20-22 N]: 1... c 2. F");
}

TEST_CASE("a mark that disagrees with the rules is refused, and its move named") {
  const std::pair<const char*, const char*> cases[] = {
      {"1. 76 98 2. 64 87", "Move 2: \"64\" cannot be right. The last stone falls in pit 6."},
      {"1. 76 98x", "Move 1: \"98x\" cannot be right. That move builds no tuzdyk."},
      {"1. 76(12) 98", "The store then holds 10 stones."},
      {"1. 76 98 (1... 88) 2. 66", "Move 1, in a side line: \"88\" cannot be right."},
      {"1. 76 98 2. 650", "Move 2, \"650\", is not a move."},
      {"1. C f 2. c b", "Move 2: \"c\" cannot be right. It is the turn of the player whose pits"},
      {"1. F f 2. B e 3. B c 4. D a+3",
       "Move 4: \"a+3\" cannot be right. That move takes 2 stones."},
      {"oware: 1. C f 2. 64", "Move 2, \"64\", is not a move."},
      {"oware [1,0,0,0,0,2/0,0,0,0,0,0 22-23 S]: A", "must put a stone in it"},
      {"mangala: 43 21", "is not a pit number"},
      {"43 2", "is not a pit number"},
      {"face", "That is not a game"},
      {"[Variant \"Bestemshe\"] 1. 44", "bestemshe"},
      {"[Event \"A\"] 1. F f [Event \"B\"] 1. E", "more than one game"},
      {"[FEN \"5,1S/1S,5 23 23 S 50\"] 1. A a", "In the square brackets"}};
  for (const auto& each : cases) {
    const std::string error = error_of([&] { parse_tree(each.first); });
    CAPTURE(error);
    CHECK(contains(error, each.second));
  }
}

TEST_CASE("a game's own notation has side lines and comments, under house rules too") {
  for (const char* const text :
       {"togyzqumalaq: {Best:} 1. 76 (1. 87 87) 1... 98 {or} (1... 76 2. 99 (2. 11)) 2. 66",
        "oware stones=3: 1. F (1. A a) (1. B) 1... f 2. B"}) {
    CHECK(read_back(text) == text);
  }
  CHECK(read_back("F f", parse_game("oware stones=3").rules()) == "oware stones=3: 1. F f");
  MoveTree tree = parse_tree("oware: 1. F f 2. B");
  CHECK(tree.change_rules(preset(Preset::Togyzqumalaq)).count == 0);
  CHECK(tree_text(tree).starts_with("togyzqumalaq: 1. 65 "));
}

TEST_CASE("any tree of either game survives being written and read") {
  Random random(21);
  for (int round = 0; round < 40; ++round) {
    const RuleSet rules = preset(round % 2 == 0 ? Preset::Oware : Preset::Togyzqumalaq);
    Position start = start_position(rules);
    start.set_to_move(random.coin() ? Side::South : Side::North);
    MoveTree tree(random_game(random, rules, start, 40));
    for (int added = 0; added < 8; ++added) {
      const auto node = static_cast<MoveTree::Node>(random.between(0, 20));
      tree.play(node, random.pick(legal_moves(rules, tree.game_to(node).position())));
    }
    CAPTURE(tree_text(tree));
    CHECK(parse_tree(tree_text(tree)) == tree);
    CHECK(parse_game(game_text(tree.main_line())).pits() == tree.main_line().pits());
  }
}

TEST_CASE("moves for a step are checked as far as they are legal") {
  const RuleSet rules = preset(Preset::Togyzqumalaq);
  const Position start = start_position(rules);
  CHECK(to_string(pits_of_move_list("87 87 22 99 23 12 68x 89 11", rules, start)) ==
        "8 8 2 9 2 1 6 8 1");
  CHECK(contains(error_of([&] { pits_of_move_list("76 97", rules, start); }), "\"97\""));
}

}  // namespace mangala::test

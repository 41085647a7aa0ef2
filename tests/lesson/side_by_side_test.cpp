#include "variants/side_by_side.hpp"

#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::test {
namespace {

std::vector<NamedRules> variants_of(const std::vector<std::string>& texts) {
  std::vector<NamedRules> variants;
  variants.reserve(texts.size());
  for (const std::string& text : texts) {
    variants.push_back(named_rules(parse_rules(text)));
  }
  return variants;
}

std::string board(const SideBySide& boards, std::size_t index) {
  return to_string(boards.boards()[index].position);
}

}  // namespace

TEST_CASE("parted boards play on, each for its own side to move") {
  SideBySide boards(variants_of({"mangala", "kalah"}), std::nullopt);
  CHECK(boards.play(Pit{4}).tracks.size() == 2);
  CHECK(boards.parted());
  boards.play(Pit{1});
  CHECK(board(boards, 0) == "1,5,5,2,5,5/4,4,4,4,4,4 1-0 N");
  CHECK(board(boards, 1) == "4,4,4,0,5,5/0,5,5,5,5,5 1-0 S");

  boards.rejoin(1);
  CHECK_FALSE(boards.parted());
  CHECK(board(boards, 0) == board(boards, 1));
  boards.undo();
  CHECK(board(boards, 0) == "1,5,5,2,5,5/4,4,4,4,4,4 1-0 N");

  boards.play_from_common_ground(Pit{3});
  CHECK(board(boards, 1) == "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S");
}

TEST_CASE("a board that cannot follow says why, and the others go on") {
  SideBySide boards(variants_of({"mangala", "kale"}), position("0,0,0,0,0,1/1,0,3,3,1,3 17-19 S"));
  boards.set_up(position("2,K,0,5,1,1/3,0,K,4,4,2 14-12 S", "kale"));
  boards.play(Pit{1});
  CHECK(board(boards, 0) == "2,K,0,5,1,1/3,0,K,4,4,2 14-12 S");
  CHECK(board(boards, 1) == "1,K,0,5,1,1/3,0,K,4,4,2 14-13 N");
  CHECK(contains(english(boards.views()[0].caption), "these rules have none"));
  CHECK(boards.boards()[0].causes == std::vector{Switch::Castles});
  CHECK_FALSE(boards.can_play(Pit{3}));
}

TEST_CASE("one game may end while another goes on") {
  SideBySide boards(variants_of({"kalah", "mangala"}), position("0,0,0,0,0,2/1,0,3,3,1,3 17-18 S"));
  boards.play(Pit{6});
  boards.play(Pit{6});
  CHECK(contains(english(boards.boards()[0].story()), "The game is over"));
  CHECK(board(boards, 1) == "0,0,0,0,0,0/0,0,0,0,0,0 30-18 -");
  CHECK(contains(english(boards.summary()), "cannot be played on every board"));
}

TEST_CASE("an example's stand-in leaves with the example") {
  SideBySide boards(variants_of({"mangala", "kalah"}), std::nullopt);
  boards.show(find_difference(boards.chosen(), Switch::Pairing, {2'000}));
  CHECK(english(boards.variants()[1].name) == "Turkish Mangala with the rule of Kalah");
  boards.set_up(std::nullopt);
  CHECK(english(boards.variants()[1].name) == "Kalah");
}

TEST_CASE("among boards of two sizes, an example is played on those that it fits") {
  SideBySide boards(variants_of({"mangala", "togyzqumalaq", "kalah"}), std::nullopt);
  CHECK(boards.has_only_a_table());
  boards.show(find_difference(boards.chosen(), Switch::LeaveOne, {2'000}));
  REQUIRE(boards.variants().size() == 2);
  CHECK(english(boards.variants()[1].name) == "Kalah");
  boards.show(find_difference(boards.chosen(), Switch::Pits));
  boards.play(Pit{1});
  CHECK_FALSE(boards.has_only_a_table());
  CHECK(boards.boards()[1].differing.empty());
}

TEST_CASE("house rules in packs are offered after the presets, each once") {
  const Pack pack = load_pack(pack_with_steps(R"(
    {"id": "a", "type": "explain", "text": "A", "rules": {"base": "mangala", "castles": 2}},
    {"id": "b", "type": "compare", "variants": ["kalah", {"base": "kalah", "stones": 3},
      {"base": "mangala", "castles": 2, "name": "Club"}, {"base": "kale", "castles": 0}]})"));
  const std::vector<NamedRules> offered = distinct_rules(rules_on_offer({pack}));
  REQUIRE(offered.size() == 8);
  CHECK(english(offered[6].name) == "Club");
  CHECK(english(offered[7].name) == "Kalah, but a pit starts with 3 stones");
}

}  // namespace mangala::test

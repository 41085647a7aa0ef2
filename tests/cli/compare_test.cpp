#include <fstream>

#include "tests/cli/command.hpp"

namespace mangala::test {

TEST_CASE("compare gives each variant's rules, position and explanation") {
  const Printed printed =
      run_command({"compare", "--variants", "mangala,kalah", "--moves", "4", "--json"});
  CHECK(printed.status == 0);
  CHECK(contains(printed.out, R"({"variants":[{"rules":"mangala")"));
  CHECK(contains(printed.out, R"("position":"4,4,4,1,5,5/4,4,4,4,4,4 1-0 S","explanation":")"));
  CHECK(contains(printed.out, R"("position":"4,4,4,0,5,5/5,4,4,4,4,4 1-0 N")"));
  CHECK(contains(printed.out, R"("switches":["leave_one"])"));
}

TEST_CASE("a variant may be inline JSON, commas and all, or a file") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "club.json").string();
  std::ofstream(file) << R"({"base": "kalah", "stones": 3, "name": "Small"})";
  const Printed printed =
      run_command({"compare", "--moves", "1", "--variants",
                   R"({"base": "kale", "name": "A \"b}, c", "castles": 1}, )" + file + ",mangala"});
  CHECK(printed.status == 0);
  CHECK(contains(printed.out, "== A \"b}, c =="));
  CHECK(contains(printed.out, "== Small =="));
  CHECK(contains(printed.out, "a pit starts with 3 stones"));
}

TEST_CASE("without moves, compare prints the table and the examples") {
  const Printed text = run_command({"compare", "--variants", "mangala,kale", "--lang", "tr"});
  CHECK(contains(text.out, "* Hazineye taş bırakma"));
  CHECK(contains(text.out, "bu projenin yorumudur"));
  CHECK(contains(text.out, "== Boş kuyu yakalama =="));
  const Printed json = run_command({"compare", "--variants", "mangala,kalah", "--json"});
  CHECK(contains(json.out, R"("table":[{"switch":"leave_one")"));
  CHECK(contains(json.out, R"({"switch":"leftovers","found":true)"));
}

TEST_CASE("boards of two sizes get the table of the rules that they have, and examples") {
  const Printed text = run_command(
      {"compare", "--variants", R"(kale,{"base": "kale", "pits": 4, "occurrences": 2})"});
  CHECK(text.status == 0);
  CHECK(contains(text.out, "== Pits in a row =="));
  CHECK(contains(text.out, "the stones are back where they began"));
  CHECK_FALSE(contains(text.out, "Pairing"));
  CHECK_FALSE(contains(text.out, "The best move"));
}

TEST_CASE("compare refuses only what no board can use") {
  const auto compare = [](const std::string& variants, const std::string& moves,
                          const std::string& start = "start") {
    return run_command({"compare", "--variants", variants, "--moves", moves, "--position", start});
  };
  CHECK(contains(compare("mangala", "1").err, "from 2 to 4 rule sets, not 1"));
  CHECK(contains(compare("mangala,bao", "1").err, "Rule set 2"));
  CHECK(compare("mangala,kalah", "7").status == 2);
  CHECK(contains(compare("mangala,kalah", "3 3").out, "Pit 3 is empty. This board stays"));
  const std::string castles = "2,K,0,5,1,1/3,0,K,4,4,2 14-12 S";
  CHECK(compare("mangala,kale", "1", castles).status == 0);
  CHECK(contains(compare("mangala,kalah", "1", castles).err, "--position"));
}

}  // namespace mangala::test

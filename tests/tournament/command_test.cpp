#include <nlohmann/json.hpp>

#include "classroom/lists/workbooks.hpp"
#include "pack/json.hpp"
#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {
namespace {

struct Organiser {
  using Words = std::vector<std::string>;

  Organiser() {
    write_file_atomically(list,
                          "No;Ad Soyad;Sınıf\n2;Ayşe Işık;5-A\n11;Bora Bal;5-B\n12;Can Çam;5-A\n"
                          "13;Ece Er;5-B\n14;Fatma Gül;5-A\n");
  }

  [[nodiscard]] Printed run(Words words) const {
    words.insert(words.begin(), "tournament");
    words.insert(words.end(), {"--file", file});
    return run_command(words);
  }

  Json ask(Words words) const {
    words.emplace_back("--json");
    const Printed printed = run(words);
    REQUIRE_MESSAGE(printed.status == 0, printed.err);
    return Json::parse(printed.out);
  }

  /// Also checks that it changed nothing.
  [[nodiscard]] std::string refusal(const Words& words) const {
    const std::string before = read_file(file);
    const Printed printed = run(words);
    CHECK(printed.status == 2);
    CHECK(printed.out.empty());
    CHECK(read_file(file) == before);
    return printed.err;
  }

  void play_round() const {
    const Json round = ask({"pair"});
    for (const Json& board : round["boards"]) {
      ask({"result", "--board", board["board"].dump(), "--score", "1-0"});
    }
  }

  TemporaryFolder folder;
  std::string list = (folder.path() / "list.csv").string();
  std::string file = (folder.path() / "cup.json").string();
};

}  // namespace

TEST_CASE_FIXTURE(Organiser, "a Swiss is made, paired, reported and ranked") {
  const Json players = ask({"new", "--players", list, "--rounds", "3", "--seed", "1"})["players"];
  REQUIRE(players.size() == 5);
  CHECK(players[1]["id"] == 2);
  CHECK(players[1]["name"] == "Bora Bal");
  CHECK(players[1]["club"] == "5-B");
  CHECK(contains(refusal({"new", "--players", list, "--rounds", "3"}), "never replaces"));
  CHECK(contains(refusal({"result", "--board", "1", "--score", "1-0"}), "No round"));

  const Json round = ask({"pair"});
  CHECK(round["round"] == 1);
  CHECK(round["bye"].is_number());
  CHECK(contains(refusal({"pair"}), "boards 1, 2"));
  CHECK(contains(refusal({"result", "--board", "3", "--score", "1-0"}), "no board 3"));
  CHECK(contains(refusal({"result", "--board", "1", "--score", "1-1"}), "cannot end 1-1"));
  ask({"result", "--board", "1", "--score", "0-1", "--stones", "20-28"});
  ask({"result", "--board", "2", "--score", "0.5-0.5"});
  const Json table = ask({"standings"})["players"];
  CHECK(table[0]["id"] == round["bye"]);
  CHECK(table[1]["id"] == round["boards"][0]["second"]);
  CHECK(table[1]["stones"] == 28);
  CHECK(table[2]["points"] == 0.5);
  CHECK(table[2]["buchholz"] == 0.5);
  CHECK(table[2]["sonneborn_berger"] == 0.25);
}

TEST_CASE_FIXTURE(Organiser, "players who are only numbered keep their whole names") {
  const auto second_of = [&](const char* text) {
    std::filesystem::remove(file);
    write_file_atomically(list, text);
    const Json player = ask({"new", "--players", list, "--rounds", "1"})["players"].at(1);
    return player["name"].get<std::string>() + "/" + player["number"].get<std::string>();
  };
  CHECK(second_of("Player 1\nPlayer 2\n") == "Player 2/");
  CHECK(second_of("name\nP001\nP002\n") == "P002/");
  CHECK(second_of("No;Ad Soyad\n7;Öğrenci 1\n9;Öğrenci 2\n") == "Öğrenci 2/9");
  CHECK(second_of("101 Oyuncu 1\n102 Oyuncu 2\n") == "Oyuncu 2/102");
  CHECK(second_of("Ali Ak 12\nAli Ak 13\n") == "Ali Ak/13");
}

TEST_CASE_FIXTURE(Organiser, "a result is corrected two rounds later, and the correction undone") {
  ask({"new", "--players", list, "--rounds", "4", "--seed", "2"});
  play_round();
  play_round();
  const Json third = ask({"pair"});
  const Json before = ask({"standings"});
  CHECK(contains(run({"result", "--round", "1", "--board", "1", "--score", "0-1"}).out,
                 "It was 1–0."));
  const Json after = ask({"standings"});
  CHECK(after != before);
  CHECK(ask({"boards"}) == third);
  CHECK(contains(run({"undo"}).out, "Undone: Round 1, board 1"));
  CHECK(ask({"standings"}) == before);
  ask({"redo"});
  CHECK(ask({"standings"}) == after);
  CHECK(contains(refusal({"redo"}), "nothing to redo"));
}

TEST_CASE_FIXTURE(Organiser, "with no legal pairing left, the command says so and how to go on") {
  ask({"new", "--rounds", "2"});
  CHECK(contains(refusal({"pair"}), "at least two"));
  ask({"enter", "--player", "Ada"});
  ask({"enter", "--player", "Bora", "--club", "Kale"});
  CHECK(contains(refusal({"enter", "--player", "Ada"}), "entered already"));
  play_round();
  CHECK(contains(refusal({"pair"}), "No legal pairing is left for round 2"));
  CHECK(contains(run({"pair", "--allow-repeats"}).err, "have already met"));
}

TEST_CASE_FIXTURE(Organiser, "a number that is one player's id and another's is never guessed") {
  ask({"new", "--players", list, "--system", "round-robin"});
  CHECK(contains(refusal({"withdraw", "--player", "2"}), "id:1 Ayşe Işık (2), id:2 Bora Bal (11)"));
  CHECK(ask({"withdraw", "--player", "id:2"})["players"][1]["withdrawn"] == true);
  CHECK(ask({"withdraw", "--player", "AYŞE IŞIK"})["players"][0]["withdrawn"] == true);
  CHECK(ask({"pair"})["boards"].size() == 1);
}

TEST_CASE_FIXTURE(Organiser, "a class's tournament and a casual game make its ladder") {
  const std::string book = (folder.path() / "book.sqlite").string();
  const auto on_class = [&](Words words) {
    words.insert(words.begin(), "class");
    words.insert(words.end(), {"--name", "5-B", "--book", book, "--json"});
    const Printed printed = run_command(words);
    REQUIRE_MESSAGE(printed.status == 0, printed.err);
    return Json::parse(printed.out)["pupils"][0];
  };
  on_class({"import", list});
  ask({"new", "--name", "5b", "--book", book, "--system", "knock-out", "--seeding", "list"});
  play_round();
  CHECK(on_class({"ladder"})["rating"] == 1016);
  CHECK(on_class({"game", "--first", "13", "--second", "11", "--score", "1-0"})["name"] ==
        "Ece Er");
  CHECK(on_class({"game", "--first", "11", "--second", "13", "--remove"})["rating"] == 1016);
  ask({"set", "--rated", "no"});
  CHECK(on_class({"ladder"})["rank"].is_null());
}

TEST_CASE_FIXTURE(Organiser, "every tournament verb has its help in both languages") {
  for (const char* verb :
       {"new", "pair", "result", "standings", "cross-table", "boards", "players", "enter", "amend",
        "withdraw", "return", "seat", "unpair", "set", "end", "history", "undo", "redo"}) {
    for (const char* language : {"en", "tr"}) {
      const Printed help = run({verb, "--help", "--lang", language});
      CHECK(contains(help.out, "--file"));
      CHECK(!contains(help.out, missing_translation_mark));
    }
  }
}

TEST_CASE_FIXTURE(Organiser, "the standings' workbook replaces only its like") {
  ask({"new", "--players", list, "--rounds", "3"});
  ask({"enter", "--player", "=1+1"});
  play_round();
  const std::string book = (folder.path() / "standings.xlsx").string();
  ask({"print", "--xlsx", book});
  ask({"print", "--xlsx", book});
  const std::vector<ListRow> rows = read_xlsx(Zip::of_file(book)).at(0).rows;
  REQUIRE(rows.size() == 7);
  CHECK(rows[1][4] == "1");
  CHECK(std::any_of(rows.begin(), rows.end(), [](const ListRow& row) { return row[1] == "=1+1"; }));

  CHECK(contains(refusal({"print", "--xlsx", list}), "--force"));
  CHECK(contains(refusal({"print", "--xlsx", file, "--force"}), "holds the tournament"));
  CHECK(contains(refusal({"print", "--xlsx", book, "--what", "slips"}), "--what standings"));
  ask({"print", "--xlsx", list, "--force"});
}

}  // namespace mangala::test

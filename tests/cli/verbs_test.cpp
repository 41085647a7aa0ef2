#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {
namespace {

const std::string example = source_file("tests/data/example-pack.json").string();

nlohmann::json json_of(std::vector<std::string> arguments, int status = 0) {
  arguments.emplace_back("--json");
  const Printed printed = run_command(arguments);
  INFO(printed.err);
  REQUIRE(printed.status == status);
  return nlohmann::json::parse(printed.out);
}

nlohmann::json judged(const std::string& step, const std::string& moves) {
  return json_of({"judge", example, "--step", step, "--moves", moves});
}

}  // namespace

TEST_CASE("play reports each move and the final position") {
  const auto played = json_of({"play", "--moves", "4 1"});
  CHECK(played["position"] == "1,5,5,2,5,5/4,4,4,4,4,4 1-0 N");
  CHECK(played["moves"][0]["pit"] == 4);
  CHECK(played["moves"][0]["fired"] == nlohmann::json({"repeat-turn"}));
  CHECK(played["moves"][0]["position"] == "4,4,4,1,5,5/4,4,4,4,4,4 1-0 S");
  CHECK(played["moves"][1]["fired"].empty());
  CHECK(contains(run_command({"play", "--moves", "4", "--lang", "tr"}).out, "hazine"));
}

TEST_CASE("rules may be a preset, inline JSON or a file") {
  const TemporaryFolder folder;
  const std::string house = R"({"base": "kalah", "pits": 4, "stones": 3})";
  const auto file = folder.path() / "kuralım.json";
  write_file_atomically(file, "\xEF\xBB\xBF" + house);
  CHECK(json_of({"play", "--rules", "KALAH", "--moves", "3"})["position"] ==
        "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S");
  CHECK(json_of({"play", "--rules", house})["position"] == "3,3,3,3/3,3,3,3 0-0 S");
  CHECK(json_of({"play", "--rules", file.string()})["position"] == "3,3,3,3/3,3,3,3 0-0 S");
}

TEST_CASE("an argument keeps its brackets") {
  const nlohmann::json problems = json_of({"check", "[5-A]", "[a,b]"}, 2)["problems"];
  REQUIRE(problems.size() == 2);
  CHECK(problems[0]["file"] == "[5-A]");
  CHECK(problems[1]["file"] == "[a,b]");
  CHECK(contains(run_command({"learn", example, "--lesson", "[5-A]"}).err, "[5-A]"));
}

TEST_CASE("perft counts sequences") {
  CHECK(json_of({"perft", "--depth", "4"})["nodes"] == 1233);
  CHECK(json_of({"perft", "--depth", "0"})["nodes"] == 1);
}

TEST_CASE("prove tells a win, no win and an exhausted budget apart") {
  const std::string win_in_2 = "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S";
  const auto win = json_of({"prove", "--position", win_in_2, "--max", "4"});
  CHECK(win["win_in"] == 2);
  CHECK(win["moves"] == nlohmann::json({6}));
  CHECK(win["line"][0] == 6);
  CHECK(win["complete"] == true);

  const auto none = json_of({"prove", "--position", win_in_2, "--max", "1"});
  CHECK(none["win_in"].is_null());
  CHECK(none["complete"] == true);

  const auto undecided = json_of({"prove", "--max", "30", "--budget", "1000"});
  CHECK(undecided["win_in"].is_null());
  CHECK(undecided["complete"] == false);
  CHECK(json_of({"prove", "--position", "1,0,0,0,0,0/1,0,0,0,0,0 25-21 S", "--max",
                 "3"})["win_in"] == 0);
}

TEST_CASE("a missed empty-pit capture is explained by the rules in force") {
  const TemporaryFolder folder;
  const std::string pack = (folder.path() / "pack.json").string();
  for (const std::string rules : {"kalah", "kalah-empty-capture"}) {
    write_file_atomically(
        pack, pack_with_steps(R"({"id": "s", "type": "task", "rules": ")" + rules + R"(",
        "position": "1,0,1,1,0,0/3,3,3,3,3,3 0-0 S",
        "goal": {"type": "rule", "rule": "empty-pit-capture"}})"));
    const std::string words =
        json_of({"judge", pack, "--step", "l/s", "--moves", "3"})["explanation"];
    CHECK(contains(words, "must land in an empty pit"));
    CHECK(contains(words, "faces stones") == (rules == "kalah"));
  }
}

TEST_CASE("judge gives each of its verdicts") {
  CHECK(judged("puzzles/win-in-2", "6")["verdict"] == "on-track");
  CHECK(judged("puzzles/win-in-2", "6 5")["verdict"] == "solved");
  CHECK(judged("repeat-turn/try", "5")["verdict"] == "solved");

  const auto slower = judged("puzzles/win-in-2", "4");
  CHECK(slower["verdict"] == "wrong");
  CHECK(slower["slower"] == true);
  CHECK(contains(slower["explanation"].get<std::string>(), "more slowly"));
  CHECK(judged("repeat-turn/try", "6")["slower"] == false);

  const TemporaryFolder folder;
  const auto deep = folder.path() / "deep.json";
  write_file_atomically(
      deep,
      pack_with_steps(R"({"id": "s", "type": "task", "goal": {"type": "win", "moves": 40}})"));
  CHECK(json_of({"judge", deep.string(), "--step", "l/s", "--moves", "1", "--budget",
                 "5000"})["verdict"] == "unknown");
}

TEST_CASE("check exits with 0, 1 or 2 for a sound, a faulty or an unreadable pack") {
  CHECK(json_of({"check", example})["problems"].empty());

  const TemporaryFolder folder;
  const auto broken = folder.path() / "broken.json";
  write_file_atomically(broken, "{\n  \"format\" 1\n}");
  const auto problems = json_of({"check", example, broken.string()}, 1)["problems"];
  REQUIRE(problems.size() == 1);
  CHECK(problems[0]["severity"] == "error");
  CHECK(problems[0]["file"] == broken.string());
  CHECK(problems[0]["line"] == 2);
  CHECK(problems[0]["column"] == 12);

  const Printed missing = run_command({"check", (folder.path() / "missing.json").string()});
  CHECK(missing.status == 2);
  CHECK(contains(missing.err, "missing.json: there is no such file"));
}

TEST_CASE("unusable input exits with 2 and names its cause on standard error") {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"play", "--moves", "4 x"}, "Move 2"},
      {{"play", "--moves", "7"}, "no pit 7"},
      {{"play", "--rules", "bao"}, "mangala, kalah"},
      {{"play", "--rules", R"({"base": "kale", "castels": 2})"}, "Did you mean \"castles\""},
      {{"play", "--position", "4,4,4"}, "--position"},
      {{"perft"}, "--depth is required"},
      {{"perft", "--depth", "-1"}, "--depth"},
      {{"prove", "--max", "2", "--position", "0,0,0,0,0,0/0,0,0,0,0,0 29-19 -"}, "over"},
      {{"judge", example, "--step", "puzzles/none"}, "win-in-2"},
      {{"judge", example, "--step", "puzzles"}, "as LESSON/STEP"},
      {{"judge", example, "--step", "repeat-turn/intro"}, "not a task"},
      {{"judge", example, "--step", "puzzles/win-in-2", "--moves", "1"}, "Pit 1 is empty"},
      {{"learn", example, "--lesson", "none"}, "repeat-turn, puzzles"},
      {{"check"}, "PACK is required"},
      {{"dance"}, "dance"},
      {{"play", "--lang", "de"}, "--lang"},
  };
  for (const auto& each : cases) {
    const Printed printed = run_command(each.first);
    INFO(each.first.front(), ": ", printed.err);
    CHECK(printed.status == 2);
    CHECK(printed.out.empty());
    CHECK(contains(printed.err, each.second));
  }
}

TEST_CASE("a misused option is named, in the chosen language alone") {
  const std::string advice =
      " birden çok kez verilmiş ya da değeri eksik veya uygun değil. Yardım için: --help\n";
  CHECK(run_command({"--lang", "tr", "perft", "--depth"}).err == "--depth" + advice);
  CHECK(run_command({"--lang", "tr", "compose", "-o", "a", "-o", "b"}).err == "--output" + advice);
  CHECK(run_command({"--lang", "tr", "play", "--json=x"}).err == "--json" + advice);
}

TEST_CASE("an answer that cannot be written is a failure") {
  std::istringstream in;
  std::ostream full(nullptr);
  std::ostringstream err;
  CHECK(cli::run({"perft", "--depth", "1", "--lang", "en"}, {in, full, err}) == 2);
  CHECK(contains(err.str(), "could not all be written"));
}

TEST_CASE("help and the version are there in both languages") {
  CHECK(contains(run_command({"--help"}).out, "Report every problem"));
  CHECK(contains(run_command({"prove", "--help", "--lang", "tr"}).out, "Kullanım"));
  CHECK(run_command({"--version"}).out.starts_with("mangala 0."));
}

TEST_CASE("learn plays the example pack from typed answers") {
  const std::string answers = "\n5\n0\n\n\n\n\n4 5 6 0\n\n5\n\n3\n\nskip\n";
  const Printed printed = run_command({"learn", example, "--lesson", "repeat-turn"}, answers);
  CHECK(printed.status == 0);
  CHECK(contains(printed.out, "Try again."));
  CHECK(contains(printed.out, "Four stones: one stays, the last lands in your store."));
  CHECK(contains(printed.out, "Step 5 of 8"));
  CHECK_FALSE(contains(printed.out, missing_translation_mark));

  const Printed puzzle =
      run_command({"learn", example, "--lesson", "puzzles", "--lang", "tr"}, "ipucu\n4\n6\n5\n\n");
  CHECK(contains(puzzle.out, "Aferin!"));
  CHECK(contains(puzzle.out, "Ders bitti!"));
}

TEST_CASE("learn stops cleanly at the end of input, and shrugs off nonsense") {
  CHECK(run_command({"learn", example}).status == 0);
  const Printed printed = run_command({"learn", example}, "\n99\no99\n-1\n|\nşey\n");
  CHECK(printed.status == 0);
  CHECK(contains(printed.out, "That does not fit here."));
}

TEST_CASE("learn knows its words in capitals, and without Turkish letters") {
  for (const std::string word : {"İPUCU", "IPUCU", "HINT", "BAŞTAN", "bastan", "GERİ"}) {
    INFO(word);
    const Printed printed = run_command({"learn", example, "--lesson", "puzzles"}, "6\n" + word);
    CHECK_FALSE(contains(printed.out, "That does not fit here."));
  }
  CHECK_FALSE(contains(run_command({"learn", example}, "ÇIK\n\n").out, "Step 2"));
}

TEST_CASE("learn calls neither of two people the opponent") {
  const TemporaryFolder folder;
  const auto file = folder.path() / "pack.json";
  write_file_atomically(file,
                        pack_with_steps(R"({"id": "s", "type": "play", "opponent": "person"})"));
  const Printed printed = run_command({"learn", file.string()});
  CHECK(contains(printed.out, "  Player 2\n"));
  CHECK_FALSE(contains(printed.out, "Opponent"));
}

TEST_CASE("an author's control characters never reach the terminal") {
  const TemporaryFolder folder;
  const auto file = folder.path() / "pack.json";
  write_file_atomically(
      file, pack_with_steps(R"({"id": "s", "type": "explain", "text": "a\u001b[2Jb\u009b2Jç"})"));
  CHECK(contains(run_command({"learn", file.string()}).out, "a [2Jb 2Jç"));
}

TEST_CASE("play takes a game in its own notation, also from another program's file") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "final.ogn").string();
  write_file_atomically(file,
                        "[Variant \"Oware Abapa\"]\r\n\r\n1. F f 2. B e 3. B c 4. D a+2 *\r\n");
  CHECK(
      contains(run_command({"play", "--game", file}).out, "oware: 1. F f 2. B e 3. B c 4. D a\n"));
  CHECK(contains(run_command({"play", "--moves", "1. 76 98 2. 66 87"}).out, "2. 87: "));
  CHECK(contains(run_command({"play", "--rules", "togyzqumalaq", "--moves", "76 97"}).err,
                 "Move 1: \"97\" cannot be right."));
  CHECK(contains(run_command({"play", "--rules", "kalah", "--moves", "76 98"}).err, "--moves"));
}

}  // namespace mangala::test

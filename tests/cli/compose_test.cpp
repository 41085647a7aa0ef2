#include "host/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {

TEST_CASE("compose writes a pack that checks clean, the same on any number of threads") {
  const TemporaryFolder folder;
  const auto compose = [&](const std::string& threads) {
    const std::string file = (folder.path() / (threads + ".json")).string();
    const Printed printed = run_command({"compose", "--win-in", "2", "--count", "6", "--seed", "9",
                                         "--threads", threads, "-o", file, "--json"});
    CHECK(printed.status == 0);
    CHECK(contains(printed.out, R"("count": 6)"));
    CHECK(run_command({"check", file, "--json"}).out == "{\"problems\": []}\n");
    return read_file(file);
  };
  CHECK(compose("1") == compose("3"));
}

TEST_CASE("compose keeps the name of house rules from a file") {
  const TemporaryFolder folder;
  const std::filesystem::path rules = folder.path() / "club.json";
  const std::filesystem::path file = folder.path() / "pack.json";
  write_file_atomically(rules, R"({"base": "mangala", "name": "Club", "castles": 6})");
  const Printed printed = run_command({"compose", "--rules", rules.string(), "--theme", "castle",
                                       "--goal", "capture", "--count", "2", "-o", file.string()});
  CHECK(contains(printed.out, "Wrote 2 puzzles"));
  CHECK(load_pack_file(file).rules->name == Text::plain("Club"));
}

TEST_CASE("compose says when it falls short, and replaces no file with nothing") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "pack.json").string();
  const Printed some = run_command(
      {"compose", "--win-in", "3", "--count", "900", "--effort", "1", "-o", file, "--json"});
  CHECK(some.status == 0);
  CHECK(contains(some.out, R"("complete": false)"));
  CHECK(contains(some.err, "of 900 puzzles"));

  const std::string before = read_file(file);
  const Printed none = run_command({"compose", "--theme", "castle", "-o", file, "--json"});
  CHECK(none.status == 2);
  CHECK(contains(none.out, R"("count": 0)"));
  CHECK(read_file(file) == before);
}

TEST_CASE("compose finds out that it cannot save before it searches") {
  const TemporaryFolder folder;
  const auto complaint = [](const std::filesystem::path& file) {
    // This search ends with a complaint of its own, and has nothing to save.
    return run_command({"compose", "--theme", "castle", "-o", file.string()}).err;
  };
  CHECK(contains(complaint(folder.path() / "typo" / "p.json"), "no such file or folder"));
  CHECK(contains(complaint(folder.path()), "it is a folder"));
}

TEST_CASE("compose names the option that is unusable") {
  const TemporaryFolder folder;
  const std::vector<std::vector<std::string>> mistakes{
      {"--win-in", "11"},    {"--count", "0"},   {"--theme", "fork"},
      {"--goal", "rule"},    {"--seed", "x"},    {"--stones", "9-3"},
      {"--difficulty", "6"}, {"--threads", "0"}, {"--win-in", "2", "--goal", "gain"},
      {"--rules", "chess"}};
  for (std::vector<std::string> arguments : mistakes) {
    const std::string option = arguments.front();
    arguments.insert(arguments.begin(), {"compose", "-o", (folder.path() / "p.json").string()});
    const Printed printed = run_command(arguments);
    CHECK(printed.status == 2);
    CHECK_MESSAGE(contains(printed.err, option), printed.err);
  }
  CHECK(contains(run_command({"compose", "--win-in", "2"}).err, "--output is required"));
}

}  // namespace mangala::test

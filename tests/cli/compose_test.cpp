#include "compose/sets.hpp"
#include "compose/shipped.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {

TEST_CASE("compose writes a pack that checks clean, the same on any number of threads") {
  const TemporaryFolder folder;
  const auto compose = [&](const std::string& threads) {
    const std::string file = (folder.path() / (threads + ".json")).string();
    const Printed printed = run_command({"compose", "--win-in", "2", "--count", "6", "--seed", "9",
                                         "--threads", threads, "-o", file, "--json"});
    CHECK(printed.status == 0);
    CHECK(contains(printed.out, R"("count":6)"));
    CHECK(run_command({"check", file, "--json"}).out == "{\"problems\":[]}\n");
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
  CHECK(contains(some.out, R"("complete":false)"));
  CHECK(contains(some.err, "of 900 puzzles"));

  const std::string before = read_file(file);
  const Printed none = run_command({"compose", "--theme", "castle", "-o", file, "--json"});
  CHECK(none.status == 2);
  CHECK(contains(none.out, R"("count":0)"));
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

TEST_CASE("compose replaces its own pack until somebody edits it") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "mine.json").string();
  std::vector<std::string> compose{"compose", "--win-in", "1", "--theme", "pairing", "--difficulty",
                                   "1",       "--count",  "2", "-o",      file};
  REQUIRE(run_command(compose).status == 0);
  CHECK(run_command(compose).status == 0);

  const std::string composed = read_file(file);
  const auto edited = [&](std::string_view before, std::string_view addition) {
    return std::string(composed).insert(composed.find(before), addition);
  };
  Pack with_a_note = load_pack(composed);
  Lesson lesson = *with_a_note.lessons[0];
  Step step = *lesson.steps[1];
  step.notes = Text::plain("Start here");
  lesson.steps[1] = step;
  with_a_note.lessons[0] = lesson;
  Pack shortened = load_pack(composed);
  lesson.steps.pop_back();
  shortened.lessons[0] = lesson;
  for (const std::string& bytes :
       {save_pack(with_a_note), save_pack(shortened), edited("{", "// for 4-B\n"),
        edited("Win in 1", "Homework: "), edited(",", " "),
        save_pack(load_pack_file(source_file("tests/data/example-pack.json")))}) {
    write_file_atomically(file, bytes);
    CHECK(contains(run_command(compose).err, "--force"));
    CHECK(read_file(file) == bytes);
  }
  compose.emplace_back("--force");
  CHECK(run_command(compose).status == 0);
  CHECK(read_file(file) == composed);
}

TEST_CASE("compose replaces neither its rules nor a stranger in the library") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "kale-puzzles.json").string();
  const std::string rules = R"({"base": "mangala", "name": "Club"})";
  write_file_atomically(file, rules);
  CHECK(contains(run_command({"compose", "--rules", file, "-o", file}).err, "the command reads"));
  CHECK(
      contains(run_command({"compose", "--library", folder.path().string()}).err, "did not make"));
  CHECK(read_file(file) == rules);
}

TEST_CASE("compose knows the shipped library for its own") {
  for (const std::string& id : shipped_puzzle_ids()) {
    const std::string bytes = read_file(source_file("puzzles/" + id + ".json"));
    CHECK(is_as_composed(load_pack(bytes)));
    CHECK((save_pack(load_pack(bytes)) == bytes));
  }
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

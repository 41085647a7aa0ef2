#include "platform/files.hpp"
#include "tests/cli/command.hpp"

namespace mangala::test {
namespace {

Printed run_solve(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"solve", "--no-cache"});
  return run_command(std::move(arguments));
}

}  // namespace

TEST_CASE("solve gives the value with the stores, each move's value and a line") {
  const std::string ending = "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S";
  const Printed all = run_solve({"--position", ending, "--all-moves", "--json"});
  CHECK(all.status == 0);
  CHECK(all.out.starts_with(R"({"value":12,"moves":{"4":12,"5":6,"6":12},"line":[)"));
  CHECK(contains(all.out, R"("complete":true)"));
  CHECK(contains(run_solve({"--position", ending}).out, "South wins by"));
  CHECK(contains(run_solve({"--position", ending, "--lang", "tr"}).out, "farkla kazanır"));
}

TEST_CASE("analyse gives each move's value, says which are exact, and names the best") {
  const Printed start = run_command({"analyse", "--json"});
  CHECK(contains(start.out, R"("4":{"value":-2,"exact":true,"result":"loss"})"));
  CHECK(contains(start.out, R"("best":5)"));
  CHECK(contains(run_command({"analyse", "--game", "kalah: 3"}).out, "Pit 6: +8"));
  CHECK(contains(run_command({"analyse", "--rules", "kale"}).out, "(estimated)"));
  const Printed over = run_command({"analyse", "--position", "0,0,0,0,0,0/0,0,0,0,0,0 29-19 -"});
  CHECK(over.status == 2);
  CHECK(contains(over.err, "is over"));
}

TEST_CASE("solve that is stopped gives bounds and no value") {
  const Printed stopped = run_solve({"--table", "6", "--budget", "2000", "--json"});
  CHECK(stopped.out.starts_with(R"({"value":null)"));
  CHECK(contains(stopped.out, R"("complete":false,"least":-)"));
  CHECK(contains(stopped.err, "Stopped before the end"));
}

TEST_CASE("solve takes Kale with a castle, and without one says why it only estimates") {
  const Printed castle =
      run_solve({"--rules", "kale", "--position", "2,K,0,1,1,1/3,0,K,0,1,2 19-18 N", "--json"});
  CHECK(contains(castle.out, R"("complete":true)"));
  CHECK(castle.err.empty());
  const Printed start = run_solve({"--rules", "kale", "--budget", "20000", "--json"});
  CHECK(start.status == 0);
  CHECK(contains(start.err, "round for ever"));
  CHECK(start.out.starts_with(R"({"value":null)"));
  CHECK(contains(start.out, R"("estimates":{)"));
}

TEST_CASE("solve keeps a file that is no checkpoint, unless it is forced") {
  const TemporaryFolder folder;
  const std::string file = (folder.path() / "notes").string();
  write_file_atomically(file, "mine");
  const std::vector<std::string> solve{"--table", "6", "--budget", "2000", "--checkpoint", file};
  CHECK(contains(run_solve(solve).err, "--force"));
  CHECK(read_file(file) == "mine");
  std::vector<std::string> forced = solve;
  forced.emplace_back("--force");
  CHECK(run_solve(forced).status == 0);
  CHECK(run_solve(solve).status == 0);
}

TEST_CASE("making room in the cache removes only tables") {
  const TemporaryFolder folder;
  const std::filesystem::path film = folder.path() / "endgames-lecture.mp4";
  write_file_atomically(film, "mine");
  std::filesystem::resize_file(film, std::uintmax_t{3} << 30U);
  CHECK(run_command({"solve", "--rules", R"({"stones": 2})", "--table", "10", "--cache",
                     folder.path().string()})
            .status == 0);
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("solve refuses what it cannot use") {
  CHECK(contains(run_solve({"--memory", "1"}).err, "--memory"));
  CHECK(contains(run_solve({"--threads", "0"}).err, "--threads"));
  const Printed over = run_solve({"--position", "0,0,0,0,0,0/0,0,0,0,0,0 29-19 -"});
  CHECK(over.status == 2);
  CHECK(contains(over.err, "is over"));
}

}  // namespace mangala::test

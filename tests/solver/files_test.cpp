#include "platform/files.hpp"
#include "platform/solve_run.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

const RuleSet two_stone_mangala{.stones = 2};

void flip_a_bit(const std::filesystem::path& file, std::size_t place) {
  std::string bytes = read_file(file);
  bytes.at(place) ^= 1;
  write_file_atomically(file, bytes);
}

SolveReport solve_two_stones(const SolveOptions& options) {
  return run_solver(two_stone_mangala, start_position(two_stone_mangala), options);
}

}  // namespace

TEST_CASE("an endgame table is cached, and built again if any part of its file is damaged") {
  const TemporaryFolder folder;
  std::vector<std::string> notices;
  const SolveOptions options{
      .table_stones = 10, .cache = folder.path() / "tables", .notice = [&](const Message& notice) {
        notices.push_back(english(notice));
      }};
  CHECK(solve_two_stones(options).valuation.value().least == 2);
  const std::filesystem::path file = *std::filesystem::directory_iterator(*options.cache);
  const std::string whole = read_file(file);
  const auto written = std::filesystem::last_write_time(file);
  CHECK(solve_two_stones(options).valuation.value().least == 2);
  CHECK((std::filesystem::last_write_time(file) == written));
  CHECK(notices.empty());

  for (const std::size_t place : {std::size_t{3}, whole.size() / 2, whole.size() - 1}) {
    flip_a_bit(file, place);
    CHECK(solve_two_stones(options).valuation.value().least == 2);
    CHECK((read_file(file) == whole));
  }
  std::filesystem::resize_file(file, 100);
  CHECK(solve_two_stones(options).valuation.value().least == 2);
  REQUIRE(notices.size() == 4);
  CHECK(contains(notices.back(), "was damaged"));
}

TEST_CASE("a cache that cannot be written costs only a notice") {
  const TemporaryFolder folder;
  write_file_atomically(folder.path() / "file", "");
  std::string said;
  const SolveReport report =
      solve_two_stones({.cache = folder.path() / "file", .notice = [&](const Message& notice) {
                          said = english(notice);
                        }});
  CHECK(report.complete);
  CHECK(contains(said, "was not kept"));
}

TEST_CASE("a run on two threads that is stopped again and again gets there by its checkpoint") {
  const TemporaryFolder folder;
  const RuleSet rules{.pits = 4, .stones = 4};
  SolveOptions options{.threads = 2, .table_stones = 11, .budget = 6000};
  options.checkpoint = folder.path() / "run";
  options.cache = folder.path();
  int runs = 0;
  for (bool complete = false; !complete; ++runs) {
    REQUIRE(runs < 200);
    const SolveReport report = run_solver(rules, start_position(rules), options);
    CHECK(report.valuation.value().least <= 4);
    CHECK(report.valuation.value().most >= 4);
    complete = report.complete;
  }
  CHECK(runs > 1);
}

TEST_CASE("a checkpoint that is damaged or of another search is refused and left alone") {
  const TemporaryFolder folder;
  const SolveOptions options{.checkpoint = folder.path() / "run", .budget = 5000};
  solve_two_stones(options);
  const std::string saved = read_file(*options.checkpoint);
  CHECK(
      contains(error_of([&] { run_solver({}, start_position({}), options); }), "not a checkpoint"));
  CHECK((read_file(*options.checkpoint) == saved));
  flip_a_bit(*options.checkpoint, saved.size() - 20);
  CHECK(contains(error_of([&] { solve_two_stones(options); }), "is damaged"));
  CHECK(contains(error_of([&] { solve_two_stones({.checkpoint = folder.path() / "no" / "run"}); }),
                 "run"));
}

TEST_CASE("cancelling stops every thread, and leaves bounds that hold") {
  std::atomic<bool> cancel = false;
  const SolveReport report = run_solver({}, start_position({}),
                                        {.threads = 3,
                                         .table_stones = 8,
                                         .cancel = &cancel,
                                         .progress = [&](const SolveProgress& progress) {
                                           cancel = progress.nodes > 0;
                                         }});
  CHECK(!report.complete);
  CHECK(report.nodes > 0);
  CHECK(report.valuation.value().least < report.valuation.value().most);
}

}  // namespace mangala::test

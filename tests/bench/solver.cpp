// The solver from nothing: no cache, every table built. Usage: solver [all]
//
// `all` adds Kalah with five stones, which takes many minutes. Each PEER_ variable below may hold
// a shell command that does the same work; it is then timed too, and the ratio is checked.

#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <string>

#include "platform/solve_run.hpp"
#include "platform/solver_system.hpp"
#include "rules/perft.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

constexpr int table_stones = 18;
constexpr int perft_depth = 12;
constexpr double least_gain_of_two_threads = 1.6;

struct Seconds {
  double processor = 0;
  double elapsed = 0;
};

Seconds seconds_so_far() {
  Seconds sum{.elapsed =
                  std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
                      .count()};
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval part : {usage.ru_utime, usage.ru_stime}) {
      sum.processor += static_cast<double>(part.tv_sec) + static_cast<double>(part.tv_usec) / 1e6;
    }
  }
  return sum;
}

Seconds time_of(const std::function<void()>& work) {
  const Seconds before = seconds_so_far();
  work();
  const Seconds after = seconds_so_far();
  return {after.processor - before.processor, after.elapsed - before.elapsed};
}

class SolverBenchmark {
 public:
  bool run(bool all) {
    time_moves();
    time_table();
    std::ifstream file(MANGALA_SOURCE_DIR "/tests/data/values.tsv");
    std::string name;
    std::getline(file, name);
    int pits = 0;
    int stones = 0;
    int value = 0;
    for (std::string source; file >> name >> pits >> stones >> value >> source;) {
      if (pits * stones > 18 && (all || stones < 5)) {
        time_game(name, stones, value);
      }
    }
    time_game("mangala", 3, 2);
    return met_;
  }

 private:
  void check(bool met) {
    met_ = met_ && met;
    std::puts(met ? "" : "  MISSED");
    std::fflush(stdout);
  }

  void compare_with_peer(const char* variable, Seconds ours, double least_ratio) {
    const char* const command = std::getenv(variable);
    if (command == nullptr) {
      return;
    }
    int status = 0;
    const Seconds theirs = time_of([&] { status = std::system(command); });
    std::printf("  %s: %.2f s, %.1f times as long", variable, theirs.processor,
                theirs.processor / ours.processor);
    check(status == 0 && theirs.processor >= least_ratio * ours.processor);
  }

  void time_moves() {
    const RuleSet rules = preset(Preset::Kalah);
    const Position start = start_position(rules);
    std::uint64_t moves = 0;
    const Seconds seconds = time_of([&] { moves = perft(rules, start, perft_depth); });
    for (int depth = 1; depth < perft_depth; ++depth) {
      moves += perft(rules, start, depth);
    }
    std::printf("perft %d of kalah: %.2f s, %.0f million moves a second\n", perft_depth,
                seconds.processor, static_cast<double>(moves) / seconds.processor / 1e6);
    compare_with_peer("PEER_PERFT", seconds, 4);
  }

  void time_table() {
    const Seconds seconds = time_of([] {
      const Resources resources{.allocate = large_block};
      EndgameTable(preset(Preset::KalahEmptyCapture), table_stones, resources).build(resources);
    });
    std::printf("endgame table of %d stones: %.2f s\n", table_stones, seconds.processor);
    compare_with_peer("PEER_TABLE", seconds, 8);
  }

  Seconds solve(const std::string& name, int stones, int value, int threads) {
    RuleSet rules = preset(name);
    rules.stones = stones;
    std::optional<SolveReport> report;
    const Seconds seconds =
        time_of([&] { report = run_solver(rules, start_position(rules), {.threads = threads}); });
    const MarginRange found = report->valuation.value();
    std::printf(
        "%s with %d stones, %d thread(s): %+d in %.2f s (%.2f s elapsed), "
        "%.1f million positions, table of %d",
        name.c_str(), stones, threads, found.least, seconds.processor, seconds.elapsed,
        static_cast<double>(report->nodes) / 1e6, report->table_stones);
    check(found.is_exact() && found.least == value);
    return seconds;
  }

  void time_game(const std::string& name, int stones, int value) {
    const Seconds alone = solve(name, stones, value, 1);
    if (stones != 4) {
      return;
    }
    const double gain = alone.elapsed / solve(name, stones, value, 2).elapsed;
    std::printf("  two threads are %.2f times as fast", gain);
    check(gain >= least_gain_of_two_threads);
    compare_with_peer(name == "kalah" ? "PEER_KALAH" : "PEER_EMPTY_CAPTURE", alone, 10);
  }

  bool met_ = true;
};

}  // namespace
}  // namespace mangala

int main(int argc, char** argv) {
  try {
    return mangala::SolverBenchmark().run(argc > 1 && std::string(argv[1]) == "all") ? 0 : 1;
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
  }
}

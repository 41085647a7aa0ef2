#include <algorithm>
#include <cstdio>
#include <ctime>
#include <limits>
#include <random>

#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/rule_set.hpp"
#include "search/judge.hpp"
#include "search/prove.hpp"

// How long a verdict takes, with its defence or refutation: every legal move at every turn of the
// learner along the main line of wins in 1 to 6 that arise in seeded random games.
// Usage: verdict [PRESET...]

namespace mangala {
namespace {

constexpr int longest_win = 6;
constexpr std::size_t tasks_of_each_length = 100;
constexpr double frame_milliseconds = 16;

std::vector<Task> find_tasks(const RuleSet& rules) {
  std::mt19937 random(1);
  std::vector<Task> tasks;
  std::vector<std::size_t> found(longest_win + 1);
  while (tasks.size() < longest_win * tasks_of_each_length) {
    for (GameRecord game(rules, start_position(rules));
         game.position().to_move() && !decided_winner(game.position());) {
      const Position position = game.position();
      const Proof proof = prove_fastest(rules, position, {.moves = longest_win}, {});
      if (proof.reachable == Answer::Yes &&
          found[static_cast<std::size_t>(proof.shortest)]++ < tasks_of_each_length) {
        tasks.push_back({rules, position, {.moves = proof.shortest}});
      }
      const std::vector<Pit> moves = legal_moves(rules, position);
      game.play(moves[random() % moves.size()]);
    }
  }
  return tasks;
}

/// The best of three, so that another program's burst does not count as the prover's time.
double milliseconds_to_judge(const Task& task, const std::vector<Pit>& line) {
  double best = std::numeric_limits<double>::infinity();
  for (int repeat = 0; repeat < 3; ++repeat) {
    const std::clock_t began = std::clock();
    if (judge_move(task, line, {}).verdict != Verdict::Unknown) {
      best = std::min(best, 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
  }
  return best;
}

std::vector<double> time_verdicts(const RuleSet& rules) {
  std::vector<double> times;
  for (const Task& task : find_tasks(rules)) {
    std::vector<Pit> line;
    for (const Move& move : play_line(rules, task.start, solution_after(task, {}, {}).value())) {
      for (const Pit pit :
           move.mover == task.learner() ? legal_moves(rules, move.before) : std::vector<Pit>()) {
        line.push_back(pit);
        times.push_back(milliseconds_to_judge(task, line));
        line.pop_back();
      }
      line.push_back(move.pit);
    }
  }
  std::sort(times.begin(), times.end());
  return times;
}

bool run(const std::vector<std::string>& presets) {
  bool within_a_frame = true;
  std::printf("%-20s %9s %10s %10s %10s\n", "rules", "verdicts", "median ms", "99% ms", "worst ms");
  for (const std::string& each : presets) {
    const std::vector<double> times = time_verdicts(preset(each));
    std::printf("%-20s %9zu %10.3f %10.3f %10.3f\n", each.c_str(), times.size(),
                times[times.size() / 2], times[times.size() * 99 / 100], times.back());
    std::fflush(stdout);
    within_a_frame = within_a_frame && times[times.size() * 99 / 100] < frame_milliseconds;
  }
  return within_a_frame;
}

}  // namespace
}  // namespace mangala

int main(int argc, char** argv) {
  try {
    const auto& all = mangala::preset_names.names;
    const std::vector<std::string> named(argv + 1, argv + argc);
    return mangala::run(named.empty() ? std::vector<std::string>(all.begin(), all.end()) : named)
               ? 0
               : 1;
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
  }
}

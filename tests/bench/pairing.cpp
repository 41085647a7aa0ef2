// Times the Swiss pairing of 500 players. If PEER_PAIRINGS holds the path of bbpPairings, it also
// gives both programs the same histories, and compares their score gaps and starts.

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <string>
#include <thread>

#include "base/dice.hpp"
#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/past.hpp"
#include "classroom/tournament/standings.hpp"
#include "classroom/tournament/tournament.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

namespace mangala::tournament {
namespace {

namespace fs = std::filesystem;
using Pairings = std::vector<Pairing>;

State new_swiss(int players, int rounds, bool keeps_clubs_apart = false) {
  Origin origin{
      "bench",
      {.rounds = rounds, .seeding = Seeding::List, .keeps_clubs_apart = keeps_clubs_apart}};
  for (int number = 1; number <= players; ++number) {
    origin.entrants.push_back({{std::to_string(number)}, std::to_string(number % 20)});
  }
  return Tournament(origin).state();
}

/// The first of the list is 800 Elo points stronger than the last, and one game in ten is drawn.
void play_round(State& state, const Pairings& pairings, SeededDice& dice) {
  apply_change(state, {Paired{pairings}});
  for (const Board& board : state.open_boards()) {
    const double lead = static_cast<int>(board.second) - static_cast<int>(board.first);
    const double chance =
        1 / (1 + std::pow(10, -2 * lead / static_cast<double>(state.players.size())));
    const int decisive = dice.below(1000) < 1000 * chance ? 2 : 0;
    const int first = dice.below(10) == 0 ? 1 : decisive;
    apply_change(state, {Reported{board.round, board.number, Result{{first, 2 - first}}}});
  }
}

bool time_large_field(bool keeps_clubs_apart) {
  constexpr int rounds = 11;
  SeededDice dice(1);
  State state = new_swiss(500, rounds, keeps_clubs_apart);
  double slowest = 0;
  for (int round = 1; round <= rounds; ++round) {
    const std::clock_t start = std::clock();
    const Paired paired = pair_next(state, 0);
    slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    play_round(state, paired.pairings, dice);
  }
  std::printf("500 players%s, slowest of %d rounds: %.2f s\n",
              keeps_clubs_apart ? " of 20 clubs kept apart" : "", rounds, slowest);
  return slowest < 2;
}

/// FIDE's Tournament Report File, in which whoever starts is White.
std::string as_report_file(const State& state) {
  std::vector<Placing> placings = standings(state);
  std::sort(placings.begin(), placings.end(),
            [](const Placing& left, const Placing& right) { return left.id < right.id; });
  std::string text =
      "012 Bench\nXXC white1\nXXR " + std::to_string(state.format.rounds.value_or(0)) + "\n";
  std::array<char, 128> part{};
  for (const Placing& each : placings) {
    std::snprintf(part.data(), part.size(), "001 %4d %-71s%4.1f %4d", static_cast<int>(each.id), "",
                  each.points, each.rank);
    text += part.data();
    for (const Outing& outing : each.outings) {
      std::snprintf(part.data(), part.size(), "  %4d %c %c",
                    static_cast<int>(outing.opponent.value_or(PlayerId{})),
                    outing.starts ? 'w' : 'b',
                    std::string_view("0=1").at(static_cast<std::size_t>(2 * outing.points)));
      text += outing.opponent ? part.data() : "  0000 - U";
    }
    text += '\n';
  }
  return text;
}

/// None if it finds no legal pairing.
Pairings ask_peer(const std::string& program, const State& state) {
  const fs::path input = fs::temp_directory_path() / "mangala-pairing.trf";
  const fs::path output = fs::temp_directory_path() / "mangala-pairing.out";
  write_file_atomically(input, as_report_file(state));
  Process peer({program, "--dutch", input.string(), "-p", output.string()});
  while (!peer.exit_status()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  if (peer.exit_status() > 1) {
    throw Error(Message::literal("The peer refused " + input.string()));
  }
  Pairings pairings;
  std::ifstream lines(output);
  int count = 0;
  lines >> count;
  for (int first = 0, second = 0; peer.exit_status() == 0 && lines >> first >> second;) {
    pairings.push_back(second == 0 ? Pairing{PlayerId{first}}
                                   : Pairing{PlayerId{first}, PlayerId{second},
                                             static_cast<int>(pairings.size()) + 1});
  }
  fs::remove(input);
  fs::remove(output);
  return pairings;
}

Pairings ask_ourselves(const State& state) {
  try {
    return pair_next(state, 0).pairings;
  } catch (const NoLegalPairing&) {
    return {};
  }
}

constexpr std::array measure_names{"boards",
                                   "sum of gaps, in half points",
                                   "boards with a gap",
                                   "boards with a gap over one point",
                                   "players on their last side again",
                                   "players then two or more out of balance",
                                   "players then three or more out of balance",
                                   "players on one side a third time running",
                                   "repeats"};
using Measures = std::array<int, measure_names.size()>;

Measures measure(State state, const Pairings& pairings) {
  const Past before(state);
  apply_change(state, {Paired{pairings}});
  const Past after(state);
  Measures sums{};
  const auto count = [&sums](std::size_t place, bool is_so) {
    sums.at(place) += is_so ? 1 : 0;
  };
  for (const Board& board : state.rounds.back().boards) {
    const int gap =
        std::abs(before.of(board.first).half_points - before.of(board.second).half_points);
    ++sums[0];
    sums[1] += gap;
    count(2, gap > 0);
    count(3, gap > 2);
    for (const PlayerId id : {board.first, board.second}) {
      count(4, std::abs(after.of(id).run) >= 2);
      count(5, std::abs(after.of(id).balance) >= 2);
      count(6, std::abs(after.of(id).balance) >= 3);
      count(7, std::abs(after.of(id).run) >= 3);
    }
  }
  sums[8] = static_cast<int>(repeats_in(state, state.rounds_paired(), pairings).size());
  return sums;
}

class Comparison {
 public:
  explicit Comparison(std::string program) : program_(std::move(program)) {}

  bool run() {
    for (const auto& [players, times] : {std::pair(6, 16),
                                         {7, 16},
                                         {8, 16},
                                         {11, 16},
                                         {16, 16},
                                         {21, 16},
                                         {26, 16},
                                         {32, 16},
                                         {45, 12},
                                         {64, 10},
                                         {101, 6},
                                         {150, 2},
                                         {200, 2}}) {
      for (int time = 0; time < times; ++time) {
        play(players, time % 2 == 0);
      }
    }
    std::printf("%d rounds; our sum of gaps was smaller in %d, the same in %d and larger in %d\n",
                by_gap_[0] + by_gap_[1] + by_gap_[2], by_gap_[0], by_gap_[1], by_gap_[2]);
    std::printf("no pairing: from both in %d, only from the peer in %d, only from us in %d\n",
                dead_ends_[0], dead_ends_[1], dead_ends_[2]);
    std::printf("%-44s %8s %8s\n", "", "ours", "peer");
    for (std::size_t place = 0; place < measure_names.size(); ++place) {
      std::printf("%-44s %8d %8d\n", measure_names.at(place), ours_.at(place), theirs_.at(place));
    }
    return by_gap_[2] == 0 && dead_ends_[2] == 0 && ours_.back() == 0;
  }

 private:
  /// First rounds have no gaps, so they are not counted.
  void play(int players, bool follows_ours) {
    const int rounds =
        std::min(players - 1, static_cast<int>(std::bit_width(static_cast<unsigned>(players))) + 3);
    State state = new_swiss(players, rounds);
    for (int round = 1; round <= rounds; ++round) {
      const Pairings ours = ask_ourselves(state);
      const Pairings theirs = ask_peer(program_, state);
      if (ours.empty() || theirs.empty()) {
        ++dead_ends_.at((theirs.empty() ? 0 : 2) + (ours.empty() ? 0 : 1));
        return;
      }
      if (round > 1) {
        add(measure(state, ours), measure(state, theirs));
      }
      play_round(state, follows_ours ? ours : theirs, dice_);
    }
  }

  void add(const Measures& ours, const Measures& theirs) {
    ++by_gap_.at((ours[1] >= theirs[1] ? 1 : 0) + (ours[1] > theirs[1] ? 1 : 0));
    std::transform(ours.begin(), ours.end(), ours_.begin(), ours_.begin(), std::plus());
    std::transform(theirs.begin(), theirs.end(), theirs_.begin(), theirs_.begin(), std::plus());
  }

  std::string program_;
  SeededDice dice_{1};
  Measures ours_{};
  Measures theirs_{};
  std::array<int, 3> by_gap_{};
  std::array<int, 3> dead_ends_{};
};

}  // namespace
}  // namespace mangala::tournament

int main() {
  using namespace mangala::tournament;
  try {
    bool is_met = time_large_field(false);
    is_met = time_large_field(true) && is_met;
    if (const char* const peer = std::getenv("PEER_PAIRINGS")) {
      is_met = Comparison(peer).run() && is_met;
    }
    return is_met ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

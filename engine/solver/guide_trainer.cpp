// Temporal-difference learning. It uses whole numbers only, so every machine learns the same guide
// and a budget of positions reaches the same answers everywhere.

#include "solver/guide_trainer.hpp"

#include <algorithm>
#include <random>
#include <tuple>

#include "solver/games.hpp"

namespace mangala {
namespace {

/// Weights are learned this many bits finer than the guide keeps them.
constexpr int fine_bits = 14;
/// The part of an error that one step takes off each weight, in those finer units.
constexpr int first_learning_rate = 48;
constexpr int largest_error = 4 * Guide::stone;
constexpr int largest_first_weight = 12;
/// The search meets every bad move, so the games must too.
constexpr unsigned random_moves_percent = 30;
/// How much of a board's error is passed back to the board before it.
constexpr int hindsight_percent = 60;
constexpr std::uint64_t games_between_watches = 16;

class GuideTrainer {
 public:
  GuideTrainer(const EndgameTable& endgames, PitRows start)
      : game_(endgames.rules(), start.stones(), &endgames, nullptr), start_(start) {
    guide_->pits = static_cast<std::size_t>(endgames.rules().pits);
    for (std::size_t input = 0; input < Guide::inputs; ++input) {
      FineLayer first{};
      for (int& weight : first) {
        const auto size = static_cast<int>(dice_() % (2 * largest_first_weight + 1));
        weight = (size - largest_first_weight) * (1 << fine_bits);
      }
      add(first, input);
    }
  }

  /// Returns the number of moves. `rate` is in 256ths of the first learning rate.
  std::size_t play_and_learn(int rate) {
    play();
    int error = 0;
    std::reverse(visits_.begin(), visits_.end());
    for (const Visit& visit : visits_) {
      const int hindsight = visit.best_was_played ? error * hindsight_percent / 100 : 0;
      error = learn(visit.rows, visit.advantage + (visit.repeated ? hindsight : -hindsight), rate);
    }
    return visits_.size();
  }

  std::unique_ptr<Guide> finish() && { return std::move(guide_); }

 private:
  using FineLayer = std::array<int, Guide::units>;

  struct Visit {
    PitRows rows;
    /// After the move that looked best.
    int advantage = 0;
    bool best_was_played = false;
    bool repeated = false;
  };

  static int half_of(int stones) { return stones * Guide::stone / 2; }

  /// The advantage of the board from which this move is made, if it is the best.
  [[nodiscard]] int advantage_by(const Successor<PitRows>& next) const {
    int after = 0;
    if (next.left > game_.table_stones()) {
      after = guide_->advantage(next.board);
    } else if (next.left > 0) {
      after = *game_.table_entry(next.board) * Guide::stone - half_of(next.left);
    }
    return next.repeats ? after : -after;
  }

  void play() {
    visits_.clear();
    for (Successor<PitRows> at{start_, start_.stones(), 0, false};
         at.left > game_.table_stones();) {
      std::array<Successor<PitRows>, most_row_pits> moves;
      std::size_t count = 0;
      std::size_t best = 0;
      int best_advantage = INT32_MIN;
      std::ignore = game_.any_move(at.board, at.left, [&](int, const Successor<PitRows>& next) {
        const int advantage =
            advantage_by(next) + next.gained * Guide::stone - half_of(at.left - next.left);
        best = advantage > best_advantage ? count : best;
        best_advantage = std::max(advantage, best_advantage);
        moves[count++] = next;
        return false;
      });
      const std::size_t played = dice_() % 100 < random_moves_percent ? dice_() % count : best;
      visits_.push_back({at.board, best_advantage, played == best, moves[played].repeats});
      at = moves[played];
    }
  }

  /// One step of gradient descent. Returns how far the target was above the guess.
  int learn(PitRows rows, int target, int rate) {
    const Guide::Layer sums = guide_->sums(rows);
    const int error = target - Guide::advantage(sums);
    const int step =
        std::clamp(error, -largest_error, largest_error) * first_learning_rate * rate / 256;
    FineLayer steps;
    for (std::size_t unit = 0; unit < Guide::units / 2; ++unit) {
      steps[unit] = sums[unit] > 0 ? step : 0;
      steps[Guide::units / 2 + unit] = sums[Guide::units / 2 + unit] > 0 ? -step : 0;
    }
    guide_->for_each_input(rows, [&](std::size_t input) { add(steps, input); });
    return error;
  }

  void add(const FineLayer& steps, std::size_t input) {
    FineLayer& fine = fine_weights_[input];
    Guide::Layer& coarse = guide_->weights[input];
    for (std::size_t unit = 0; unit < Guide::units; ++unit) {
      const auto sum = static_cast<unsigned>(fine[unit]) + static_cast<unsigned>(steps[unit]);
      fine[unit] = static_cast<int>(sum);
      coarse[unit] = static_cast<std::int16_t>(fine[unit] >> fine_bits);
    }
  }

  RowGame game_;
  PitRows start_;
  std::minstd_rand dice_;
  std::vector<FineLayer> fine_weights_ = std::vector<FineLayer>(Guide::inputs);
  std::unique_ptr<Guide> guide_ = std::make_unique<Guide>();
  std::vector<Visit> visits_;
};

}  // namespace

std::unique_ptr<Guide> train_guide(const EndgameTable& endgames, PitRows start, std::uint64_t moves,
                                   const Resources& resources) {
  GuideTrainer trainer(endgames, start);
  std::uint64_t played = 0;
  for (std::uint64_t games = 0; played < moves; ++games) {
    const auto rate = static_cast<int>(256 - 256 * played / moves);
    played += std::max<std::size_t>(trainer.play_and_learn(rate), 1);
    if (games % games_between_watches == 0) {
      resources.watch(0);
    }
  }
  return std::move(trainer).finish();
}

}  // namespace mangala

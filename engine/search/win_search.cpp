#include "search/win_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "search/win_games.hpp"

namespace mangala {
namespace {

constexpr unsigned win_table_bits = 15;
/// With so few moves left, sorting them costs more than it saves.
constexpr int most_moves_unsorted = 2;
/// With more left, a defence is chosen by a guess at the work after the attacker's next moves.
constexpr int most_moves_without_forecast = 6;
constexpr int most_moves_in_forecast = 2;

// The work of a refutation doubles with each 32 points of promise less. Whole numbers keep the
// order of moves, and so the count of positions, the same on every machine.
constexpr int most_points = 44 * 32;

std::uint64_t work_of(int points) {
  const auto within = static_cast<unsigned>(std::clamp(points, 0, most_points));
  return std::uint64_t{32 + within % 32} << (within / 32);
}

int points_of(std::uint64_t work) {
  const int bits = static_cast<int>(std::bit_width(work));
  return 32 * bits + static_cast<int>(work << (64 - bits) >> 58U);
}

/// Moves in the order in which to try them.
template <typename Board>
class Shortlist {
 public:
  using Step = ChaseStep<Board>;

  /// Adding a step that is not `wanted` is quicker than a branch round it.
  [[gnu::always_inline]] void add(const Step& step, int promise, bool wanted = true) {
    std::construct_at(&slots_[count_].board, step.board);
    needs_[count_] = step.need;
    repeats_[count_] = step.repeats;
    promises_[count_] = promise * places + static_cast<int>(count_);
    best_ = std::max(best_, wanted ? promises_[count_] : none);
    count_ += wanted ? 1 : 0;
  }

  [[nodiscard]] std::size_t size() const { return count_; }

  Step take_best() {
    if (best_ == none) {
      for (std::size_t index = 0; index < count_; ++index) {
        best_ = std::max(best_, promises_[index]);
      }
    }
    const std::size_t place = static_cast<unsigned>(std::exchange(best_, none)) % places;
    promises_[place] = none;
    return {.board = slots_[place].board, .need = needs_[place], .repeats = repeats_[place]};
  }

 private:
  static constexpr int places = 16;
  static constexpr int none = INT32_MIN;

  /// Clearing the list for each position would cost as much as a move.
  union Slot {
    // NOLINTNEXTLINE(modernize-use-equals-default): the default would be deleted.
    Slot() {}

    Board board;
  };

  std::array<Slot, max_pits> slots_;
  std::array<int, max_pits> needs_;
  std::array<bool, max_pits> repeats_;
  std::array<int, max_pits> promises_;
  std::size_t count_ = 0;
  int best_ = none;
};

/// The attacker is the learner, and needs `need` more stones within `moves` moves.
template <typename Game>
class WinSearchOf final : public WinSearch {
 public:
  WinSearchOf(const GoalTracker& tracker, Meter& meter)
      : game_(tracker.rules(), tracker.start().board.stones_in_play(), tracker.learner()),
        bounds_(tracker.rules()),
        attacker_(tracker.learner()),
        most_moves_to_forget_(tracker.rules().sow_store ? 2 : 1),
        cost_of_own_stone_(tracker.rules().sow_store ? 6 : 0),
        cost_of_own_pit_(tracker.rules().leftovers == Leftovers::Owner ? -3 : 4),
        meter_(meter),
        table_(std::size_t{1} << win_table_bits) {}

  bool reaches(const GoalState& state) override {
    const Board board = game_.board(state.board);
    return state.board.mover() == attacker_ ? attack(board, state.need, state.moves_left)
                                            : !defend(board, state.need, state.moves_left);
  }

 private:
  using Board = typename Game::Board;
  using Step = ChaseStep<Board>;

  /// For one board and number of moves, with the attacker to move.
  struct Entry {
    Board board;
    std::int16_t moves = 0;
    std::int16_t most_reached = 0;
    std::int16_t least_missed = 0;
  };

  template <Party Mover>
  [[nodiscard]] PitRow moves_of(Board board) const {
    return game_.template moves<Mover>(board);
  }

  template <Party Mover>
  [[nodiscard, gnu::always_inline]] Step play(Board board, int need, PitRow pits) const {
    return game_.template play<Mover>(board, need, pits);
  }

  /// In a plain game, making the last moves is as quick as bounding them.
  template <int Moves, Party First>
  [[nodiscard, gnu::always_inline]] bool is_ruled_out(Board board, int need) const {
    return (Moves == 0 || !Game::is_plain) &&
           bounds_.template rule_out<Moves, First>(game_.camps(board), need);
  }

  [[gnu::always_inline]] bool attack(Board board, int need, int moves) {
    if (moves <= 1) {
      return moves == 1 && !is_ruled_out<1, Party::Attacker>(board, need) &&
             attack_once(board, need);
    }
    if (moves == 2 && is_ruled_out<2, Party::Attacker>(board, need)) {
      return false;
    }
    return moves <= most_moves_to_forget_ ? attack_each_way(board, need, moves)
                                          : recall_attack(board, need, moves);
  }

  bool recall_attack(Board board, int need, int moves) {
    const std::uint64_t hash = Game::hash(board) + static_cast<std::uint64_t>(moves) * 0x9E3779B1U;
    Entry& entry =
        table_[static_cast<std::size_t>(hash * 0xD6E8FEB86659FD93U >> (64 - win_table_bits))];
    const auto is_known = [&] {
      return entry.board == board && entry.moves == moves;
    };
    if (is_known() && (need <= entry.most_reached || need >= entry.least_missed)) {
      return need <= entry.most_reached;
    }
    const bool reached = attack_each_way(board, need, moves);
    if (!is_known()) {
      entry = {board, static_cast<std::int16_t>(moves), 0, INT16_MAX};
    }
    (reached ? entry.most_reached : entry.least_missed) = static_cast<std::int16_t>(need);
    return reached;
  }

  bool attack_once(Board board, int need) {
    meter_.count_node();
    const bool reply_matters =
        !Game::is_plain || bounds_.template may_collect<1, 1>(game_.camps(board));
    for (PitRow pits = moves_of<Party::Attacker>(board); pits != 0; pits &= pits - 1) {
      const Step step = play<Party::Attacker>(board, need, pits);
      if (step.need <= 0 ||
          (reply_matters && !is_ruled_out<0, Party::Defender>(step.board, step.need) &&
           !step.repeats && step.need <= step.left && !defend(step.board, step.need, 0))) {
        return true;
      }
    }
    return false;
  }

  bool attack_each_way(Board board, int need, int moves) {
    meter_.count_node();
    Shortlist<Board> steps;
    for (PitRow pits = moves_of<Party::Attacker>(board); pits != 0; pits &= pits - 1) {
      const Step step = play<Party::Attacker>(board, need, pits);
      if (step.need <= 0) {
        return true;
      }
      steps.add(step, attack_promise(step), step.need <= step.left);
    }
    for (std::size_t tried = 0; tried < steps.size(); ++tried) {
      const Step step = steps.take_best();
      if (step.repeats ? attack(step.board, step.need, moves - 1)
                       : !(moves == 2 && is_ruled_out<1, Party::Defender>(step.board, step.need)) &&
                             !defend(step.board, step.need, moves - 1)) {
        return true;
      }
    }
    return false;
  }

  bool defend(Board board, int need, int moves) {
    meter_.count_node();
    Shortlist<Board> steps;
    for (PitRow pits = moves_of<Party::Defender>(board); pits != 0; pits &= pits - 1) {
      const Step step = play<Party::Defender>(board, need, pits);
      if (step.need <= 0) {
        continue;
      }
      if (step.need > step.left) {
        return true;
      }
      if (moves > most_moves_without_forecast) {
        const int ahead = std::min(moves - most_moves_without_forecast, most_moves_in_forecast);
        steps.add(step, -points_of(forecast(step, !step.repeats, ahead)));
      } else if (moves > most_moves_unsorted || step.repeats) {
        steps.add(step, defence_promise(step));
      } else if (!attack(step.board, step.need, moves)) {
        return true;
      }
    }
    for (std::size_t tried = 0; tried < steps.size(); ++tried) {
      const Step step = steps.take_best();
      if (step.repeats ? defend(step.board, step.need, moves)
                       : !attack(step.board, step.need, moves)) {
        return true;
      }
    }
    return false;
  }

  /// The work of refuting the next `moves` moves, if each gets the defence that looks best.
  std::uint64_t forecast(const Step& from, bool attacks, int moves) {
    if (from.need <= 0 || from.need > from.left) {
      return from.need <= 0 ? work_of(most_points) : 1;
    }
    if (attacks && moves == 0) {
      return work_of(most_points / 2 + 8 * from.need -
                     defence_promise({.board = from.board, .need = from.need}));
    }
    meter_.count_node();
    if (!attacks) {
      const Step step = likeliest_defence(from);
      return forecast(step, !step.repeats, moves);
    }
    std::uint64_t work = 0;
    for (PitRow pits = moves_of<Party::Attacker>(from.board); pits != 0; pits &= pits - 1) {
      const Step step = play<Party::Attacker>(from.board, from.need, pits);
      work += forecast(step, step.repeats, moves - 1);
    }
    return work;
  }

  [[nodiscard]] Step likeliest_defence(const Step& from) const {
    Step best{};
    int most = INT32_MIN;
    for (PitRow pits = moves_of<Party::Defender>(from.board); pits != 0; pits &= pits - 1) {
      const Step step = play<Party::Defender>(from.board, from.need, pits);
      if (step.need > step.left) {
        return step;
      }
      if (const int promise = defence_promise(step); step.need > 0 && promise > most) {
        most = promise;
        best = step;
      }
    }
    return best;
  }

  /// A move that keeps the stones at home wins more often than one that banks a stone.
  [[nodiscard, gnu::always_inline]] int attack_promise(const Step& step) const {
    return 3 * game_.camps(step.board).attacker.stones() - 4 * step.need + (step.repeats ? 1 : 0);
  }

  /// Every attack must be refuted, so a good defence leaves the attacker few moves and few stones.
  [[nodiscard, gnu::always_inline]] int defence_promise(const Step& step) const {
    const auto camps = game_.camps(step.board);
    return (step.repeats ? 36 : 0) + 12 * (step.need - camps.attacker.pits()) -
           6 * camps.attacker.stones() - cost_of_own_stone_ * camps.defender.stones() -
           cost_of_own_pit_ * camps.defender.pits();
  }

  Game game_;
  WinBounds bounds_;
  Side attacker_;
  /// Where no stone is banked on the way, different orders of moves meet more often.
  int most_moves_to_forget_;
  int cost_of_own_stone_;
  /// Where each keeps their own row, the defender must not run out of moves.
  int cost_of_own_pit_;
  Meter& meter_;
  std::vector<Entry> table_;
};

}  // namespace

bool WinSearch::serves(const RuleSet& rules) {
  return uses_only(rules, {{Switch::Pits, max_pits},
                           {Switch::Stones, max_stones},
                           {Switch::LeaveOne},
                           {Switch::SowStore},
                           {Switch::RepeatTurn},
                           {Switch::Pairing},
                           {Switch::EmptyPitCapture, static_cast<int>(EmptyPitCapture::Always)},
                           {Switch::Castles, max_pits},
                           {Switch::CastleLastPit},
                           {Switch::Leftovers, static_cast<int>(Leftovers::Mover)},
                           {Switch::EndsWhen},
                           {Switch::TwinCastles},
                           {Switch::Occurrences, 3}});
}

std::unique_ptr<WinSearch> WinSearch::make(const GoalTracker& tracker, Meter& meter) {
  if (!RowChase<true>::serves(tracker.rules(), tracker.start().board.stones_in_play())) {
    return std::make_unique<WinSearchOf<PackedChase>>(tracker, meter);
  }
  if (tracker.rules().castles > 0) {
    return std::make_unique<WinSearchOf<RowChase<true>>>(tracker, meter);
  }
  return std::make_unique<WinSearchOf<RowChase<false>>>(tracker, meter);
}

}  // namespace mangala

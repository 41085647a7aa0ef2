#include "search/exact.hpp"

#include <algorithm>
#include <mutex>

#include "rules/position.hpp"
#include "solver/guide_trainer.hpp"

namespace mangala {
namespace {

/// Most endings need no more than this, and so never wait for the tables.
constexpr std::uint64_t nodes_before_tables = 16'000;
constexpr std::uint64_t endgame_table_bytes = 10'000'000;
constexpr std::size_t bounds_table_bytes = std::size_t{1} << 23U;
constexpr std::uint64_t training_moves = 200'000;
/// The guide learns from games that start like the usual one.
constexpr int stones_a_pit_in_training = 4;
constexpr int most_stones_beyond_table = 24;
constexpr int most_stones_without_table = 32;

struct TablesWanted : std::exception {};

int endgame_table_stones(const RuleSet& rules) {
  return EndgameTable::stones_within(rules, endgame_table_bytes,
                                     stones_a_pit_in_training * rules.pits);
}

}  // namespace

struct ExactSearch::Tables {
  Tables(const RuleSet& rules, const Resources& resources)
      : endgames(rules, endgame_table_stones(rules), resources) {
    endgames.build(resources);
    guide = train_guide(endgames, rows_of(PackedBoard(start_position(rules))), training_moves,
                        resources);
  }

  /// The last ones built are kept. They depend on the rules alone, so no answer depends on that.
  static std::shared_ptr<const Tables> shared(RuleSet rules, const Resources& resources) {
    static std::mutex guard;
    static std::shared_ptr<const Tables> kept;
    rules.stones = stones_a_pit_in_training;
    std::unique_lock lock(guard);
    if (kept && kept->endgames.rules() == rules) {
      return kept;
    }
    kept.reset();
    lock.unlock();
    auto built = std::make_shared<const Tables>(rules, resources);
    lock.lock();
    kept = built;
    return built;
  }

  EndgameTable endgames;
  std::unique_ptr<Guide> guide;
};

bool ExactSearch::is_worth_trying(const RuleSet& rules, const PackedBoard& board) {
  const int stones = board.stones_in_play();
  const int most = Solver::reads_endgames(rules, stones)
                       ? endgame_table_stones(rules) + most_stones_beyond_table
                       : most_stones_without_table;
  return !can_cycle(rules, board) && stones <= most;
}

ExactSearch::ExactSearch(const RuleSet& rules, const PackedBoard& board, Meter& meter)
    : rules_(rules, board.stones_in_play()), most_stones_(board.stones_in_play()), meter_(meter) {
  resources_.watch = [this](std::uint64_t nodes) {
    meter_.count_nodes(nodes);
    nodes_ += nodes;
    if (!is_equipped_ && nodes > 0 && nodes_ > nodes_before_tables) {
      throw TablesWanted();
    }
  };
  bounds_.emplace(BoundsTable::least_bytes, resources_);
  solver_.emplace(rules, most_stones_, nullptr, nullptr, *bounds_, resources_);
}

void ExactSearch::with_solver(const std::function<void(Solver&)>& work) {
  try {
    work(*solver_);
  } catch (const TablesWanted&) {
    const RuleSet& rules = rules_.rules();
    if (Solver::reads_endgames(rules, most_stones_)) {
      tables_ = Tables::shared(rules, resources_);
    }
    is_equipped_ = true;
    bounds_.emplace(bounds_table_bytes, resources_);
    solver_.emplace(rules, most_stones_, tables_ ? &tables_->endgames : nullptr,
                    tables_ ? tables_->guide.get() : nullptr, *bounds_, resources_);
    work(*solver_);
  }
}

bool ExactSearch::can_get(const PackedBoard& board, Side side, int need) {
  bool can = false;
  with_solver([&](Solver& solver) { can = solver.can_get(board, side, need); });
  return can;
}

int ExactSearch::share(const PackedBoard& board) {
  int stones = solver_->guess(board);
  while (!can_get(board, board.mover(), stones)) {
    --stones;
  }
  while (can_get(board, board.mover(), stones + 1)) {
    ++stones;
  }
  return stones;
}

Pit ExactSearch::first_best(const PackedBoard& board, const std::vector<Pit>& pits) {
  const int stones = share(board);
  return *std::find_if(pits.begin(), pits.end() - 1, [&](Pit pit) {
    const PackedMove move = rules_.play(board, pit);
    return can_get(move.after, board.mover(), stones - move.gain[index_of(board.mover())]);
  });
}

void ExactSearch::find_move_values(Valuation& valuation) {
  with_solver([&](Solver& solver) { valuation.find_move_values(solver); });
}

std::optional<ExactMove> exact_best_move(const RuleSet& rules, const Position& position,
                                         const std::vector<Pit>& pits, Budget budget) {
  const PackedBoard board(position);
  if (!ExactSearch::is_worth_trying(rules, board)) {
    return std::nullopt;
  }
  Meter meter(budget);
  ExactSearch search(rules, board, meter);
  try {
    const int own = position.store(board.mover()) + search.share(board);
    return ExactMove{search.first_best(board, pits), 2 * own - position.total_stones()};
  } catch (const SearchStopped&) {
    return std::nullopt;
  }
}

std::vector<ExactMove> exact_move_values(const RuleSet& rules, const Position& position,
                                         Budget budget) {
  const PackedBoard board(position);
  if (!ExactSearch::is_worth_trying(rules, board)) {
    return {};
  }
  Meter meter(budget);
  Valuation valuation(rules, position);
  try {
    ExactSearch(rules, board, meter).find_move_values(valuation);
  } catch (const SearchStopped&) {
    return {};
  }
  std::vector<ExactMove> values;
  for (const MoveRange& move : valuation.moves()) {
    values.push_back({move.pit, move.margin.least});
  }
  return values;
}

}  // namespace mangala

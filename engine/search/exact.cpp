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

/// The mover's final margin if they get that many of the stones on the board.
int margin_with(const Position& position, int share) {
  return 2 * (position.store(PackedBoard(position).mover()) + share) - position.total_stones();
}

/// The margin of a move, given what the next mover gets of the board after it.
MarginRange margin_after(const Position& position, const PackedMove& move, int next_share) {
  const Side mover = PackedBoard(position).mover();
  const int rest =
      move.after.mover() == mover ? next_share : move.after.stones_in_play() - next_share;
  const int margin = margin_with(position, move.gain[index_of(mover)] + rest);
  return {margin, margin};
}

void limit_to(std::vector<MoveRange>& moves, int margin) {
  for (MoveRange& move : moves) {
    move.margin.most = std::min(move.margin.most, margin);
  }
}

void put_first(std::vector<MoveRange>& moves, Pit best, int margin) {
  const auto found = std::find_if(moves.begin(), moves.end(),
                                  [&](const MoveRange& move) { return move.pit == best; });
  std::rotate(moves.begin(), found, found + 1);
  moves.front().margin.least = margin;
  limit_to(moves, margin);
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
    : rules_(rules, board.stones_in_play()),
      book_(Book::of(rules)),
      most_stones_(board.stones_in_play()),
      meter_(meter) {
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

void ExactSearch::equip() {
  const RuleSet& rules = rules_.rules();
  if (Solver::reads_endgames(rules, most_stones_)) {
    tables_ = Tables::shared(rules, resources_);
  }
  is_equipped_ = true;
  bounds_.emplace(bounds_table_bytes, resources_);
  solver_.emplace(rules, most_stones_, tables_ ? &tables_->endgames : nullptr,
                  tables_ ? tables_->guide.get() : nullptr, *bounds_, resources_);
}

bool ExactSearch::can_get(const PackedBoard& board, Side side, int need) {
  if (const std::optional<int> known = book_ != nullptr ? book_->share(board) : std::nullopt) {
    return (side == board.mover() ? *known : board.stones_in_play() - *known) >= need;
  }
  try {
    return solver_->can_get(board, side, need);
  } catch (const TablesWanted&) {
    equip();
    return solver_->can_get(board, side, need);
  }
}

int ExactSearch::share(const PackedBoard& board) {
  return largest_share(solver_->guess(board),
                       [&](int need) { return can_get(board, board.mover(), need); });
}

Pit ExactSearch::first_that_gets(const PackedBoard& board, const std::vector<Pit>& pits, int need) {
  return *std::find_if(pits.begin(), pits.end() - 1, [&](Pit pit) {
    const PackedMove move = rules_.play(board, pit);
    return can_get(move.after, board.mover(), need - move.gain[index_of(board.mover())]);
  });
}

Pit ExactSearch::first_best(const PackedBoard& board, const std::vector<Pit>& pits) {
  return first_that_gets(board, pits, share(board));
}

Pit ExactSearch::any_that_gets(const PackedBoard& board, std::vector<Pit> pits, int need) {
  const auto likely = std::find(pits.begin(), pits.end(), solver_->last_good_move(board));
  if (likely != pits.end()) {
    std::iter_swap(pits.begin(), likely);
  }
  return first_that_gets(board, pits, need);
}

std::optional<int> ExactSearch::need_for_best_result(const Position& position) {
  const PackedBoard board(position);
  for (const int store : {stones_to_win(position), (position.total_stones() + 1) / 2}) {
    const int need = store - position.store(board.mover());
    if (can_get(board, board.mover(), need)) {
      return std::max(need, 0);
    }
  }
  return std::nullopt;
}

std::optional<MoveRange> proved_best_move(const RuleSet& rules, const Position& position,
                                          const std::vector<Pit>& pits, Budget budget,
                                          std::uint64_t nodes_for_result) {
  const PackedBoard board(position);
  if (!ExactSearch::is_worth_trying(rules, board)) {
    return std::nullopt;
  }
  Meter meter({std::max(budget.nodes, nodes_for_result), budget.cancel});
  ExactSearch search(rules, board, meter);
  std::optional<MoveRange> best;
  try {
    if (const int need = search.need_for_best_result(position).value_or(0); need > 0) {
      const int least = margin_with(position, need);
      best = {search.any_that_gets(board, pits, need),
              {least, least == 0 ? 0 : margin_with(position, board.stones_in_play())}};
    }
    meter = Meter({budget.nodes - std::min(meter.nodes(), budget.nodes), budget.cancel});
    const int margin = margin_with(position, search.share(board));
    return MoveRange{search.first_best(board, pits), {margin, margin}};
  } catch (const SearchStopped&) {
    return best;
  }
}

std::vector<MoveRange> margins_in_book(const RuleSet& rules, const Position& position) {
  const Book* const book = Book::of(rules);
  std::vector<MoveRange> moves;
  for (const Pit pit : legal_moves(rules, position)) {
    const PackedMove move = packed(play(rules, position, pit));
    const std::optional<int> share = book != nullptr ? book->share(move.after) : std::nullopt;
    moves.push_back(
        {pit, share ? margin_after(position, move, *share) : MarginRange{-max_stones, max_stones}});
  }
  const PackedBoard board(position);
  if (const std::optional<int> share = book != nullptr ? book->share(board) : std::nullopt) {
    const int margin = margin_with(position, *share);
    limit_to(moves, margin);
    if (const std::optional<Pit> pit = book->pit(board)) {
      put_first(moves, *pit, margin);
    }
  }
  return moves;
}

std::vector<MoveRange> proved_margins(const RuleSet& rules, const Position& position,
                                      Budget budget) {
  std::vector<MoveRange> moves = margins_in_book(rules, position);
  const PackedBoard board(position);
  if (!ExactSearch::is_worth_trying(rules, board)) {
    return moves;
  }
  Meter meter(budget);
  ExactSearch search(rules, board, meter);
  try {
    if (!moves.front().margin.is_exact()) {
      const int share = search.share(board);
      put_first(moves, search.first_best(board, legal_moves(rules, position)),
                margin_with(position, share));
    }
    for (MoveRange& each : moves) {
      if (!each.margin.is_exact()) {
        const PackedMove move = packed(play(rules, position, each.pit));
        each.margin = margin_after(position, move, search.share(move.after));
      }
    }
  } catch (const SearchStopped&) {
    return moves;
  }
  return moves;
}

}  // namespace mangala

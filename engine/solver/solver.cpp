#include "solver/solver.hpp"

#include "solver/null_window.hpp"

namespace mangala {
namespace {

template <typename Game>
bool mover_can_get(const Game& game, const PackedBoard& board, int need, BoundsTable& bounds,
                   const Resources& resources) {
  const auto ask = [&](Crew* crew) {
    return NullWindowSearch<Game>(game, bounds, crew, resources)
        .can_get(Game::board(board), board.stones_in_play(), need);
  };
  if (resources.threads == 1) {
    return ask(nullptr).value_or(false);
  }
  const auto crew = std::make_unique<Crew>();
  std::atomic<bool> answer = false;
  resources.spread(static_cast<std::size_t>(resources.threads), [&](std::size_t) {
    try {
      if (ask(crew.get()).value_or(false)) {
        answer = true;
      }
    } catch (...) {
      crew->dismiss();
      throw;
    }
    crew->dismiss();
  });
  return answer;
}

}  // namespace

bool can_cycle(const RuleSet& rules, const PackedBoard& board) {
  return !rules.sow_store && board.castle_lanes() == 0;
}

struct Solver::Games {
  std::unique_ptr<RowGame> rows;
  std::unique_ptr<PackedGame> packed;
};

bool Solver::reads_endgames(const RuleSet& rules, int most_stones) {
  return EndgameTable::serves(rules) && RowGame::serves(rules, most_stones);
}

Solver::Solver(const RuleSet& rules, int most_stones, const EndgameTable* endgames,
               const Guide* guide, BoundsTable& bounds, const Resources& resources)
    : guide_(guide), bounds_(bounds), resources_(resources) {
  auto games = std::make_unique<Games>();
  if (RowGame::serves(rules, most_stones)) {
    games->rows = std::make_unique<RowGame>(rules, most_stones, endgames, guide);
  } else {
    games->packed = std::make_unique<PackedGame>(rules, most_stones);
  }
  games_ = std::move(games);
}

Solver::~Solver() = default;

bool Solver::can_get(const PackedBoard& board, Side side, int need) {
  const int stones = board.stones_in_play();
  if (need <= 0 || need > stones) {
    return need <= 0;
  }
  const bool is_mover = side == board.mover();
  const int movers_need = is_mover ? need : stones - need + 1;
  const bool mover_can =
      games_->rows ? mover_can_get(*games_->rows, board, movers_need, bounds_, resources_)
                   : mover_can_get(*games_->packed, board, movers_need, bounds_, resources_);
  return mover_can == is_mover;
}

int Solver::guess(const PackedBoard& board) const {
  const int advantage = guide_ != nullptr ? guide_->advantage(rows_of(board)) : 0;
  return ((board.stones_in_play() + 1) * Guide::stone / 2 + advantage) / Guide::stone;
}

std::optional<Pit> Solver::last_good_move(const PackedBoard& board) const {
  const int stones = board.stones_in_play();
  const std::uint64_t key =
      games_->rows ? games_->rows->key(rows_of(board), stones) : games_->packed->key(board, stones);
  const int pit = key == no_key ? 0 : bounds_.find(BoundsTable::hash(key)).pit;
  return pit == 0 ? std::nullopt : std::optional(Pit{pit});
}

}  // namespace mangala

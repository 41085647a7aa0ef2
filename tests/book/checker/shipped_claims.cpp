// All that the checker is told of the engine, besides the plain move.

#include <cstring>

#include "search/opponent.hpp"
#include "solver/book.hpp"
#include "solver/guide_trainer.hpp"
#include "tests/book/checker/checker.hpp"

namespace mangala::checker {

Claims shipped_claims(const RuleSet& rules) {
  const Book* const book = Book::of(rules);
  return {.rules = rules,
          .store = [book](const Position& position) -> std::optional<int> {
            const std::optional<int> share = book->share(PackedBoard(position));
            return share ? std::optional(*share + position.store(position.to_move().value()))
                         : share;
          },
          .move =
              [rules](const Position& position) {
                return choose_move(rules, position, Level::Perfect, 0).pit;
              },
          .least_stones = book->least_stones()};
}

PlainSearch::Advice solvers_advice(const RuleSet& rules, std::uint64_t moves) {
  constexpr int table_stones = 12;
  const Resources resources;
  EndgameTable table(rules, table_stones, resources);
  table.build(resources);
  const std::shared_ptr<const Guide> guide =
      train_guide(table, rows_of(PackedBoard(start_position(rules))), moves, resources);
  return [guide](const PlainSearch::Board& board) {
    PitRows rows;
    std::memcpy(&rows.own, board.data(), PlainSearch::row);
    std::memcpy(&rows.other, &board[PlainSearch::row], PlainSearch::row);
    return (rows.stones() * Guide::stone / 2 + guide->advantage(rows)) * PlainSearch::stone /
           Guide::stone;
  };
}

}  // namespace mangala::checker

#include "solver/book_writer.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "solver/book_text.hpp"

namespace mangala {
namespace {

constexpr std::size_t boards_between_saves = 500;

class BookWriter {
 public:
  BookWriter(const RuleSet& rules, const BookText& known, const std::function<Solver&()>& solver,
             const std::function<void(const std::string&)>& save)
      : start_(rows_of(PackedBoard(start_position(rules)))),
        pits_(rules.pits),
        game_(rules, start_.stones(), nullptr, nullptr),
        solver_(solver),
        save_(save),
        opening_(known.opening.begin(), known.opening.end()),
        strategy_(known.strategy.begin(), known.strategy.end()) {}

  void extend_opening(std::size_t most_moves) {
    std::vector<PitRows> boards{start_};
    for (std::size_t moves = 0; moves <= most_moves; ++moves) {
      boards = moves == 0 ? boards : boards_after(game_, boards);
      opening_.resize(std::max(opening_.size(), moves + 1));
      for (std::string& line = opening_[moves]; line.size() < boards.size();) {
        line += letter_of_share(share(boards[line.size()]));
        if (line.size() % boards_between_saves == 0 || line.size() == boards.size()) {
          save_(text());
        }
      }
    }
  }

  void extend_strategy(int least_stones) {
    StrategyWalk walk(game_, start_, least_stones);
    for (int stones = start_.stones(); stones >= least_stones; --stones) {
      const auto gone = static_cast<std::size_t>(start_.stones() - stones);
      const bool is_new = gone == strategy_.size();
      std::string line = is_new ? "" : strategy_[gone];
      for (std::size_t at = 0; const std::optional<PitRows> board = walk.next(stones); at += 2) {
        if (is_new) {
          const int own = share(*board);
          line += {static_cast<char>('0' + best_pit(*board, own)), letter_of_share(own)};
        }
        walk.play(line.at(at) - '0');
      }
      if (is_new) {
        strategy_.push_back(std::move(line));
        save_(text());
      }
    }
  }

  [[nodiscard]] std::string text() const {
    return BookText{{opening_.begin(), opening_.end()}, {strategy_.begin(), strategy_.end()}}
        .written(start_.stones());
  }

 private:
  /// With South to move.
  [[nodiscard]] PackedBoard packed(PitRows board) const {
    Position position(pits_);
    for (const Pit pit : row_pits(pits_)) {
      position.set_stones({Side::South, pit}, static_cast<int>(board.own & 0xFFU));
      position.set_stones({Side::North, pit}, static_cast<int>(board.other & 0xFFU));
      board = {board.own >> 8U, board.other >> 8U};
    }
    return PackedBoard(position);
  }

  int share(PitRows rows) {
    const PackedBoard board = packed(rows);
    return largest_share(solver_().guess(board),
                         [&](int need) { return solver_().can_get(board, Side::South, need); });
  }

  /// Of equal moves, the one that leaves the fewest stones, which keeps the strategy small.
  int best_pit(PitRows board, int own) {
    std::vector<std::pair<int, Successor<PitRows>>> moves;
    std::ignore = game_.any_move(board, board.stones(), [&](int pit, const auto& next) {
      moves.emplace_back(pit, next);
      return false;
    });
    const auto rank = [](const auto& move) {
      return std::pair(move.second.left - (move.second.repeats ? 1 : 0), -move.first);
    };
    std::sort(moves.begin(), moves.end(),
              [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
    const auto keeps_share = [&](const auto& move) {
      const Successor<PitRows>& next = move.second;
      const int need = own - next.gained;
      const Side side = next.repeats ? Side::South : Side::North;
      return need <= next.left && solver_().can_get(packed(next.board), side, need);
    };
    return std::find_if(moves.begin(), moves.end() - 1, keeps_share)->first;
  }

  PitRows start_;
  int pits_;
  RowGame game_;
  const std::function<Solver&()>& solver_;
  const std::function<void(const std::string&)>& save_;
  std::vector<std::string> opening_;
  std::vector<std::string> strategy_;
};

}  // namespace

std::string extend_book(const RuleSet& rules, std::string_view text, BookSize size,
                        const std::function<Solver&()>& solver,
                        const std::function<void(const std::string&)>& save) {
  const std::optional<BookText> known = text.empty() ? BookText() : BookText::parse(text);
  if (!known) {
    throw std::invalid_argument("it is not a book in this format");
  }
  BookWriter writer(rules, *known, solver, save);
  writer.extend_strategy(size.least_stones);
  writer.extend_opening(static_cast<std::size_t>(size.moves));
  return writer.text();
}

}  // namespace mangala

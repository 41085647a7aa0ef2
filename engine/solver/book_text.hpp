#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "solver/games.hpp"

namespace mangala {

/// A book as it is stored. It names no board: its letters follow the order of two walks from the
/// start. docs/files.md describes the format.
struct BookText {
  /// By the moves made, a share for each of `boards_after` them. The last may stop short.
  std::vector<std::string_view> opening;
  /// By the stones that have left the board, a pit and a share for each step of a StrategyWalk.
  std::vector<std::string_view> strategy;

  /// Views into `text`. Empty unless it is a book in this format.
  static std::optional<BookText> parse(std::string_view text);
  [[nodiscard]] std::string written(int stones_at_start) const;
};

/// A share is how many of the stones on a board its mover gets. It is at most 51.
char letter_of_share(int share);
int share_of_letter(char letter);

/// The order of boards in a book. Every move leads to a later board.
bool comes_before(PitRows one, PitRows other);

/// Those that one move leads to and on which play goes on, in order and each once.
std::vector<PitRows> boards_after(const RowGame& game, const std::vector<PitRows>& boards);

/// Visits in order each board on which a player has to move, whether they start or not, if they
/// make the moves that the walk is told and their opponent makes any.
class StrategyWalk {
 public:
  /// It borrows the game, and leaves out the boards with fewer than `least_stones`.
  StrategyWalk(const RowGame& game, PitRows start, int least_stones);

  /// The next board, if it has that many stones. Each must be answered by `play`.
  std::optional<PitRows> next(int stones);
  void play(int pit);

 private:
  /// Boards of the same stones and the same distance to go, so that none leads to another.
  struct Stage {
    std::vector<PitRows> own_turn;
    std::vector<PitRows> other_turn;
  };

  void add(PitRows board, bool is_own_turn);

  const RowGame& game_;
  int least_stones_;
  /// The next is the last.
  std::vector<Stage> stages_;
  std::vector<PitRows> boards_;
  std::size_t played_ = 0;
};

}  // namespace mangala

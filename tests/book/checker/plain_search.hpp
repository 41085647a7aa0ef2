#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "mangala/rules.hpp"

namespace mangala::checker {

/// A search for the books' rules, written apart from the solver so that it can check it. It sows
/// stone by stone, and compares one move in a thousand with the engine's plain move.
class PlainSearch {
 public:
  static constexpr std::size_t row = 6;
  static constexpr int stone = 256;
  /// The mover's pits, then the opponent's.
  using Board = std::array<std::uint8_t, 2 * row>;
  /// A guess at what the mover gets, in `stone`s. It only decides which move is tried first.
  using Advice = std::function<int(const Board&)>;

  /// It remembers the value of every board of up to `small_stones`, and has 2 ^ `bound_bits` places
  /// for what it proves of others.
  PlainSearch(const RuleSet& rules, int small_stones, unsigned bound_bits, Advice advice);

  /// Whether `side` can end the game with at least that many stones in their store.
  bool can_reach(const Position& position, Side side, int store);

  [[nodiscard]] std::uint64_t positions() const { return positions_; }

 private:
  struct Sown {
    /// As the next mover sees it.
    Board board{};
    int gain = 0;
    int left = 0;
    bool again = false;

    bool operator==(const Sown&) const = default;
  };

  struct Proved {
    Board board{};
    std::uint8_t least = 0;
    std::uint8_t most = 0;
  };

  static Board board_of(const Position& position, Side mover);
  Sown sow(const Board& board, int stones, std::size_t pit);
  [[nodiscard]] Sown sow_plainly(const Board& board, std::size_t pit) const;
  [[nodiscard]] std::size_t number_of(const Board& board) const;
  int small_share(const Board& board, int stones);
  Proved& place_of(const Board& board);
  std::optional<bool> recall(const Board& board, int stones, int need);
  bool can_get(const Board& board, int stones, int need);
  [[nodiscard]] int promise(const Sown& next, int need) const;
  bool has_a_move_that_gets(const Board& board, int stones, int need);

  RuleSet rules_;
  Advice advice_;
  int small_stones_;
  /// By a number of pits and a number of stones, the ways to put fewer stones in them.
  std::array<std::vector<std::size_t>, 2 * row> ways_;
  /// One more than the share, or 0.
  std::vector<std::uint8_t> small_;
  std::vector<Proved> proved_;
  std::uint64_t positions_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace mangala::checker

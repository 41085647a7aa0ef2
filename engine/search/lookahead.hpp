#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/game_record.hpp"
#include "rules/packed.hpp"
#include "search/meter.hpp"

namespace mangala {

/// Alpha-beta search of a game's final margin, a given number of turns ahead.
///
/// It ends a line at a position that the game has already had often enough. It need not count the
/// positions within a line: whatever can be forced can be forced without repeating one.
class Lookahead {
 public:
  /// Scores count sixteenths of a stone.
  static constexpr int stone = 16;
  /// Added to the margin of a game that is decided, so that no estimate outranks a certain win.
  static constexpr int win_bonus = 2 * max_stones * stone;
  static constexpr int unbounded = 2 * win_bonus;
  /// Play without stores can cycle, so a search needs a last depth.
  static constexpr int most_turns = 100;

  struct Score {
    int value = 0;
    /// True if the value rests on finished games alone.
    bool to_the_end = false;

    [[nodiscard]] bool is_win() const { return value >= win_bonus; }
    [[nodiscard]] bool is_loss() const { return value <= -win_bonus; }
    /// In whole stones.
    [[nodiscard]] int margin() const;
  };

  /// Throws Error if the game is over, or the position or the rules are impossible.
  Lookahead(const GameRecord& game, Budget budget);

  /// The worth of a legal move to the game's mover. A value of `floor` or less is only an upper
  /// bound. Throws SearchStopped, unless `turns` is 0, which looks at the move alone.
  Score score(Pit pit, int turns, int floor = -unbounded);

 private:
  struct Node {
    PackedBoard board;
    /// The store of the side to move, less the other.
    int lead = 0;
  };

  struct Candidate {
    PackedMove move;
    Pit pit;
    int promise = 0;
  };

  struct Candidates {
    std::array<Candidate, max_pits> moves;
    std::size_t count = 0;

    Candidate take_most_promising();
  };

  enum class Bound : std::uint8_t { None, Lower, Upper, Exact };

  /// Whole keys are kept, so that a hit never makes a false proof.
  struct Entry {
    PackedBoard board;
    std::int16_t lead = 0;
    std::int16_t value = 0;
    std::uint8_t turns = 0;
    std::uint8_t best_pit = 0;
    Bound bound = Bound::None;
    bool to_the_end = false;

    [[nodiscard]] bool settles(int turns_wanted, int alpha, int beta) const;
  };

  Score search(const Node& node, int turns, int alpha, int beta);
  Score search_after(const Node& node, const PackedMove& move, int turns, int alpha, int beta);
  [[nodiscard]] bool ends_by_repetition(const PackedBoard& board) const;
  [[nodiscard]] int estimate(const Node& node) const;
  [[nodiscard]] Candidates candidates(const PackedBoard& board, int first_pit) const;
  Entry& entry_for(const Node& node);

  PackedRules rules_;
  Node root_;
  /// Those that end the game if they come again. They hold as many stones as the root.
  std::vector<PackedBoard> worn_boards_;
  Meter meter_;
  std::vector<Entry> table_;
};

}  // namespace mangala

#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mangala/error.hpp"

namespace mangala {

inline constexpr int max_pits = 9;
inline constexpr int max_stones = 255;

enum class Side : std::uint8_t { South, North };

constexpr Side opponent(Side side) {
  return side == Side::South ? Side::North : Side::South;
}

/// A pit of one row, numbered from 1 in sowing order. A move is written as its pit.
struct Pit {
  int number = 1;

  auto operator<=>(const Pit&) const = default;
};

/// A pit or a store.
class Hole {
 public:
  constexpr Hole() = default;
  constexpr Hole(Side side, Pit pit) : side_(side), number_(pit.number) {}
  static constexpr Hole store(Side side) { return {side, Pit{0}}; }

  [[nodiscard]] constexpr Side side() const { return side_; }
  [[nodiscard]] constexpr bool is_store() const { return number_ == 0; }
  /// Has no meaning for a store.
  [[nodiscard]] constexpr Pit pit() const { return Pit{number_}; }

  auto operator<=>(const Hole&) const = default;

 private:
  Side side_ = Side::South;
  int number_ = 0;
};

enum class EmptyPitCapture : std::uint8_t { Off, FacingStones, Always };
enum class Leftovers : std::uint8_t { EmptySide, Owner, Mover };
enum class EndsWhen : std::uint8_t { EmptyRow, NoMove };

/// The switches that docs/rules.md describes. The defaults are Turkish Mangala.
struct RuleSet {
  int pits = 6;
  int stones = 4;
  bool leave_one = true;
  bool sow_store = true;
  bool repeat_turn = true;
  bool pairing = true;
  EmptyPitCapture empty_pit_capture = EmptyPitCapture::FacingStones;
  int castles = 0;
  bool castle_last_pit = true;
  Leftovers leftovers = Leftovers::EmptySide;
  EndsWhen ends_when = EndsWhen::EmptyRow;
  bool twin_castles = true;
  bool skip_origin = false;
  bool twos_and_threes = false;
  bool grand_slam = true;
  bool must_feed = false;
  int occurrences = 3;

  bool operator==(const RuleSet&) const = default;
};

/// `mangala`, `kalah`, `kalah-empty-capture`, `kale`, `oware` or `togyzqumalaq`. Throws Error for
/// any other name.
RuleSet preset(std::string_view name);

/// Throws Error if no game can be played with these switches.
void validate(const RuleSet& rules);

/// The stones on a board and whose move it is. It may be impossible: see `validate`.
class Position {
 public:
  /// An empty board with South to move. Throws Error unless it has 1 to `max_pits` pits a row.
  explicit Position(int pits = 6);

  [[nodiscard]] int pits() const { return pits_; }
  [[nodiscard]] bool has(Hole hole) const;
  [[nodiscard]] int stones(Hole hole) const;
  [[nodiscard]] int store(Side side) const { return stones(Hole::store(side)); }
  [[nodiscard]] int row_stones(Side side) const;
  [[nodiscard]] int total_stones() const;
  /// A castle belongs to the player of the other row.
  [[nodiscard]] bool is_castle(Hole hole) const;
  /// Empty once the game has ended.
  [[nodiscard]] std::optional<Side> to_move() const { return to_move_; }

  void set_stones(Hole hole, int stones);
  void set_castle(Hole hole, bool castle);
  void set_to_move(std::optional<Side> side) { to_move_ = side; }

  bool operator==(const Position&) const = default;

 private:
  static constexpr std::size_t slots = std::size_t{2} * (max_pits + 1);

  [[nodiscard]] std::size_t slot(Hole hole) const;

  int pits_;
  std::array<std::uint8_t, slots> stones_{};
  std::array<bool, slots> castles_{};
  std::optional<Side> to_move_ = Side::South;
};

Position start_position(const RuleSet& rules);

/// Throws Error if the position cannot occur under these rules.
void validate(const Position& position, const RuleSet& rules);

/// The side whose store holds more than half of all the stones, if there is one.
std::optional<Side> decided_winner(const Position& position);

std::vector<Pit> legal_moves(const RuleSet& rules, const Position& position);
/// The mover's pits that hold stones, which are the legal moves of all rules without `must_feed`.
std::vector<Pit> legal_moves(const Position& position);

enum class Rule : std::uint8_t {
  RepeatTurn,
  Pairing,
  EmptyPitCapture,
  Castle,
  Collect,
  TwosAndThrees
};

enum class EventKind : std::uint8_t {
  Lift,        ///< `stones` leave `from` for the hand.
  Drop,        ///< One stone falls from the hand into `to`.
  Toll,        ///< The stone that fell in the castle `from` goes to the store `to`.
  Capture,     ///< `stones` are taken from `from` to the store `to`.
  Castle,      ///< `from` becomes a castle.
  RepeatTurn,  ///< The mover has earned another move.
  RowEmptied,  ///< The row of `from`'s side is empty, which ends the game.
  Collect,     ///< `stones` left in `from` go to the store `to`.
  Skip,        ///< The hand passes over `from`, where the stones came from.
  Spare,       ///< `from` is not taken after all, because its row would be left empty.
  CannotFeed,  ///< No move of `from`'s side reaches the other row, which is empty.
};

struct Event {
  EventKind kind = EventKind::Lift;
  Hole from;
  Hole to;
  int stones = 0;

  bool operator==(const Event&) const = default;
};

/// What the last stone did, or why it did nothing.
enum class Outcome : std::uint8_t {
  RepeatTurn,
  Paired,
  Captured,
  CapturedAlone,
  BuiltCastle,
  FellInCastle,
  StoreWithoutRepeat,
  OwnPitNotEmpty,
  NoPairingInOwnRow,
  NoCastleInOwnRow,
  FacingPitEmpty,
  NoEmptyPitCapture,
  OddCount,
  NotThree,
  OddAndNotThree,
  CastleLimit,
  ProtectedPit,
  NoPairing,
  TookTwosAndThrees,
  NotTwoOrThree,
  NoTwosInOwnRow,
  GrandSlam,
  TwinCastle,
};

/// One sowing and all that followed from it.
struct Move {
  Side mover = Side::South;
  Pit pit;
  Position before;
  Position after;
  std::vector<Event> events;
  std::vector<Rule> fired;
  /// Where the last stone fell, and how many stones that made there.
  Hole landing;
  int landing_count = 0;
  Outcome outcome = Outcome::OwnPitNotEmpty;
};

/// Throws Error if the move is illegal or the position is impossible.
Move play(const RuleSet& rules, const Position& position, Pit pit);

}  // namespace mangala

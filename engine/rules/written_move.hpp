#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game_record.hpp"

namespace mangala {

/// How a game's players write a move: `4`, Oware's `D`, or Togyzqumalaq's `43`.
enum class MoveStyle : std::uint8_t { Pits, Letters, Landings };

MoveStyle move_style(const RuleSet& rules);

/// A pit, and what its notation says besides.
struct WrittenMove {
  Pit pit;
  /// That of a letter: capitals are South's.
  std::optional<Side> row;
  /// All the letters round it have one case, which therefore says nothing.
  bool is_caseless = false;
  std::optional<Pit> landing;
  bool builds_castle = false;
  /// `+3`.
  std::optional<int> captured;
  /// `(10)`: the mover's store afterwards.
  std::optional<int> store;

  bool operator==(const WrittenMove&) const = default;
};

WrittenMove as_written(const RuleSet& rules, const Move& move);
std::string to_string(const WrittenMove& move);
/// A pit's number suits every style. Letters may run together, as in `FfB`. Empty if the word is
/// no move.
std::vector<WrittenMove> read_move_word(std::string_view word, MoveStyle style);
/// `x`, or a letter or sign that looks like it.
bool is_castle_sign(std::string_view word);

/// Of the move at `index`, from 0. Letters and landings have one number for South's move and the
/// reply.
int move_number(const RuleSet& rules, const Position& start, std::size_t index);

/// Throws Error and changes nothing if the move is illegal, or does not do what is written.
const Move& play_as_written(GameRecord& game, const WrittenMove& written);

}  // namespace mangala

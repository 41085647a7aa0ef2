#pragma once

#include <array>
#include <memory>
#include <optional>

#include "match/move_tree.hpp"
#include "match/stats.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

class Study;

enum class BoardPanel : std::uint8_t { Moves, Values, Openings };

/// South's and North's.
using SideNames = std::array<Message, 2>;

struct BoardOpening {
  /// How many of the game's moves the board shows; all if empty.
  std::optional<std::size_t> shown;
  Side bottom = Side::South;
  BoardPanel panel = BoardPanel::Values;
  /// "Player 1" is at the bottom if they are empty.
  SideNames names;
};

// Each of these says why, instead of opening, during a test or a live game.

/// With whatever variations and comments the pupil has given this game before.
void open_analysis(Context& context, const GameRecord& game, const BoardOpening& opening = {});
/// One of the log's boards. With no id, the one that was used last, or else a new one.
void open_saved_board(Context& context, const std::string& id = {});
/// Looks back over a game, from its own side.
void open_review(Context& context, const GameEntry& game);

void open_archive(Context& context);

/// For entering a game that was played on a wooden board.
std::unique_ptr<Screen> copy_game_screen(Context& context, const RuleSet& rules);

/// Empty, after a notice, if they cannot be read.
std::optional<GameRecord> moves_of(Context& context, const GameEntry& game);
/// As the owner of the archive knows them.
SideNames names_in(Context& context, const GameEntry& game);

/// Null unless the screen is an analysis board.
const Study* study_on(const Screen* screen);

}  // namespace mangala::view

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "draw/board.hpp"
#include "match/pit_values.hpp"
#include "screens/analysis.hpp"

// The pieces of the analysis board, which the screen for copying a game shares.

namespace mangala::view {

/// Where the parts of such a screen go.
struct BoardRoom {
  BoardLayout board;
  /// One row of buttons.
  Rect tools;
  /// Under the tools. Empty on a phone, where the words go into the panel.
  Rect words;
  Rect panel;
};

/// Draws the bar, with `corner` at its right. `has_values` leaves room for them round the board.
BoardRoom begin_board_screen(Ui& ui, const Label& title, const Message& subtitle,
                             const Action& back, const std::vector<Button>& corner,
                             const Position& position, Side bottom, bool has_values);

/// Any hole can be tapped, and digits are the mover's pits, as are letters in a game that has them.
/// `is_hasty` takes quick double taps.
void draw_free_board(Ui& ui, const BoardLayout& layout, BoardPicture picture,
                     const GameRecord& game, const SideNames& names,
                     const std::function<void(Hole)>& tap, bool is_hasty);
void draw_pit_values(Ui& ui, const BoardLayout& layout, Side mover,
                     const std::vector<PitValue>& values);
/// A solid tag for an exact value, and a hollow one with a question mark for an estimate.
void draw_value_tag(Ui& ui, Rect box, const Outlook& outlook);
/// Equal buttons that fill the row.
void draw_button_strip(Ui& ui, Rect row, const std::vector<Button>& buttons);
void draw_move_list(Ui& ui, Rect& column, const MoveTree& tree, MoveTree::Node shown, Side bottom,
                    const std::function<void(MoveTree::Node)>& go_to);

/// The name, and beside it the move if the game has a notation of its own.
Message with_notation(const Message& name, const RuleSet& rules, const Move& move);
/// Whose move it is, or how the game ended.
Message describe_standing(const Position& position, const SideNames& names);
/// Why the hole cannot be sown; empty if it can.
Message objection_to_tap(const RuleSet& rules, const Position& position, Hole hole,
                         const SideNames& names);
SideNames numbered_players(Side bottom);
Message name_of_rules(Context& context, const RuleSet& rules);

// Each of these pages closes itself, and then calls back.

std::unique_ptr<Screen> menu_screen(Context& context, Message title, std::vector<Button> buttons);
std::unique_ptr<Screen> rules_menu(Context& context, const RuleSet& current,
                                   const std::function<void(const RuleSet&)>& use);

struct TextRequest {
  Message title;
  Message help;
  std::string text;
  std::size_t most_characters = 0;
  /// The keys on the screen are those of positions, and of moves in this style.
  std::optional<MoveStyle> notation;
  /// If it throws Error, the page stays open and shows that.
  std::function<void(const std::string&)> use;
};

std::unique_ptr<Screen> text_screen(Context& context, TextRequest request);
/// Asks for a game, moves or a position.
std::unique_ptr<Screen> notation_screen(Context& context, const RuleSet& rules,
                                        std::function<void(const std::string&)> use);

}  // namespace mangala::view

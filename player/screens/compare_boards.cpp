#include "screens/compare_boards.hpp"

#include "draw/board_cards.hpp"
#include "draw/board_items.hpp"
#include "draw/layout.hpp"
#include "rules/position.hpp"
#include "scene/own_pit.hpp"

namespace mangala::view {
namespace {

// Parts of the height that the shared board takes. It gives way to the words on the cards.
constexpr float usual_top_share = 0.36F;
constexpr float most_top_share = 0.42F;

/// Lives for one frame, so its actions hold on to the state and never to the painter.
class ComparePainter {
 public:
  explicit ComparePainter(CompareState& state) : state_(state), boards_(state.boards()) {}

  void draw(Ui& ui, Rect& column) const {
    if (ui.phone()) {
      draw_on_phone(ui, column);
      return;
    }
    const bool has_top = column.height > ui.px(480) && boards_.common();
    const float status_height = ui.px(8) + ui.line_height(TextKind::Body);
    Rect room = column;
    room.cut_top(status_height + ui.px(4) + (has_top ? usual_top_share * column.height : 0));
    // With the shared board above them, the others need no pit numbers of their own.
    BoardCards board_cards(ui, room, cards(ui, !has_top));
    if (has_top) {
      const float spare = column.height - status_height - board_cards.row_height() - ui.px(4);
      draw_top(ui, column, std::max(ui.px(170), std::min(spare, most_top_share * column.height)));
    } else {
      draw_topic(ui, column);
      draw_best_moves(ui, column);
    }
    const float top = column.y;
    ui.paragraph(column,
                 {"status", state_.status(), TextKind::Body, ui.theme().soft_ink, Align::Centre});
    column.cut_top(std::max(ui.px(8), status_height - (column.y - top)));
    draw_cards(ui, column, board_cards);
    column.cut_top(-ui.gap());
  }

 private:
  /// The boards come before every word that can wait, so that two of them are in view.
  void draw_on_phone(Ui& ui, Rect& column) const {
    const std::optional<Difference>& topic = boards_.topic();
    const bool is_all_words = topic && boards_.trial().moves.empty();
    const float line = ui.px(24);
    if (topic) {
      const Message title =
          Message::joined({state_.guide().place_of(*topic), topic->title()}, ": ");
      ui.line(column.cut_top(line), {"topic", title, TextKind::SmallBold, ui.theme().accent});
    }
    const auto draw_notes = [&](Ui& sized) {
      sized.paragraph(column, {"note", topic ? topic->note : Message(), TextKind::Small});
      draw_best_moves(sized, column);
    };
    if (is_all_words) {
      Ui smallest = ui.smallest();
      draw_notes(smallest);
    }
    ui.excerpt(column.cut_top((ui.low() ? 1.F : 2.F) * line),
               {"status", state_.status(), TextKind::Small, ui.theme().soft_ink});
    column.cut_top(ui.px(4));
    BoardCards board_cards(ui, column, cards(ui, true));
    draw_cards(ui, column, board_cards);
    if (!is_all_words) {
      draw_notes(ui);
    }
  }

  void draw_cards(Ui& ui, Rect& column, BoardCards& board_cards) const {
    board_cards.draw(
        column, !state_.animation().telling(),
        [&](std::size_t board, const BoardLayout& layout) { draw_variant(ui, board, layout); });
  }

  void draw_top(Ui& ui, Rect& column, float height) const {
    const Rect strip = column.cut_top(height);
    const Rect middle = strip.no_wider_than(0.4F * strip.width);
    draw_common_board(ui, middle.inset(0, ui.px(4)).moved({0, -ui.px(3)}));
    Rect left = Rect(strip).cut_left(middle.x - strip.x).inset(ui.gap(), ui.px(8));
    Rect right = Rect(strip).cut_right(middle.x - strip.x).inset(ui.gap(), ui.px(8));
    left.cut_right(ui.gap());
    if (const std::optional<Difference>& topic = boards_.topic()) {
      Ui sized = ui.fitted([&](const Ui& smaller) {
        return smaller.text_height(topic->note, TextKind::Small, left.width) <= ui.px(180);
      });
      draw_topic(sized, left);
    } else if (boards_.parted()) {
      left.cut_top(ui.px(24));
      ui.paragraph(left, {"parted", msg("variants.parted"), TextKind::Small, ui.theme().soft_ink});
    }
    draw_pit_buttons(ui, right);
    draw_best_moves(ui, right);
    column.cut_top(std::max({column.y, left.y, right.y}) - column.y);
  }

  void draw_topic(Ui& ui, Rect& column) const {
    if (const std::optional<Difference>& topic = boards_.topic()) {
      ui.paragraph(column, {"place", state_.guide().place_of(*topic), TextKind::SmallBold,
                            ui.theme().accent});
      ui.paragraph(column, {"topic", topic->title(), TextKind::Bold});
      ui.paragraph(column, {"note", topic->note, TextKind::Small});
    }
  }

  void draw_best_moves(Ui& ui, Rect& column) const {
    ui.paragraph(column,
                 {"best", state_.guide().best_moves(), TextKind::SmallBold, ui.theme().accent});
  }

  /// The pits of a board that is one of three or four are too small for a finger.
  void draw_pit_buttons(Ui& ui, Rect& column) const {
    ui.paragraph(column, {"pits", msg("variants.pits"), TextKind::Small, ui.theme().soft_ink});
    column.cut_top(ui.px(4));
    const auto pits = row_pits(boards_.boards().front().position.pits());
    const auto count = static_cast<float>(pits.size());
    const float fitting = std::max(1.F, std::floor(column.width / (ui.target() + ui.px(2))));
    const auto in_row = static_cast<int>(std::ceil(count / std::ceil(count / fitting)));
    Rect row;
    for (const Pit pit : pits) {
      if ((pit.number - 1) % in_row == 0) {
        row = column.cut_top(ui.target());
        column.cut_top(ui.px(8));
      }
      const std::string number = std::to_string(pit.number);
      const Action action = [&state = state_, pit] {
        state.play(pit);
      };
      ui.button(row.cut_left(ui.target()), {"pit." + number, Message::literal(number),
                                            boards_.can_play(pit) ? action : Action()});
      row.cut_left(ui.px(2));
    }
  }

  void draw_common_board(Ui& ui, Rect area) const {
    const CommonGround ground = boards_.common().value_or(CommonGround());
    const Position& position = ground.position;
    BoardPicture picture{Stones(position)};
    if (const std::optional<Side> mover = position.to_move(); mover && boards_.parted()) {
      picture.highlights = {{{*mover, boards_.trial().moves[ground.moves]}, Emphasis::Origin}};
    } else if (state_.animation().moving() &&
               state_.animation().picture(0).stones.position().pits() == position.pits()) {
      picture = state_.animation().picture(0);
    }
    const BoardLayout layout(
        area, shape_on_screen(ui, position.pits(), Side::South, area.height > ui.px(220)));
    draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
    add_hole_items(ui, layout, position, "hole.", Side::South, [&](Hole hole) -> Action {
      return [&state = state_, position, hole] {
        state.tap_common_board(position, hole);
      };
    });
  }

  std::vector<BoardCard> cards(const Ui& ui, bool labels) const {
    const bool can_rejoin = boards_.parted() && share_a_board(boards_.variants());
    std::vector<BoardCard> all;
    for (const ComparedBoard& board : boards_.boards()) {
      const std::size_t index = all.size();
      const bool in_play = board.impossible.empty();
      const bool introduces = board.story().empty() && !ui.narrow();
      const Action rejoin = [&state = state_, index] {
        state.rejoin(index);
      };
      all.push_back(
          {.name = board.name,
           .shape = shape_on_screen(ui, board.position.pits(), Side::South, labels),
           .turn = in_play ? describe_turn(board.position, Side::South) : msg("variants.turn.out"),
           .story = introduces ? describe_rules(boards_.variants(), index) : board.story(),
           .reason = board.reason,
           .button = Button{"rejoin." + std::to_string(index + 1), msg("variants.rejoin"),
                            in_play && can_rejoin ? rejoin : Action()}});
      // An example is there to be looked at, and on a phone its boards need the room.
      if (ui.phone() && boards_.topic()) {
        all.back().button.reset();
      }
    }
    return all;
  }

  void draw_variant(Ui& ui, std::size_t index, const BoardLayout& layout) const {
    const ComparedBoard& board = boards_.boards()[index];
    BoardPicture picture = state_.animation().picture(index);
    if (!state_.animation().telling()) {
      if (board.impossible.empty()) {
        picture.highlights = barred_pits(boards_.variants()[index].rules, board.position);
      }
      for (const Hole hole : board.differing) {
        picture.highlights.push_back({hole, Emphasis::Differs});
      }
    }
    draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
    if (!board.impossible.empty()) {
      ui.canvas().fill_box(layout.bounds().inset(-ui.px(5)), 0, ui.theme().card.faded(0.6F));
      return;
    }
    add_hole_items(ui, layout, picture.stones.position(), numbered_board_prefix(index), Side::South,
                   [&](Hole hole) -> Action {
                     return [&state = state_, position = board.position, hole] {
                       state.tap_board(position, hole);
                     };
                   });
  }

  CompareState& state_;
  const SideBySide& boards_;
};

}  // namespace

void draw_compared_boards(Ui& ui, Rect& column, CompareState& state) {
  ComparePainter(state).draw(ui, column);
}

}  // namespace mangala::view

#include "screens/live_game_view.hpp"

#include "draw/board_items.hpp"
#include "match/figures.hpp"
#include "match/match_session.hpp"
#include "rules/position.hpp"
#include "screens/clocks.hpp"
#include "screens/live_game_words.hpp"

namespace mangala::view {

void LiveGameView::show(const live::Table& table) {
  if (table == table_) {
    return;
  }
  const GameRecord& game = table.match.game().record;
  if (table.id != table_.id) {
    animation_.reset({{game.position()}});
  } else {
    for (const Move& move : moves_since(table_.match, table.match)) {
      is_behind_ = animation_.telling();
      animation_.play({Beat::of(move, {})});
    }
    animation_.settle({{game.position()}});
  }
  table_ = table;
}

void LiveGameView::advance(double seconds) {
  animation_.advance(is_behind_ ? catching_up_speed * seconds : seconds);
}

Message LiveGameView::outcome() const {
  if (animation_.telling()) {
    return {};
  }
  if (table_.ruling != live::Ruling::None) {
    return describe_ruling(table_);
  }
  const Match& match = table_.match;
  const std::array<Message, 2> names = short_names(table_);
  if (match.over() && match.settings().games > 1) {
    return describe_match_end(match, names);
  }
  return describe_game_end(match.game(), names);
}

void LiveGameView::draw(Ui& ui, Rect box, std::int64_t now, const std::string& id) const {
  if (table_.id == 0) {
    return;
  }
  const bool is_large = box.height > ui.px(420) && box.width > ui.px(620);
  const TextKind kind = is_large ? TextKind::Headline : TextKind::SmallBold;
  const float row = ui.line_height(kind) + ui.px(6);
  BoardPicture picture = animation_.picture(0);
  const Position& position = picture.stones.position();
  BoardShape shape = shape_on_screen(ui, position.pits(), Side::South, is_large || table_.is_vote);
  shape.may_raise_name = false;
  shape.has_heads = table_.is_vote;
  shape.least_text_size = std::min(shape.least_text_size, box.width / 24);
  const BoardLayout layout(box.inset(0, 1.5F * row + ui.px(4)).moved({0, -row / 2}), shape);
  // Between the rows of a long board, nothing else says whose store is whose.
  const auto names = layout.is_long() ? short_names(table_) : std::array<Message, 2>();
  picture.bottom_name = names[index_of(Side::South)];
  picture.top_name = names[index_of(Side::North)];
  if (!animation_.telling()) {
    for (const auto& [pit, heads] : votes) {
      picture.heads[{Side::South, Pit{pit}}] = heads;
    }
  }
  draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
  if (const std::optional<Side> mover = table_.match.to_move(); mover && on_tap) {
    add_hole_items(ui, layout, position, id + ".hole.", *mover, [&](Hole hole) -> Action {
      if (animation_.telling() || hole.side() != mover || hole.is_store() ||
          position.stones(hole) == 0) {
        return {};
      }
      return [tap = on_tap, hole] {
        tap(hole.pit().number);
      };
    });
  }

  const Rect board = layout.bounds().inset(0, -row - ui.px(4));
  Rect rows = Rect{box.x, board.y, box.width, board.height + row}.no_wider_than(
      std::max(board.width, ui.px(300)));
  draw_player(ui, rows.cut_top(row), Side::North, now, id + ".north");
  ui.line(rows.cut_bottom(row),
          {id + ".result", outcome(), kind, ui.theme().accent, Align::Centre});
  draw_player(ui, rows.cut_bottom(row), Side::South, now, id + ".south");
}

void LiveGameView::draw_player(Ui& ui, Rect row, Side side, std::int64_t now,
                               const std::string& id) const {
  const Theme& theme = ui.theme();
  const Match& match = table_.match;
  const bool is_to_move = match.to_move() == side && !table_.is_over() && !animation_.telling();
  const Color ink = is_to_move ? theme.on_accent : theme.ink;
  const TextKind kind =
      row.height > ui.line_height(TextKind::Headline) ? TextKind::Headline : TextKind::SmallBold;
  ui.canvas().fill_box(row, row.height / 2, is_to_move ? theme.accent : theme.accent_wash);
  row = row.inset(0.4F * row.height, 0);
  if (const std::optional<ClockTime> left = time_to_move(match, side, time_on_move(table_, now))) {
    ui.line(row.cut_right(ui.text_width(Message::literal("000:00"), kind)),
            {id + ".clock", minutes_and_seconds(*left), kind, ink, Align::Right});
  }
  const bool is_away =
      !table_.is_vote && !table_.is_over() && !table_.players[index_of(side)].is_here;
  const Message points =
      match.settings().games > 1 ? describe_points(match.half_points(side) / 2.0) : Message();
  ui.line(row, {id,
                Message::joined({full_names(table_)[index_of(side)], points,
                                 is_away ? msg("hall.away") : Message()},
                                " · "),
                kind, ink});
}

}  // namespace mangala::view

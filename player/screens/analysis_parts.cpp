#include "screens/analysis_parts.hpp"

#include "draw/board_items.hpp"
#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "match/commentary.hpp"
#include "rules/position.hpp"
#include "scene/own_pit.hpp"

namespace mangala::view {
namespace {

float value_band(const Ui& ui) {
  return ui.phone() ? ui.px(30) : 1.5F * ui.line_height(TextKind::Bold);
}

/// The move, over or under its number as its player sits at the top or the bottom.
void draw_move_chip(Ui& ui, Rect box, const std::string& text, int number, bool is_shown,
                    bool is_bottoms) {
  const Theme& theme = ui.theme();
  const Color fill = is_bottoms ? theme.card : mix(theme.card, theme.outline, 0.55F);
  ui.canvas().fill_box(box, ui.px(10), is_shown ? theme.accent : fill);
  ui.canvas().stroke_box(box, ui.px(10), 1, is_shown ? theme.accent : theme.outline);
  const float shift = (is_bottoms ? 1.F : -1.F) * box.height;
  ui.canvas().centred_text(box.centre() + Point{0, 0.16F * shift}, text, {0.42F * box.height, true},
                           is_shown ? theme.on_accent : theme.ink);
  ui.canvas().centred_text(box.centre() - Point{0, 0.28F * shift}, std::to_string(number) + ".",
                           {std::max(13.F, 0.26F * box.height)},
                           is_shown ? theme.on_accent : theme.soft_ink);
}

}  // namespace

BoardRoom begin_board_screen(Ui& ui, const Label& title, const Message& subtitle,
                             const Action& back, const std::vector<Button>& corner,
                             const Position& position, Side bottom, bool has_values) {
  const float gap = ui.px(ui.phone() ? 6 : 16);
  Rect area = ui.window().inset(gap, 0);
  area.cut_bottom(gap);
  const bool stacks = ui.narrow() && !ui.low();
  Rect panel = stacks ? Rect() : area.cut_right(area.width * (ui.low() ? 0.45F : 0.34F));
  area.cut_right(stacks ? 0 : gap);

  const float bar_height = std::max(ui.target() + gap, 2 * ui.line_height(TextKind::Small));
  Rect bar = area.cut_top(bar_height);
  Rect right = ui.phone() ? bar.cut_right(button_row_width(ui, corner)) : panel.cut_top(bar_height);
  back_button(ui, bar, msg("nav.back"), back);
  right.cut_top((bar_height - ui.target()) / 2);
  button_rows(ui, right, corner, Align::Right);
  bar = bar.inset(ui.px(4), 0);
  ui.line(bar.cut_top(0.55F * bar_height), title);
  ui.line(bar, {"rules", subtitle, TextKind::Small, ui.theme().soft_ink, Align::Centre});
  panel.cut_top(ui.low() ? gap : 0);

  BoardShape shape = shape_on_screen(ui, position.pits(), bottom);
  // The values stand where a raised name would.
  shape.may_raise_name = shape.may_raise_name && !has_values;
  const float band = has_values ? value_band(ui) : 0;
  const bool is_tall = stacks && area.height > area.width;
  const float share = ui.low() ? 1 : (is_tall ? 0.56F : 0.74F);
  Rect room = area;
  room.height = share * area.height - ui.target() - gap;
  const float height = BoardLayout(room.inset(0, band), shape).bounds().height + 2 * band + 1;
  const BoardLayout board(area.cut_top(ui.low() ? room.height : height).inset(0, band), shape);
  area.cut_top(gap);
  const Rect tools = area.cut_top(ui.target()).no_wider_than(ui.px(560));
  area.cut_top(gap);
  return {board, tools, stacks || ui.low() ? Rect() : area, stacks ? area : panel};
}

void draw_free_board(Ui& ui, const BoardLayout& layout, BoardPicture picture,
                     const GameRecord& game, const SideNames& names,
                     const std::function<void(Hole)>& tap, bool is_hasty) {
  const Position& position = game.position();
  picture.bottom_name = names[index_of(layout.shape().bottom)];
  picture.top_name = names[index_of(opponent(layout.shape().bottom))];
  draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
  const auto action_of = [&tap](Hole hole) -> Action {
    return [tap, hole] {
      tap(hole);
    };
  };
  const Side mover = position.to_move().value_or(Side::South);
  add_hole_items(ui, layout, position, "hole.", mover, action_of, is_hasty);
  for (const Pit pit : row_pits(position.pits())) {
    const Item key{.action = action_of({mover, pit}), .repeats = true};
    ui.controls().add_shortcut(std::to_string(pit.number), key);
    if (move_style(game.rules()) == MoveStyle::Letters) {
      ui.controls().add_shortcut(to_string(WrittenMove{pit, Side::North}), key);
    }
  }
}

void draw_value_tag(Ui& ui, Rect box, const Outlook& outlook) {
  const Theme& theme = ui.theme();
  const Color color =
      outlook.margin == 0 ? theme.soft_ink : (outlook.margin > 0 ? theme.right : theme.wrong);
  const std::string figure = value_figure(outlook);
  Font font{0.66F * box.height, outlook.exact};
  font.size *= std::min(1.F, 0.9F * box.width / ui.canvas().measure(figure, font));
  const float radius = (outlook.exact ? 0.2F : 0.5F) * box.height;
  ui.canvas().fill_box(box, radius, outlook.exact ? color : theme.card);
  ui.canvas().stroke_box(box, radius, std::max(1.F, ui.px(1.5F)), color);
  ui.canvas().centred_text(box.centre(), figure, font, outlook.exact ? theme.on_accent : color);
}

void draw_pit_values(Ui& ui, const BoardLayout& layout, Side mover,
                     const std::vector<PitValue>& values) {
  const float band = value_band(ui);
  const float y = layout.outwards(mover) > 0 ? layout.bounds().bottom() + band / 2
                                             : layout.bounds().y - band / 2;
  for (const PitValue& value : values) {
    const Rect box = Rect::around({layout.hollow({mover, value.pit}).centre().x, y},
                                  std::min(0.93F * layout.unit(), 1.8F * band), 0.86F * band);
    draw_value_tag(ui, box, value.outlook);
    const Message words = msg(value.outlook.exact ? "analysis.tag.exact" : "analysis.tag.estimate")
                              .with("pit", value.pit.number)
                              .with("value", value_figure(value.outlook));
    ui.item(
        {"value." + std::to_string(value.pit.number), Role::Label, words.in(ui.language()), box},
        0);
  }
}

void draw_button_strip(Ui& ui, Rect row, const std::vector<Button>& buttons) {
  const float gap = ui.px(6);
  const float spare = row.width + gap - button_row_width(ui, buttons) +
                      (ui.px(ui.phone() ? 8 : 10) - gap) * static_cast<float>(buttons.size() - 1);
  for (const Button& button : buttons) {
    ui.button(
        row.cut_left(ui.button_width(button) + (spare - gap) / static_cast<float>(buttons.size())),
        button);
    row.cut_left(gap);
  }
}

void draw_move_list(Ui& ui, Rect& column, const MoveTree& tree, MoveTree::Node shown, Side bottom,
                    const std::function<void(MoveTree::Node)>& go_to) {
  using Kind = MoveTree::Token::Kind;
  const float side = ui.smallest().target();
  const float gap = ui.px(4);
  constexpr int deepest_indent = 5;
  int level = 0;
  Rect row;
  for (const MoveTree::Token& token : tree.in_written_order()) {
    if (token.kind != Kind::Move) {
      level += token.kind == Kind::Open ? 1 : -1;
      column.cut_top(row.height > 0 ? gap : 0);
      row = {};
      continue;
    }
    if (row.width < side) {
      row = column.cut_top(side);
      column.cut_top(gap);
      for (int rule = 0; rule < std::min(level, deepest_indent); ++rule) {
        ui.canvas().fill_box(row.cut_left(ui.px(18)).inset(ui.px(7), -gap / 2), 0,
                             ui.theme().accent);
      }
    }
    const MoveTree::Entry& entry = tree.at(token.node);
    const Rect box = row.cut_left(side);
    row.cut_left(gap);
    if (ui.is_visible(box)) {
      draw_move_chip(ui, box, to_string(entry.move), tree.number(token.node), token.node == shown,
                     entry.mover == bottom);
    }
    // A page has an element for every item, which for a long study would be thousands.
    if (token.node == shown || ui.is_visible(box.inset(0, -ui.window().height))) {
      const std::string id = "move." + std::to_string(token.node);
      const Message name = msg(level == 0 ? "analysis.move" : "analysis.other-move")
                               .with("index", tree.number(token.node))
                               .with("pit", entry.move.pit.number);
      ui.item({id, Role::Button, name.in(ui.language()), box,
               [go_to, node = token.node] {
                 go_to(node);
               }},
              ui.px(10));
    }
    if (!entry.comment.empty()) {
      ui.paragraph(column, {"comment." + std::to_string(token.node),
                            Message::literal(entry.comment), TextKind::Small, ui.theme().accent});
      row = {};
    }
  }
}

Message with_notation(const Message& name, const RuleSet& rules, const Move& move) {
  const Message written = Message::literal(to_string(as_written(rules, move)));
  return move_style(rules) == MoveStyle::Pits ? name : Message::joined({name, written}, " · ");
}

Message describe_standing(const Position& position, const SideNames& names) {
  if (const std::optional<Side> mover = position.to_move()) {
    return msg("status.player").with("name", names[index_of(*mover)]);
  }
  const int lead = position.store(Side::South) - position.store(Side::North);
  const Side ahead = lead < 0 ? Side::North : Side::South;
  return msg(lead == 0 ? "analysis.drawn" : "analysis.won")
      .with("name", names[index_of(ahead)])
      .with("own", position.store(ahead))
      .with("other", position.store(opponent(ahead)));
}

Message objection_to_tap(const RuleSet& rules, const Position& position, Hole hole,
                         const SideNames& names) {
  const std::optional<Side> mover = position.to_move();
  if (mover && (hole.is_store() || hole.side() != mover)) {
    return msg("analysis.other-row").with("name", names[index_of(*mover)]);
  }
  return mover ? in_terms_of(rules, objection_to_sowing(rules, position, hole))
               : msg("move.game-over");
}

SideNames numbered_players(Side bottom) {
  return {player_name(Side::South, bottom), player_name(Side::North, bottom)};
}

}  // namespace mangala::view

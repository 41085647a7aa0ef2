#include <cstdlib>
#include <span>

#include "draw/layout.hpp"
#include "match/opening.hpp"
#include "rules/position.hpp"
#include "screens/analysis_parts.hpp"
#include "screens/openings.hpp"

namespace mangala::view {
namespace {

/// The pits of the first turn of the line, which is cut off it.
Message take_turn(std::span<const Move>& line) {
  std::vector<Message> pits;
  for (const Side mover = line.front().mover; !line.empty() && line.front().mover == mover;
       line = line.subspan(1)) {
    pits.push_back(Message::literal(std::to_string(line.front().pit.number)));
  }
  return Message::joined(std::move(pits), ", ");
}

Message describe_sequel(const RuleSet& rules, const Move& move) {
  const std::vector<Move> line = best_book_line(rules, move.after);
  std::span<const Move> rest = line;
  return line.empty()
             ? Message()
             : msg(line.front().mover == move.mover ? "opening.book.again" : "opening.book.answer")
                   .with("pits", take_turn(rest));
}

/// A line of text for each turn.
Message describe_best_line(const GameRecord& game, const SideNames& names) {
  const std::vector<Move> line = best_book_line(game.rules(), game.position());
  std::vector<Message> turns{msg("opening.book.line")};
  for (std::span<const Move> rest = line; !rest.empty();) {
    const Message& name = names[index_of(rest.front().mover)];
    turns.push_back(Message::joined({name, take_turn(rest)}, ": "));
  }
  turns.push_back(msg("opening.book.line-ends"));
  return Message::joined(std::move(turns), "\n");
}

void draw_book_move(Ui& ui, Rect& column, const MoveValue& value, const Message& sequel,
                    const Action& sow) {
  const std::string id = "book." + std::to_string(value.pit.number);
  const Message verdict =
      msg("opening.move." + game_result_names.of(result_of_margin(value.outlook.margin)))
          .with("pit", value.pit.number)
          .with("count", std::abs(value.outlook.margin));
  const float padding = ui.px(10);
  const float tag_height = ui.line_height(TextKind::Bold);
  const float indent = 2.3F * tag_height + padding;
  const float width = column.width - 2 * padding - indent;
  const float height = ui.text_height(verdict, TextKind::SmallBold, width) +
                       (sequel.empty() ? 0 : ui.text_height(sequel, TextKind::Small, width));
  const Rect box = column.cut_top(std::max(ui.target(), height + 2 * padding));
  column.cut_top(ui.px(6));
  ui.tile(box, {id, verdict, sow});
  Rect inside = box.inset(padding, (box.height - height) / 2);
  const Point tag = inside.cut_left(indent).cut_left(indent - padding).centre();
  draw_value_tag(ui, Rect::around(tag, indent - padding, tag_height), value.outlook);
  ui.paragraph(inside, {id + ".result", verdict, TextKind::SmallBold});
  if (!sequel.empty()) {
    ui.paragraph(inside, {id + ".line", sequel, TextKind::Small, ui.theme().soft_ink});
  }
}

}  // namespace

void draw_opening_panel(Ui& ui, Rect& column, Context& context, const GameRecord& game,
                        const SideNames& names, const std::function<void(Hole)>& sow) {
  const RuleSet& rules = game.rules();
  const std::optional<Side> mover = game.position().to_move();
  const std::vector<MoveValue> values =
      mover ? book_moves(rules, game.position()) : std::vector<MoveValue>();
  const std::optional<Button> drill = opening_drill_button(context, rules);
  const char* const absence = drill ? "opening.book.ended" : "opening.book.none";
  ui.paragraph(column, {"book", msg(values.empty() ? absence : "opening.book.about"),
                        TextKind::Small, ui.theme().soft_ink});
  column.cut_top(ui.px(8));
  for (const MoveValue& value : values) {
    const Move move = play(rules, game.position(), value.pit);
    draw_book_move(ui, column, value, describe_sequel(rules, move),
                   [sow, hole = Hole(move.mover, move.pit)] { sow(hole); });
  }
  if (!values.empty()) {
    ui.paragraph(column, {"book.line", describe_best_line(game, names), TextKind::Small});
  }
  if (drill && !context.is_hosted) {
    column.cut_top(ui.px(6));
    button_rows(ui, column, {*drill});
  }
}

}  // namespace mangala::view

#include "draw/card.hpp"

#include "draw/board_paths.hpp"
#include "draw/layout.hpp"

namespace mangala::view {
namespace {

/// Where things go in a card of one width.
struct CardShape {
  CardShape(const Ui& ui, float width)
      : stacked(width < ui.px(760)),
        side_padding(ui.px(stacked ? 16 : 30)),
        end_padding(ui.px(stacked ? 8 : 12)),
        actions_width(stacked ? 0 : ui.target() * 5.2F),
        text_width(width - 2 * side_padding - actions_width) {}

  /// The buttons are under the text instead of beside it.
  bool stacked;
  float side_padding;
  float end_padding;
  float actions_width;
  float text_width;
};

float reserved_body_height(const Ui& ui, const Card& card, float width) {
  const float lines = card.options.empty() ? 3 : 2;
  return std::max(ui.text_height(card.text, TextKind::Body, width),
                  lines * ui.line_height(TextKind::Body));
}

/// The end of an explanation holds the verdict, so the question makes way for it.
bool needs_room_of_headline(const Ui& ui, Rect column, const Card& card) {
  const float indent = 1.5F * ui.font(TextKind::Body).size;
  const float needed = ui.text_height(card.headline, TextKind::Headline, column.width) + ui.px(4) +
                       ui.text_height(card.feedback, TextKind::Small, column.width - indent);
  return !card.feedback.empty() && card.options.empty() && card.tone != Tone::Hint &&
         needed > column.height;
}

void draw_feedback(Ui& ui, Rect& column, const Card& card) {
  const Theme& theme = ui.theme();
  const float size = ui.font(TextKind::Body).size;
  // A child may not think of scrolling, so a long explanation is set smaller before it overflows.
  const bool fits =
      ui.text_height(card.feedback, TextKind::Body, column.width - 1.5F * size) <= column.height;
  Label label{"feedback", card.feedback, fits ? TextKind::Body : TextKind::Small};
  if (card.feedback.empty() || card.tone == Tone::Neutral) {
    ui.paragraph(column, label);
    return;
  }
  if (card.tone == Tone::Hint) {
    label.text = msg("card.hint").with("hint", card.feedback);
    label.color = theme.accent;
    ui.paragraph(column, label);
    return;
  }
  const bool right = card.tone == Tone::Right;
  const Point centre{column.x + 0.55F * size, column.y + ui.line_height(label.kind) / 2};
  ui.canvas().fill_circle(centre, 0.55F * size, right ? theme.right : theme.wrong);
  draw_icon(ui.canvas(), right ? Icon::Tick : Icon::Cross, centre, 0.65F * size, theme.card);
  Rect indented = column;
  indented.cut_left(1.5F * size);
  ui.paragraph(indented, label);
  column.cut_top(indented.y - column.y);
}

void draw_key(Ui& ui, Rect row) {
  const std::string right = msg("board.path.right").in(ui.language());
  const std::string mistaken = msg("board.path.yours").in(ui.language());
  draw_path_key(ui.canvas(), row, ui.font(TextKind::Small), ui.theme(), right, mistaken);
  ui.item({"path-key", Role::Label, right + " · " + mistaken, row}, 0);
}

void draw_top_row(Ui& ui, Rect row, const Card& card, bool shows_topic) {
  const Theme& theme = ui.theme();
  Rect tools = row.cut_right(static_cast<float>(card.tools.size()) * (ui.target() + ui.px(4)));
  for (const Button& tool : card.tools) {
    tools.cut_left(ui.px(4));
    ui.button(tools.cut_left(ui.target()), tool);
  }
  pill(ui, row,
       {"status", card.status, TextKind::SmallBold, card.celebrates ? theme.right : theme.accent},
       card.celebrates ? theme.right_wash : theme.accent_wash,
       card.celebrates ? Icon::Tick : Icon::None);
  if (shows_topic) {
    ui.line(row, {"topic", card.topic, TextKind::Bold, theme.soft_ink});
  }
}

void draw_words(Ui& ui, Rect& column, const Card& card, bool shows_topic) {
  if (shows_topic && card.feedback.empty()) {
    ui.paragraph(column, {"topic", card.topic, TextKind::SmallBold, ui.theme().soft_ink});
  }
  if (!needs_room_of_headline(ui, column, card)) {
    ui.paragraph(column, {"headline", card.headline, TextKind::Headline});
    column.cut_top(ui.px(4));
  }
  const float body_top = column.y;
  draw_feedback(ui, column, card);
  if (card.has_path_key) {
    draw_key(ui, column.cut_top(1.2F * ui.line_height(TextKind::Small)));
  }
  if (card.feedback.empty() || !card.feedback_only) {
    const bool stands_alone = card.topic.empty() && card.feedback.empty();
    ui.paragraph(column, {"text", card.text, TextKind::Body,
                          stands_alone ? ui.theme().ink : ui.theme().soft_ink});
  }
  if (card.options.empty()) {
    return;
  }
  // The options keep their place when feedback appears, so a second tap hits what it aims at.
  const float spare = reserved_body_height(ui, card, column.width) - (column.y - body_top);
  column.cut_top(std::max(0.F, ui.narrow() ? 0 : spare) + ui.px(8));
  button_rows(ui, column, card.options);
  column.cut_top(ui.px(4));
}

}  // namespace

float card_height(const Ui& ui, float width, const Card& card) {
  const CardShape shape(ui, width);
  float height = 2 * shape.end_padding + ui.target() + ui.px(12);
  height += ui.text_height(card.headline, TextKind::Headline, shape.text_width);
  height += reserved_body_height(ui, card, shape.text_width);
  if (!card.options.empty()) {
    height += button_rows_height(ui, shape.text_width, card.options) + ui.px(12);
  }
  if (shape.stacked) {
    return height + ui.target() + ui.gap();
  }
  return std::max(height, 2 * shape.end_padding + 3 * ui.target() + ui.px(34));
}

void draw_card(Ui& ui, Rect box, const Card& card) {
  const CardShape shape(ui, box.width);
  ui.card(box);
  Rect inside = box.inset(shape.side_padding, shape.end_padding);
  draw_top_row(ui, inside.cut_top(ui.target()), card, !shape.stacked);
  inside.cut_bottom(ui.px(6));

  Rect actions = inside;
  if (!shape.stacked) {
    actions = inside.cut_right(shape.actions_width);
    actions.cut_left(ui.gap() + ui.px(6));
  }
  const float height = button_rows_height(ui, actions.width, card.actions);
  const float needed = height + (shape.stacked ? ui.line_height(TextKind::Headline) : 0);
  if (needed > inside.height) {
    // With large text in a small window, the buttons scroll with the words.
    inside.width = box.width - 2 * shape.side_padding;
    ui.scroll(card_scroller, inside, [&](Rect& column) {
      draw_words(ui, column, card, shape.stacked);
      button_rows(ui, column, card.actions);
    });
    return;
  }
  actions = actions.cut_bottom(height);
  if (shape.stacked && height > 0) {
    inside.cut_bottom(height + ui.px(6));
  }
  ui.scroll(card_scroller, inside,
            [&](Rect& column) { draw_words(ui, column, card, shape.stacked); });
  button_rows(ui, actions, card.actions);
}

}  // namespace mangala::view

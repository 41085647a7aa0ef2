#include "draw/card.hpp"

#include "draw/card_words.hpp"
#include "draw/layout.hpp"

namespace mangala::view {
namespace {

/// Where things go in a card of one width.
struct CardShape {
  CardShape(const Ui& ui, float width)
      : stacked(ui.low() || width < ui.px(760)),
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

/// The options, if they can be pressed.
std::vector<Button> open_options(const Card& card) {
  return can_press_any(card.options) ? card.options : std::vector<Button>();
}

/// The buttons take their places first, so they are always in view and stay put when feedback
/// appears. The words get the rest.
struct CardParts {
  /// In a card that `is_crowded`, the status gives its place to the actions.
  CardParts(const Ui& ui, Rect box, const Card& card, bool is_crowded) {
    const CardShape shape(ui, box.width);
    const std::vector<Button> answers = open_options(card);
    const float space = ui.px(6);
    const float size = ui.font(TextKind::SmallBold).size;
    const float status_width =
        ui.text_width(card.status, TextKind::SmallBold) + (card.celebrates ? 2.6F : 1.4F) * size;
    words = box.inset(shape.side_padding, shape.end_padding);
    words.cut_bottom(shape.stacked ? space / 2 : space);

    // Help stands apart from the answers, in a row that is there anyway.
    const float tools_width = button_row_width(ui, card.tools);
    const float actions_width = button_row_width(ui, card.actions);
    const bool is_help = !answers.empty() && !card.actions.empty() &&
                         card.actions.back().kind != ButtonKind::Primary;
    const float top_width = (is_crowded ? 0 : status_width) + tools_width + actions_width + space;
    const bool is_on_top = shape.stacked && (is_help || is_crowded) && top_width <= words.width;
    const bool is_tall = is_on_top || !card.tools.empty() || !ui.phone();
    status = words.cut_top(is_tall ? ui.target() : 2.1F * size);
    words.cut_top(shape.stacked ? space / 2 : 0);
    tools = status.cut_right(tools_width);
    status.cut_right(card.tools.empty() ? 0 : space);

    const auto rows_at_bottom = [&](Rect& area, const std::vector<Button>& buttons) {
      const Rect rows = area.cut_bottom(button_rows_height(ui, area.width, buttons));
      area.cut_bottom(buttons.empty() ? 0 : space);
      return rows;
    };
    Rect side = words;
    if (is_on_top) {
      actions = status.cut_right(actions_width);
      shows_status = status_width <= status.width;
    } else if (shape.stacked) {
      actions = rows_at_bottom(words, card.actions);
    } else {
      side = words.cut_right(shape.actions_width);
      side.cut_left(ui.gap() + space);
      actions = rows_at_bottom(side, card.actions);
      above_actions = side;
    }
    options = rows_at_bottom(words, answers);
    status_fits = !shows_status || status_width <= status.width;
    buttons_fit = words.height >= ui.line_height(TextKind::Body) && side.height >= -space - 1;
  }

  Rect status;
  Rect tools;
  Rect words;
  Rect options;
  Rect actions;
  /// Empty if the card is stacked.
  Rect above_actions;
  bool shows_status = true;
  bool status_fits = false;
  bool buttons_fit = false;
};

void draw_top_row(Ui& ui, CardParts parts, const Card& card, bool shows_topic) {
  const Theme& theme = ui.theme();
  button_rows(ui, parts.tools, card.tools);
  pill(ui, parts.status,
       {"status", parts.shows_status ? card.status : Message(), TextKind::SmallBold,
        card.celebrates ? theme.right : theme.accent},
       card.celebrates ? theme.right_wash : theme.accent_wash,
       card.celebrates ? Icon::Tick : Icon::None);
  if (shows_topic) {
    ui.line(parts.status, {"topic", card.topic, TextKind::Bold, theme.soft_ink});
  }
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
  const float for_picture = card.picture ? ui.px(130) : 0;
  if (shape.stacked) {
    return height + ui.target() + ui.gap() + for_picture;
  }
  return std::max(height, 2 * shape.end_padding + 3 * ui.target() + ui.px(34) + for_picture);
}

bool card_fits(const Ui& ui, Rect box, const Card& card) {
  return essentials_fit(ui, CardParts(ui.smallest(), box, card, true).words, card);
}

void draw_card(Ui& ui, Rect box, const Card& card) {
  // Large buttons must not crowd the words out.
  const Rect most = CardParts(ui.smallest(), box, card, false).words;
  const bool is_crowded = !essentials_fit(ui, most, card);
  const float wanted = CardParts(ui.smallest(), box, card, is_crowded).words.height;
  Ui buttons_ui = ui.fitted([&](const Ui& sized) {
    const CardParts parts(sized, box, card, is_crowded);
    const bool leaves_room = parts.words.height >= std::min(ui.px(210), wanted - ui.px(8)) &&
                             essentials_fit(ui, parts.words, card);
    return parts.status_fits && parts.buttons_fit && (leaves_room || !ui.phone());
  });
  CardParts parts(buttons_ui, box, card, is_crowded);
  const bool stacked = CardShape(ui, box.width).stacked;
  const std::vector<Button> open = open_options(card);
  ui.card(box);
  draw_top_row(buttons_ui, parts, card, !stacked);
  if (!parts.buttons_fit) {
    // An author's many long choices may be more than a small window holds.
    Rect rest = box.inset(parts.words.x - box.x, ui.px(8));
    rest.cut_top(parts.words.y - rest.y);
    std::vector<Button> all = open;
    all.insert(all.end(), card.actions.begin(), card.actions.end());
    draw_card_words(ui, rest, card, stacked, all);
    return;
  }
  Card worded = card;
  if (card.picture && parts.above_actions.height >= 2 * ui.target()) {
    Rect place = fitted_box(card.picture->image, parts.above_actions);
    place.y = parts.above_actions.y;
    ui.picture(place, *card.picture);
    worded.picture.reset();
  }
  draw_card_words(ui, parts.words, worded, stacked,
                  open.empty() ? card.options : std::vector<Button>());
  button_rows(buttons_ui, parts.options, open);
  button_rows(buttons_ui, parts.actions, card.actions);
}

}  // namespace mangala::view

#include "draw/card_words.hpp"

#include "draw/board_paths.hpp"
#include "draw/layout.hpp"

namespace mangala::view {
namespace {

/// What is said, from top to bottom. Any of it may be empty.
struct CardWords {
  Label topic;
  Label headline;
  Label feedback;
  Tone tone = Tone::Neutral;
  bool has_path_key = false;
  Label text;
  std::vector<Button> buttons;

  [[nodiscard]] float indent(const Ui& ui) const {
    const bool has_icon = !feedback.text.empty() && (tone == Tone::Right || tone == Tone::Wrong);
    return has_icon ? 1.5F * ui.font(feedback.kind).size : 0;
  }

  [[nodiscard]] float key_height(const Ui& ui) const {
    return has_path_key ? 1.2F * ui.line_height(TextKind::Small) : 0;
  }

  [[nodiscard]] float height(const Ui& ui, float width) const {
    float sum = ui.text_height(feedback.text, feedback.kind, width - indent(ui)) + key_height(ui);
    for (const Label* const label : {&topic, &headline, &text}) {
      sum += ui.text_height(label->text, label->kind, width);
    }
    sum += headline.text.empty() ? 0 : ui.px(4);
    return sum + (buttons.empty() ? 0 : ui.px(8) + button_rows_height(ui, width, buttons));
  }

  void draw_feedback(Ui& ui, Rect& column) const {
    Rect indented = column;
    if (const float room = indent(ui); room > 0) {
      const Theme& theme = ui.theme();
      const bool right = tone == Tone::Right;
      const Point centre{column.x + 0.37F * room, column.y + ui.line_height(feedback.kind) / 2};
      ui.canvas().fill_circle(centre, 0.37F * room, right ? theme.right : theme.wrong);
      draw_icon(ui.canvas(), right ? Icon::Tick : Icon::Cross, centre, 0.43F * room, theme.card);
      indented.cut_left(room);
    }
    ui.paragraph(indented, feedback);
    column.cut_top(indented.y - column.y);
    if (has_path_key) {
      const Rect row = column.cut_top(key_height(ui));
      const std::string right = msg("board.path.right").in(ui.language());
      const std::string mistaken = msg("board.path.yours").in(ui.language());
      draw_path_key(ui.canvas(), row, ui.font(TextKind::Small), ui.theme(), right, mistaken);
      ui.item({"path-key", Role::Label, right + " · " + mistaken, row}, 0);
    }
  }

  void draw(Ui& ui, Rect& column) const {
    ui.paragraph(column, topic);
    ui.paragraph(column, headline);
    column.cut_top(headline.text.empty() ? 0 : ui.px(4));
    draw_feedback(ui, column);
    ui.paragraph(column, text);
    column.cut_top(buttons.empty() ? 0 : ui.px(8));
    button_rows(ui, column, buttons);
  }
};

CardWords words_of(const Card& card, const Theme& theme, bool with_topic) {
  const bool replies = !card.feedback.empty();
  CardWords words{
      .topic = {"topic", with_topic && !replies ? card.topic : Message(), TextKind::SmallBold,
                theme.soft_ink},
      .headline = {"headline", card.headline, TextKind::Headline},
      .feedback = {"feedback", card.feedback},
      .tone = card.tone,
      .has_path_key = card.has_path_key,
      .text = {"text", replies && card.feedback_only ? Message() : card.text, TextKind::Body,
               card.topic.empty() && !replies ? theme.ink : theme.soft_ink}};
  if (replies && card.tone == Tone::Hint) {
    words.feedback = {"feedback", msg("card.hint").with("hint", card.feedback), TextKind::Body,
                      theme.accent};
  }
  return words;
}

/// Takes its room from the words: under them if they leave enough, and else beside them. A reply
/// changes as the stones fall, so it always has the picture beside it.
void draw_card_picture(Ui& ui, Rect& box, const Card& card, const CardWords& words) {
  const Image& image = card.picture->image;
  const float gap = ui.gap();
  Rect beside = box;
  Rect place = fitted_box(image, beside.cut_right(0.36F * box.width));
  Rect under = box;
  under.cut_top(words.height(ui, box.width) + gap / 2);
  if (card.feedback.empty() && fitted_box(image, under).width > place.width) {
    ui.picture(fitted_box(image, under), *card.picture);
    box.cut_bottom(under.height);
    return;
  }
  if (words.height(ui.smallest(), box.width - place.width - gap) > box.height + 1) {
    const float side = ui.smallest().target();
    place = fitted_box(image, {0, 0, side, std::min(side, box.height)});
  }
  const Rect column = box.cut_right(place.width);
  ui.picture({column.x, box.y, place.width, place.height}, *card.picture);
  box.cut_right(gap);
}

}  // namespace

bool essentials_fit(const Ui& ui, Rect box, const Card& card) {
  CardWords words = words_of(card, ui.theme(), false);
  if (!card.feedback.empty()) {
    words.headline.text = {};
  } else if (card.options.empty()) {
    words.text.text = {};
  }
  return words.height(ui.smallest(), box.width) <= box.height + 1;
}

void draw_card_words(Ui& ui, Rect box, const Card& card, bool with_topic,
                     const std::vector<Button>& buttons) {
  CardWords words = words_of(card, ui.theme(), with_topic);
  words.buttons = buttons;
  if (card.picture) {
    draw_card_picture(ui, box, card, words);
  }
  const auto fits = [&](const Ui& sized) {
    return words.height(sized, box.width) <= box.height + 1;
  };
  const auto fits_with_ease = [&] {
    const Ui sized = ui.fitted(fits);
    return fits(sized) && sized.font(TextKind::Body).size >= ui.font(TextKind::Small).size;
  };
  const bool replies = !card.feedback.empty();
  const bool asks = !card.options.empty() || card.tone == Tone::Hint;
  bool shrinks = true;
  if (!fits_with_ease()) {
    if (!can_press_any(buttons)) {
      words.buttons.clear();
    }
    if (asks && !fits(ui.smallest())) {
      words.topic.text = {};
    }
    // The end of an explanation holds the verdict, so the question makes way for it.
    if (replies && !(asks ? fits(ui.smallest()) : fits_with_ease())) {
      words.headline.text = {};
    }
    // Whoever chose large text would rather scroll through a page of reading.
    shrinks = replies || asks || fits_with_ease();
  }
  ui.scroll(card_scroller, box, [&](Rect& column) {
    Ui sized = shrinks ? ui.fitted(fits) : ui;
    words.draw(sized, column);
  });
}

}  // namespace mangala::view

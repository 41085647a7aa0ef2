#include "draw/board_cards.hpp"

#include "draw/layout.hpp"

namespace mangala::view {
namespace {

// Lengths of the 1280×800 design.
constexpr float least_card_width = 290;
constexpr float least_board_height = 150;
constexpr float least_labelled_board_height = 205;
constexpr float board_margin = 10;
constexpr float text_margin = 20;
constexpr float end_margin = 10;

/// Room for this many lines is kept, so that the boards stay put from one move to the next.
constexpr float usual_lines = 6;

std::size_t cards_across(const Ui& ui, float width, std::size_t count) {
  const float fitting = (width + ui.gap()) / (ui.px(least_card_width) + ui.gap());
  if (ui.narrow() || fitting < 2) {
    return 1;
  }
  return static_cast<float>(count) <= fitting ? count : 2;
}

}  // namespace

BoardCards::BoardCards(Ui& ui, Rect room, std::vector<BoardCard> cards)
    : ui_(ui),
      cards_(std::move(cards)),
      across_(cards_across(ui, room.width, cards_.size())),
      width_((room.width + ui.gap()) / static_cast<float>(across_) - ui.gap()),
      text_width_(width_ - 2 * ui.px(text_margin)) {
  for (const BoardCard& card : cards_) {
    const float name = ui.text_height(card.name, TextKind::Bold, name_width(card));
    const float turn = card.turn.empty() ? 0 : ui.line_height(TextKind::Small);
    head_height_ = std::max({head_height_, name + turn, card.button ? ui.target() : 0});
    words_height_ =
        std::max(words_height_, ui.text_height(card.story, TextKind::Small, text_width_) +
                                    ui.text_height(card.reason, TextKind::SmallBold, text_width_));
  }
  const float usual_words = (in_one_row() ? usual_lines : 0) * ui.line_height(TextKind::Small);
  words_height_ = std::max(words_height_, usual_words);
  const float spare = room.height - head_height_ - usual_words - 4 * ui.px(end_margin);
  for (const BoardCard& card : cards_) {
    const float least = ui.px(card.shape.labels ? least_labelled_board_height : least_board_height);
    const float most = across_ == 1 ? 1.3F * least : std::max(least, in_one_row() ? spare : 0);
    const BoardLayout largest({0, 0, width_ - 2 * ui.px(board_margin), most}, card.shape);
    board_height_ = std::max(board_height_, std::ceil(largest.bounds().height));
  }
}

float BoardCards::name_width(const BoardCard& card) const {
  return text_width_ - (card.button ? ui_.button_width(*card.button) : 0);
}

float BoardCards::card_height() const {
  return head_height_ + board_height_ + words_height_ + 3.5F * ui_.px(end_margin);
}

void BoardCards::draw_head(Rect head, const std::string& id, const BoardCard& card,
                           bool shows_words) const {
  if (card.button) {
    const Rect box = head.cut_right(ui_.button_width(*card.button)).cut_top(ui_.target());
    if (card.button->action && shows_words) {
      ui_.button(box.moved({ui_.px(text_margin - board_margin), 0}), *card.button);
    }
  }
  ui_.paragraph(head, {id, card.name, TextKind::Bold});
  if (shows_words) {
    ui_.paragraph(head, {id + ".turn", card.turn, TextKind::Small, ui_.theme().accent});
  }
}

void BoardCards::draw(Rect& column, bool shows_words, const DrawBoard& draw_board) const {
  grid(ui_, column, cards_.size(), width_ - 1, card_height(), [&](std::size_t board, Rect cell) {
    const std::string id = "variant." + std::to_string(board + 1);
    const BoardCard& card = cards_[board];
    ui_.card(cell);
    Rect inside = cell.inset(ui_.px(text_margin), ui_.px(end_margin));
    draw_head(inside.cut_top(head_height_), id, card, shows_words);
    inside.cut_top(ui_.px(end_margin / 2));
    const Rect area = inside.cut_top(board_height_).inset(ui_.px(board_margin - text_margin), 0);
    draw_board(board, BoardLayout(area, card.shape));
    inside.cut_top(ui_.px(end_margin));
    if (shows_words) {
      const Color ink = card.reason.empty() ? ui_.theme().ink : ui_.theme().soft_ink;
      ui_.paragraph(inside, {id + ".caption", card.story, TextKind::Small, ink});
      ui_.paragraph(inside, {id + ".reason", card.reason, TextKind::SmallBold});
    }
  });
}

}  // namespace mangala::view

#include "draw/board_cards.hpp"

namespace mangala::view {
namespace {

// Lengths of the 1280×800 design.
constexpr float least_card_width = 290;
constexpr float least_board_height = 150;
constexpr float least_board_height_on_phone = 115;
constexpr float least_labelled_board_height = 205;
constexpr float least_labelled_board_on_phone = 250;

/// Room for this many lines is kept, so that the boards stay put from one move to the next.
/// A phone has none to spare.
constexpr float usual_lines = 6;

std::size_t cards_across(const Ui& ui, float width, std::size_t count) {
  const float fitting = (width + ui.gap()) / (ui.px(least_card_width) + ui.gap());
  if (!ui.low() && (ui.narrow() || fitting < 2)) {
    return 1;
  }
  return static_cast<float>(count) <= fitting ? count : 2;
}

std::string card_id(std::size_t board) {
  return "variant." + std::to_string(board + 1);
}

}  // namespace

BoardCards::BoardCards(const Ui& ui, Rect room, std::vector<BoardCard> cards)
    : cards_(std::move(cards)),
      across_(cards_across(ui, room.width, cards_.size())),
      stories_apart_(ui.phone() && !in_one_row()),
      margin_(ui.px(ui.phone() ? 6 : 10)),
      width_((room.width + ui.gap()) / static_cast<float>(across_) - ui.gap()),
      text_width_(width_ - 4 * margin_),
      ui_(fitted(ui, room.height)),
      heights_(measure(ui_, room.height)) {
  const float board_width = width_ - 2 * margin_;
  for (BoardCard& card : cards_) {
    float most = std::max(ui.px(least_board_height_on_phone), heights_.spare);
    if (ui.phone()) {
      card.shape.labels =
          std::min(most, 0.65F * board_width) >= ui.px(least_labelled_board_on_phone);
    } else {
      const float least =
          ui.px(card.shape.labels ? least_labelled_board_height : least_board_height);
      most = across_ == 1 ? 1.3F * least : std::max(least, in_one_row() ? heights_.spare : 0);
    }
    const BoardLayout largest({0, 0, board_width, most}, card.shape);
    board_height_ = std::max(board_height_, std::ceil(largest.bounds().height));
  }
}

BoardCards::Heights BoardCards::measure(const Ui& ui, float room_height) const {
  const float line = ui.line_height(TextKind::Small);
  Heights heights;
  for (const BoardCard& card : cards_) {
    const float button = card.button ? ui.button_width(*card.button) : 0;
    const float name = ui.text_height(card.name, TextKind::Bold, text_width_ - button) +
                       ui.text_height(card.turn, TextKind::Small, text_width_ - button);
    heights.head = std::max({heights.head, name, card.button ? ui.target() : 0});
  }
  heights.usual_words = in_one_row() && !ui.phone() ? usual_lines * line : 0;
  float kept = heights.usual_words;
  for (std::size_t board = 0; ui.phone() && board < std::max<std::size_t>(across_, 2); ++board) {
    kept = std::max(kept, ui.text_height(cards_[board].reason, TextKind::SmallBold, text_width_));
  }
  // Long boards need the room more than the second card's words, which can be scrolled to.
  if (across_ == 1 && BoardLayout({}, cards_.front().shape).is_long()) {
    kept /= 2;
  }
  const float share = across_ == 1 ? (room_height - ui.gap()) / 2 : room_height;
  heights.spare = share - heights.head - kept - 4 * margin_;
  return heights;
}

Ui BoardCards::fitted(const Ui& ui, float room_height) const {
  return ui.fitted([&](const Ui& sized) {
    return !ui.phone() || measure(sized, room_height).spare >= ui.px(least_board_height_on_phone);
  });
}

float BoardCards::row_height(std::size_t first) const {
  float words = heights_.usual_words;
  for (std::size_t board = first; board < std::min(first + across_, cards_.size()); ++board) {
    const BoardCard& card = cards_[board];
    const Message story = stories_apart_ ? Message() : card.story;
    words = std::max(words, ui_.text_height(card.reason, TextKind::SmallBold, text_width_) +
                                ui_.text_height(story, TextKind::Small, text_width_));
  }
  return heights_.head + board_height_ + words + 3.5F * margin_;
}

void BoardCards::draw_head(Rect head, const std::string& id, const BoardCard& card,
                           bool shows_words) {
  if (card.button) {
    const Rect box = head.cut_right(ui_.button_width(*card.button)).cut_top(ui_.target());
    if (card.button->action && shows_words) {
      ui_.button(box.moved({margin_, 0}), *card.button);
    }
  }
  ui_.paragraph(head, {id, card.name, TextKind::Bold});
  if (shows_words) {
    ui_.paragraph(head, {id + ".turn", card.turn, TextKind::Small, ui_.theme().accent});
  }
}

void BoardCards::draw_words(Rect& column, const std::string& id, const BoardCard& card) {
  Label first{id + ".caption", stories_apart_ ? Message() : card.story, TextKind::Small,
              card.reason.empty() ? ui_.theme().ink : ui_.theme().soft_ink};
  Label second{id + ".reason", card.reason, TextKind::SmallBold};
  if (ui_.phone()) {
    std::swap(first, second);
  }
  ui_.paragraph(column, first);
  ui_.paragraph(column, second);
}

void BoardCards::draw(Rect& column, bool shows_words, const DrawBoard& draw_board) {
  Rect row;
  for (std::size_t board = 0; board < cards_.size(); ++board) {
    if (board % across_ == 0) {
      row = column.cut_top(row_height(board));
      column.cut_top(ui_.gap());
    }
    const Rect cell = row.cut_left(width_);
    row.cut_left(ui_.gap());
    const BoardCard& card = cards_[board];
    ui_.card(cell);
    Rect inside = cell.inset(2 * margin_, margin_);
    draw_head(inside.cut_top(heights_.head), card_id(board), card, shows_words);
    inside.cut_top(margin_ / 2);
    draw_board(board, BoardLayout(inside.cut_top(board_height_).inset(-margin_, 0), card.shape));
    inside.cut_top(margin_);
    if (shows_words) {
      draw_words(inside, card_id(board), card);
    }
  }
  for (std::size_t board = 0; stories_apart_ && shows_words && board < cards_.size(); ++board) {
    const BoardCard& card = cards_[board];
    if (!card.story.empty()) {
      ui_.paragraph(column, {card_id(board) + ".caption",
                             Message::joined({card.name, card.story}, ": "), TextKind::Small});
      column.cut_top(ui_.gap());
    }
  }
}

}  // namespace mangala::view

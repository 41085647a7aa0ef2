#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "draw/board_layout.hpp"
#include "draw/ui.hpp"

namespace mangala::view {

struct BoardCard {
  Message name;
  BoardShape shape;
  /// Under the name.
  Message turn;
  Message story;
  Message reason;
  /// Beside the name.
  std::optional<Button> button;
};

/// The boards of a comparison, each on a card: side by side where they fit, and else stacked.
class BoardCards {
 public:
  using DrawBoard = std::function<void(std::size_t board, const BoardLayout& layout)>;

  /// The cards try to fit the room's height, but grow beyond it for their words.
  BoardCards(Ui& ui, Rect room, std::vector<BoardCard> cards);

  [[nodiscard]] bool in_one_row() const { return across_ == cards_.size(); }
  [[nodiscard]] float card_height() const;
  /// While stones travel the words wait, so that they do not give the end away.
  void draw(Rect& column, bool shows_words, const DrawBoard& draw_board) const;

 private:
  [[nodiscard]] float name_width(const BoardCard& card) const;
  void draw_head(Rect head, const std::string& id, const BoardCard& card, bool shows_words) const;

  Ui& ui_;
  std::vector<BoardCard> cards_;
  std::size_t across_ = 1;
  float width_ = 0;
  float text_width_ = 0;
  float head_height_ = 0;
  float board_height_ = 0;
  float words_height_ = 0;
};

}  // namespace mangala::view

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
/// On a phone the first two are seen together, and their stories come last.
class BoardCards {
 public:
  using DrawBoard = std::function<void(std::size_t board, const BoardLayout& layout)>;

  /// The cards try to fit the room's height, but grow beyond it for their words.
  BoardCards(const Ui& ui, Rect room, std::vector<BoardCard> cards);

  [[nodiscard]] bool in_one_row() const { return across_ == cards_.size(); }
  /// Of the row that starts with this card.
  [[nodiscard]] float row_height(std::size_t first = 0) const;
  /// While stones travel the words wait, so that they do not give the end away.
  void draw(Rect& column, bool shows_words, const DrawBoard& draw_board);

 private:
  /// The heights that all the cards share.
  struct Heights {
    float head = 0;
    float usual_words = 0;
    /// What the room leaves for a board.
    float spare = 0;
  };

  [[nodiscard]] Heights measure(const Ui& ui, float room_height) const;
  [[nodiscard]] Ui fitted(const Ui& ui, float room_height) const;
  void draw_head(Rect head, const std::string& id, const BoardCard& card, bool shows_words);
  void draw_words(Rect& column, const std::string& id, const BoardCard& card);

  std::vector<BoardCard> cards_;
  std::size_t across_ = 1;
  /// The stories follow the last card instead of standing on their own.
  bool stories_apart_ = false;
  float margin_ = 0;
  float width_ = 0;
  float text_width_ = 0;
  Ui ui_;
  Heights heights_;
  float board_height_ = 0;
};

}  // namespace mangala::view

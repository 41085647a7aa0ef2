#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "draw/ui.hpp"

namespace mangala::view {

/// One line that a learner types. Touch boards have no keyboard, so it brings its own keys.
class TextEntry {
 public:
  enum class Capitals : std::uint8_t { Words, Sentences };

  explicit TextEntry(std::size_t most_characters, std::string text = {})
      : most_characters_(most_characters), text_(std::move(text)) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Takes typed text and Backspace.
  void handle(const Input& input);

  /// `field` gives the id, the box and any action.
  void draw(Ui& ui, Item field, bool has_caret) const;
  void draw_letter_keys(Ui& ui, Rect& column, Capitals capitals = Capitals::Words);
  /// Each of `signs`, which may have a space, gets a key too.
  void draw_digit_keys(Ui& ui, Rect& column, std::string signs = {});

 private:
  void type(const std::string& typed);
  void erase();
  void draw_keys(Ui& ui, Rect& column, const std::string& id, const std::string& characters,
                 bool has_space);

  std::size_t most_characters_;
  std::string text_;
};

}  // namespace mangala::view

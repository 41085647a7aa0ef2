#pragma once

#include "draw/card.hpp"

namespace mangala::view {

inline bool can_press_any(const std::vector<Button>& buttons) {
  return std::any_of(buttons.begin(), buttons.end(),
                     [](const Button& button) { return button.action != nullptr; });
}

/// Whether the box can hold the feedback, or before that the question, at all.
bool essentials_fit(const Ui& ui, Rect box, const Card& card);

/// Draws a card's topic, headline, feedback and text, as large as lets them all be seen in the box.
/// What still does not fit scrolls. `buttons` follow the words, but give way if none can be
/// pressed.
void draw_card_words(Ui& ui, Rect box, const Card& card, bool with_topic,
                     const std::vector<Button>& buttons);

}  // namespace mangala::view

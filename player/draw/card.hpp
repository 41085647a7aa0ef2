#pragma once

#include <optional>
#include <vector>

#include "draw/ui.hpp"
#include "scene/step_view.hpp"

namespace mangala::view {

/// The panel under the board, which tells the learner what to do and what happened.
struct Card {
  Message status;
  /// The status is a success.
  bool celebrates = false;
  /// Beside the status, when the headline is the engine's.
  Message topic;
  Message headline;
  Message text;
  std::optional<Illustration> picture;
  Message feedback;
  Tone tone = Tone::Neutral;
  /// The feedback takes the place of the text, instead of standing above it.
  bool feedback_only = false;
  /// The board shows a mistaken path, so the feedback ends with the key to it.
  bool has_path_key = false;
  std::vector<Button> options;
  /// Icon buttons at the top right.
  std::vector<Button> tools;
  std::vector<Button> actions;
};

/// Enough for the headline, the text, the options and a few lines of feedback. It does not depend
/// on the feedback, so the board keeps its size during a step.
float card_height(const Ui& ui, float width, const Card& card);

/// Whether a card of this size can show its buttons along with its feedback or its question.
bool card_fits(const Ui& ui, Rect box, const Card& card);

void draw_card(Ui& ui, Rect box, const Card& card);

/// The id of the card's scroll area.
inline constexpr const char* card_scroller = "card";

}  // namespace mangala::view

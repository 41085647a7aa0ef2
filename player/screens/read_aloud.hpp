#pragma once

#include <optional>
#include <vector>

#include "scene/step_view.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

/// Reads the words of a StepView with the device's voice: all of them at a press of its button,
/// and whatever is new if the settings say so. The Context silences it when the screens change.
class ReadAloud {
 public:
  explicit ReadAloud(Context& context) : context_(context) {}

  /// Falls silent, for a new step or game.
  void start_afresh(const Lesson* lesson = nullptr);
  void present(const StepView& view);
  /// While the stones are moving, the screen withholds what came of the move, and so does this.
  void update(bool stones_are_moving);

  /// Empty if the device has no voice for the text.
  [[nodiscard]] std::optional<Button> button();
  /// At the right of the bar, which is cut off the bar.
  void draw_button(Ui& ui, Rect& bar);

 private:
  using Passages = std::vector<Text::Version>;

  [[nodiscard]] Passages passages_of(const std::vector<Message>& messages) const;
  [[nodiscard]] bool has_voice() const;

  Context& context_;
  std::optional<Language> plain_language_;
  /// The language of the step's text, which outlasts the wait for the next step.
  std::string text_language_;
  Passages script_;
  /// The script as it was when the stones were last still.
  Passages settled_;
  bool is_asked_for_ = false;
};

}  // namespace mangala::view

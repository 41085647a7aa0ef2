#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "draw/controls.hpp"
#include "draw/icons.hpp"
#include "draw/theme.hpp"
#include "draw/wrap.hpp"
#include "i18n/message.hpp"

namespace mangala {
struct Illustration;
}

namespace mangala::view {

enum class Align : std::uint8_t { Left, Centre, Right };
enum class TextKind : std::uint8_t { Small, SmallBold, Body, Bold, Headline, Title };

struct Label {
  std::string id;
  Message text;
  TextKind kind = TextKind::Body;
  /// The theme's ink if empty.
  std::optional<Color> color;
  Align align = Align::Left;
};

enum class ButtonKind : std::uint8_t {
  Normal,
  /// Filled, and pressed by Enter.
  Primary,
  /// Filled, but not pressed by Enter, since pressing it by accident has a cost.
  Filled,
  /// No outline.
  Quiet,
  Chosen,
  Right,
  Wrong,
};

struct Button {
  std::string id;
  Message text;
  /// With none, the button is dimmed.
  Action action;
  ButtonKind kind = ButtonKind::Normal;
  Icon icon = Icon::None;
  /// The text is then only for those who cannot see the icon.
  bool icon_only = false;
  /// A key that presses it.
  std::string shortcut;
  /// Enter presses it although it is not Primary.
  bool is_default = false;
  /// As `Item::repeats`.
  bool repeats = false;
  /// How many children are for it.
  std::optional<int> heads;
};

struct Look {
  const Theme* theme = &standard_theme();
  Language language = Language::English;
  float text_scale = 1;
  /// Shows a picture as large as the window.
  std::function<void(const Illustration&)> enlarge;
};

/// Draws the widgets of one frame, and records each in Controls.
class Ui {
 public:
  Ui(Canvas& canvas, Controls& controls, Rect window, Look look);

  [[nodiscard]] Canvas& canvas() const { return canvas_; }
  [[nodiscard]] Controls& controls() const { return controls_; }
  [[nodiscard]] const Theme& theme() const { return *look_.theme; }
  [[nodiscard]] Language language() const { return look_.language; }
  [[nodiscard]] Rect window() const { return window_; }

  /// Takes a strip off the top of the window, for something that is above every screen.
  Rect cut_strip(float height) { return window_.cut_top(height); }
  Rect cut_foot(float height) { return window_.cut_bottom(height); }
  /// A length of the 1280×800 design, in this window's pixels.
  [[nodiscard]] float px(float length) const { return length * scale_; }
  /// True for a phone's shape, where things stack instead of standing side by side.
  [[nodiscard]] bool narrow() const { return window_.width < px(760); }
  /// True for a phone held sideways, where height is what runs out.
  [[nodiscard]] bool low() const {
    return window_.height < px(600) && window_.height < 0.75F * window_.width;
  }
  [[nodiscard]] bool phone() const { return narrow() || low(); }
  [[nodiscard]] float gap() const { return px(phone() ? 10 : 14); }
  /// The same, with the largest text up to the learner's own size that `fits`, or else with the
  /// smallest that is still legible. A child may not think of scrolling.
  [[nodiscard]] Ui fitted(const std::function<bool(const Ui&)>& fits) const;
  [[nodiscard]] Ui smallest() const;
  /// The height of a button: never less than a finger needs.
  [[nodiscard]] float target() const;
  [[nodiscard]] Font font(TextKind kind) const;
  [[nodiscard]] float line_height(TextKind kind) const { return font(kind).size * 1.32F; }

  [[nodiscard]] float text_height(const Message& text, TextKind kind, float width) const;
  [[nodiscard]] float text_width(const Message& text, TextKind kind) const;
  /// Wraps the text at the top of `column`, and removes what it used from the column.
  void paragraph(Rect& column, const Label& label);
  /// As many lines as the box holds. A long text is set smaller if that is enough, and else cut.
  void excerpt(Rect box, const Label& label);
  /// One line in the middle of the box, set smaller and then cut if it is too long.
  void line(Rect box, const Label& label);
  /// Like `line`, but a long text may take as many lines as the box holds.
  void heading(Rect box, Label label);

  void button(Rect box, const Button& button);
  [[nodiscard]] float button_width(const Button& button) const;
  /// The height that a button needs when its text has to wrap to this width.
  [[nodiscard]] float button_height(const Button& button, float width) const;
  /// Whether it can wrap to this width without breaking a word.
  [[nodiscard]] bool button_can_wrap(const Button& button, float width) const;

  /// Over the whole box, which `fitted_box` gives. Pressing it enlarges it.
  void picture(Rect box, const Illustration& picture);

  void card(Rect box);
  /// A card that can be pressed. The caller draws what is on it.
  void tile(Rect box, const Button& button);
  void progress_bar(Rect box, float part);
  /// Records an item that the caller draws, and rings it if it has the focus.
  void item(Item item, float corner_radius);

  /// `content` lays itself out from the top of the column, cutting off what it uses.
  void scroll(const std::string& id, Rect box, const std::function<void(Rect& column)>& content);
  [[nodiscard]] bool is_visible(Rect box) const { return !box.overlap(clip_).empty(); }

 private:
  void draw_line(Rect box, const Line& line, Color color, Align align);
  [[nodiscard]] float button_padding() const { return px(phone() ? 16 : 24); }
  [[nodiscard]] float icon_room(const Button& button) const;
  [[nodiscard]] float heads_room(const Button& button) const;
  [[nodiscard]] Color touched(Color fill, const Button& button) const;
  void record(Rect box, const Button& button, float corner_radius);

  Canvas& canvas_;
  Controls& controls_;
  Rect window_;
  Rect clip_;
  Look look_;
  float scale_;
};

}  // namespace mangala::view

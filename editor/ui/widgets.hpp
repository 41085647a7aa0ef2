#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "draw/wrap.hpp"
#include "editor/core/formatting.hpp"
#include "editor/core/phrase.hpp"
#include "editor/ui/canvas.hpp"
#include "editor/ui/input.hpp"
#include "editor/ui/popup_keys.hpp"
#include "mangala/pack.hpp"

namespace mangala::editor {

/// Something in the window, as tests and scripts find it.
struct Control {
  std::string id;
  std::string role;
  std::string text;
  view::Rect box;
  /// The part of the window that its panel shows; the control may be scrolled out of it.
  view::Rect clip;

  [[nodiscard]] view::Rect shown() const { return box.overlap(clip); }
};

struct ButtonLook {
  bool lit = false;
  bool enabled = true;
  /// Fits the label if 0.
  float width = 0;
  bool small = false;
  /// The usual one if 0.
  float height = 0;
};

struct Option {
  std::string name;
  Message label;
  Message help;
};

struct TextLook {
  /// With 0 there is one line, and Enter ends the typing.
  int least_lines = 0;
  Message placeholder;
  /// It is an author's text, which may have bold, italics and lists.
  bool markdown = false;
  /// What the learner will read, if that is not what is typed.
  std::string preview;
  bool selects_all = false;
  /// Fills the row if 0.
  float width = 0;
};

enum class Sign : std::uint8_t { None, Good, Warning, Error, Waiting };

Sign sign_of(std::optional<Severity> worst);
view::Color color_of(Sign sign);
view::Rect last_item_box();
float room_left();
/// What the current panel needs for all that has been put in it, to be given in the next frame.
float height_of_contents();

/// Words on as many lines as they need in a width, up to a limit. The last line is cut short.
class Label {
 public:
  Label(std::string_view words, const Face& face, float width, std::size_t most_lines = 3);

  /// Of the longest line, which is more than was given if that line is cut.
  [[nodiscard]] float width() const;
  /// What the lines after the first add to a control's height.
  [[nodiscard]] float extra_height() const;
  /// In the middle of the box's height.
  void draw(view::Rect box, view::Color color) const;

 private:
  Face face_;
  std::vector<std::string> lines_;
};

/// Formatted words, wrapped as the player wraps them.
class Passage {
 public:
  Passage(const Styled& text, const Fonts& fonts, const Face& face, float width);

  [[nodiscard]] float height() const;
  void draw(ImDrawList& list, view::Rect box, view::Color color) const;

 private:
  const Fonts& fonts_;
  Face face_;
  std::vector<view::Line> lines_;
};

/// The widgets that panels are made of. Each records itself as a Control, and draws its words as
/// plain text, so that ImGui never reads an author's `##` or `%`.
class Ui {
 public:
  Language language = Language::English;
  Fonts fonts;
  RareLetters rare_letters;
  float scale = 1;
  Keystrokes keys;

  /// Call once ImGui's frame has begun and `keys` is set.
  void begin_frame();
  /// This frame's keys, unless a field or a menu has the keyboard.
  [[nodiscard]] Keystrokes free_keys() const;
  [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
  void record(const std::string& id, const char* role, std::string text, view::Rect box);

  [[nodiscard]] std::string say(const Message& message) const { return message.in(language); }
  [[nodiscard]] float px(float size) const { return std::round(size * scale); }
  [[nodiscard]] DrawListCanvas canvas() const { return {*ImGui::GetWindowDrawList(), fonts}; }

  /// One line in the middle of the box's height, cut short with an ellipsis.
  static void write(view::Rect box, const std::string& words, const Face& face, view::Color color);
  static float width_of(const std::string& words, const Face& face);
  void draw_sign(Sign sign, view::Point centre) const;
  void draw_chevron(view::Point centre, bool down) const;

  void heading(const Message& words) const;
  /// `reserved` is left free at its right end.
  void caption(const Message& words, float reserved = 0) const;
  void paragraph(const std::string& id, const Message& words, view::Color color = palette::text,
                 const Face* face = nullptr);
  void signed_paragraph(const std::string& id, Sign sign, const Message& words,
                        const Face* face = nullptr);
  /// One line that stands in a row of buttons. With `reserved`, it fills the row but for that much.
  void label(const std::string& id, const Message& words, const Face& face, view::Color color,
             std::optional<float> reserved = {});
  void tooltip(const Message& words) const;
  void gap(float size) const;
  void progress_bar(float part_done) const;

  /// Puts the next button on the same line if it fits there.
  void beside() { beside_ = true; }
  [[nodiscard]] float button_width(const Message& label) const;
  bool button(const std::string& id, const Message& label, ButtonLook look = {});
  /// Its label is the phrase with the same name.
  bool button(const std::string& id, ButtonLook look = {}) { return button(id, phrase(id), look); }
  /// A small cross at the right end of the line before.
  bool remove_button(const std::string& id);
  /// A wide button with a line of help under its label.
  bool card(const std::string& id, const Message& label, const Message& help, float width = 0);
  /// A whole line that can be clicked; the caller draws on it.
  bool row(const std::string& id, const std::string& text, bool selected, float extra_height = 0);

  bool checkbox(const std::string& id, const Message& label, bool& value);
  bool number(const std::string& id, int& value, int least, int most);
  std::optional<std::size_t> choice(const std::string& id, const Message& shown,
                                    const std::vector<Option>& options);
  bool text(const std::string& id, std::string& words, const TextLook& look = {});
  /// If the click in this frame turns out to begin a double-click, the rest of that does nothing,
  /// whatever has come under the pointer meanwhile.
  void ignore_second_click() { ignores_second_click_ = true; }
  /// For a dialog whose contents use the arrows and Enter. Call in each frame.
  void leave_keys_to_dialog() { popup_keys_.stand_aside(); }
  /// Gives the keyboard to this text field when it is next drawn.
  void focus(std::string id) { to_focus_ = std::move(id); }
  /// Whether this text field had the keyboard when the frame began.
  [[nodiscard]] bool is_typing_in(const std::string& id) const { return typing_in_ == id; }
  /// For a text in both languages: gives it to the field of the window's language.
  void focus_own_language(const std::string& id);

  /// If it returns true, the menu is open: end it with `ImGui::EndMenu`.
  bool menu(const std::string& id, bool enabled = true);
  bool menu_item(const std::string& id, const Message& label, const Message& shortcut = {},
                 ButtonLook look = {});
  bool menu_item(const std::string& id, ButtonLook look) {
    return menu_item(id, phrase(id), {}, look);
  }

 private:
  void drop_second_click();
  void place_next(float width);
  bool pressable(const std::string& id, const char* role, std::string text, ImVec2 size);
  bool text_lines(const std::string& id, std::string& words, const TextLook& look, float width);
  void show_preview(view::Rect field, const std::string& words, const TextLook& look);
  void show_formatting_buttons(view::Rect field, bool has_lines);
  /// Call before the last frame's controls are forgotten.
  void take_formatting_request();

  std::vector<Control> controls_;
  PopupKeys popup_keys_;
  bool beside_ = false;
  bool ignores_second_click_ = false;
  std::string to_focus_;
  std::string typing_in_;
  /// For the field in use, in this frame.
  std::optional<Formatting> formatting_;
};

/// A rounded area of the window that scrolls by itself, for as long as this object lives.
class Panel {
 public:
  Panel(const char* id, view::Rect box, ImGuiWindowFlags flags = 0);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();
};

/// A panel that is cut from the top of an area, as high as its contents were in the last frame.
class Strip : public Panel {
 public:
  Strip(const Ui& ui, const char* id, view::Rect& area, float& height);
  ~Strip();

 private:
  float& height_;
};

}  // namespace mangala::editor

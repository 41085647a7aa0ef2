#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "draw/input.hpp"

namespace mangala::view {

enum class Role : std::uint8_t { Label, Button, Hole, ScrollArea, TextField };
inline constexpr Names<Role, 5> role_names{
    {"label", "button", "hole", "scroll-area", "text-field"}};

using Action = std::function<void()>;

/// One thing on the screen. Focus, hit testing, tests and scripts all work from the list of these.
struct Item {
  std::string id;
  Role role = Role::Label;
  std::string text;
  Rect box;
  /// Empty for an item that cannot be used.
  Action action;
  /// Enter and Space use this item when nothing has the focus.
  bool is_default = false;
  /// Using it twice in quick succession is meant, as with a key of the keyboard.
  bool repeats = false;
  /// The id of the scroll area that holds it.
  std::string scroller;
  /// Tab goes on from this item when nothing has the focus.
  bool has_caret = false;
};

/// The items of the last frame, and what the pointer and the keyboard are doing to them.
class Controls {
 public:
  void begin_frame();
  void add(Item item);
  /// Typing `text` uses the item, until the next frame.
  void add_shortcut(std::string text, Item item);
  /// Items added until `end_scroll` are inside the area. Returns how far it is scrolled.
  float begin_scroll(const std::string& id, Rect box);
  void end_scroll(float content_height);
  /// An area's content has shrunk, so this frame shows it scrolled beyond its end.
  [[nodiscard]] bool overscrolled() const { return overscrolled_; }

  /// Returns false for input that no item has a use for.
  bool handle(const Input& input);
  /// The item that the input would use, or for a press begin to use.
  [[nodiscard]] const Item* target_of(const Input& input) const;
  /// For a change of screen.
  void reset();
  /// Scrolls its area, if need be, which shows in the next frame.
  void bring_into_view(const Item& item);
  void scroll_to_top(const std::string& id) { scrolls_.erase(id); }

  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  [[nodiscard]] const Item* find(const std::string& id) const;
  /// The part of the item that its scroll area lets through.
  [[nodiscard]] Rect visible_box(const Item& item) const;
  [[nodiscard]] bool is_focused(const std::string& id) const { return id == focus_; }
  [[nodiscard]] bool is_pressed(const std::string& id) const { return id == pressed_; }
  [[nodiscard]] bool is_hovered(const std::string& id) const { return id == hovered_; }

  /// One line an item: id, role, x, y, width, height and text, with tabs between them.
  [[nodiscard]] std::string describe() const;

 private:
  struct Scroll {
    Rect box;
    float offset = 0;
    float range = 0;
  };

  struct Drag {
    std::string scroller;
    Point from;
    float offset = 0;
    bool scrolling = false;
  };

  bool scroll_by(const std::string& id, float distance);

  // The mouse and the finger.
  [[nodiscard]] const Item* usable_at(Point point) const;
  [[nodiscard]] std::string scroller_at(Point point) const;
  void press_at(Point point);
  void release();
  bool move_to(Point point);
  bool turn_wheel(Point point, float notches);

  // The keyboard and the screen reader.
  [[nodiscard]] const Item* focused() const;
  [[nodiscard]] const Item* default_item() const;
  bool press_key(Key key);
  bool reach(const std::string& id);
  void focus(const Item& item);
  bool move_focus(Point direction);
  bool tab(bool backwards);
  bool page(float pages);

  std::vector<Item> items_;
  std::map<std::string, Item> shortcuts_;
  std::map<std::string, Scroll> scrolls_;
  std::string open_scroller_;
  std::string focus_;
  std::string pressed_;
  std::string hovered_;
  std::optional<Drag> drag_;
  bool overscrolled_ = false;
};

}  // namespace mangala::view

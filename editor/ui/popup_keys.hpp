#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "editor/ui/input.hpp"

namespace mangala::editor {

/// Works menus, lists and dialogs by keyboard: F10 opens the menu bar, the arrows move a ring, and
/// Enter presses what it is on. ImGui's own navigation would also take the arrows from the outline
/// and the board.
class PopupKeys {
 public:
  enum class Kind : std::uint8_t { Button, ClosedMenu, OpenMenu };

  /// Call once ImGui's frame has begun. Removes the tap if it was for a popup.
  void begin_frame(std::optional<KeyTap>& tap);
  /// The open dialog has its own use for the next frame's keys.
  void stand_aside() { stands_aside_ = true; }
  /// Call for each control as it is drawn. Returns whether the keyboard presses or opens it.
  bool offer(const std::string& id, const std::string& label, view::Rect box, Kind kind);

 private:
  struct Stop {
    /// With the label, so that the ring never passes to the same button of the next question.
    std::string name;
    /// How many popups it is inside.
    int depth = 0;
    Kind kind = Kind::Button;
  };

  bool follow(Key key);
  bool follow_in_menu(Key key);
  [[nodiscard]] const Stop* ringed() const;
  [[nodiscard]] bool is_in_menu() const;
  void move_ring(int by);
  void open_from_bar(int by);

  /// Those of the frame before, until `begin_frame` has used them.
  std::vector<Stop> stops_;
  std::string ringed_;
  /// A mouse that rests on the menu bar would keep opening its own menu.
  bool ignores_mouse_ = false;
  // These last for one frame.
  std::string pressed_;
  bool has_moved_ = false;
  bool stands_aside_ = false;
  std::optional<int> depth_entered_;
};

}  // namespace mangala::editor

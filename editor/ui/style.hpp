#pragma once

#include <imgui.h>

#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "draw/canvas.hpp"

namespace mangala::editor {

namespace palette {
inline constexpr view::Color window = view::rgb(0x22252B);
inline constexpr view::Color panel = view::rgb(0x2C3038);
inline constexpr view::Color field = view::rgb(0x1B1D21);
inline constexpr view::Color button = view::rgb(0x3C424D);
inline constexpr view::Color hover = view::rgb(0x4A5260);
inline constexpr view::Color accent = view::rgb(0x0F7B82);
inline constexpr view::Color accent_hover = view::rgb(0x13909A);
inline constexpr view::Color text = view::rgb(0xECEAE6);
inline constexpr view::Color soft = view::rgb(0xA3AAB6);
inline constexpr view::Color good = view::rgb(0x8FE0CF);
inline constexpr view::Color error = view::rgb(0xFFAB5C);
inline constexpr view::Color warning = view::rgb(0xE6D58A);
}  // namespace palette

constexpr ImU32 packed(view::Color color) {
  return IM_COL32(color.red, color.green, color.blue, color.alpha);
}

/// The letters beyond Latin that the window has shown. An atlas cannot hold every script.
class RareLetters {
 public:
  void note(std::string_view words);
  /// Whether there are more than at the last call.
  bool take_news() { return std::exchange(has_news_, false); }
  [[nodiscard]] const std::set<ImWchar>& all() const { return letters_; }

 private:
  void note_each(std::string_view words);

  std::set<ImWchar> letters_;
  bool has_news_ = false;
};

/// One weight of the font at one size.
struct Face {
  ImFont* font = nullptr;
  float em = 0;
  /// From the top of a line.
  float baseline = 0;
  bool bold = false;
  /// Is told what is written, so that the next atlas has its letters.
  RareLetters* letters = nullptr;
};

/// A white disc in the font's atlas, with a clear pixel all round it.
struct Disc {
  float radius = 0;
  ImVec2 top_left;
  ImVec2 bottom_right;
};

struct Fonts {
  Face body;
  Face bold;
  Face small;
  Face small_bold;
  Face title;
  /// All of them, smallest first.
  std::vector<Face> faces;
  /// Smallest first. A stone that is drawn from these takes 6 triangles instead of 170.
  std::vector<Disc> discs;

  /// The face to draw text of any size from, by scaling it down as little as possible.
  [[nodiscard]] const Face& nearest(view::Font font) const;
};

/// Sets ImGui's colours and sizes and rebuilds its font atlas. Call between frames.
/// Throws Error if a font file is missing or damaged.
Fonts apply_style(float scale, RareLetters& letters);

}  // namespace mangala::editor

#pragma once

#include <pango/pangocairo.h>

#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "draw/canvas.hpp"

namespace mangala::exports {

/// Sets one line at a time: in Andika, and the letters that it lacks in the system's fonts.
class LineSetter {
 public:
  /// Throws Error if the shipped fonts cannot be read.
  LineSetter();

  float width_of(std::string_view words, view::Font font);
  void draw(cairo_t* pen, view::Point baseline, std::string_view words, view::Font font);

  /// The characters set so far that no font has. Each is drawn as a box.
  [[nodiscard]] const std::set<std::string>& missing() const { return missing_; }

 private:
  PangoLayoutLine* set(std::string_view words, view::Font font);
  PangoLayoutLine* set_towards(PangoDirection direction);
  void note_missing(const PangoGlyphString& glyphs);

  std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout_;
  std::set<std::string> missing_;
};

/// The text with spaces for control characters and non-characters, over which cairo would give up a
/// whole document.
std::string printable(std::string_view words);

}  // namespace mangala::exports

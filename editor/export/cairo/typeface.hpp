#pragma once

#include <cairo.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mangala::exports {

/// One weight of the shipped font. It sets text itself, because cairo gives up a whole document
/// over one character that it dislikes. Like the player, it does not kern.
class Typeface {
 public:
  struct Line {
    /// From the origin, along the baseline.
    std::vector<cairo_glyph_t> glyphs;
    double width = 0;
    /// The characters that the font lacks. Each is drawn as an empty box.
    std::vector<std::string> missing;
  };

  /// Throws Error if the font's file cannot be read.
  explicit Typeface(bool bold);

  [[nodiscard]] cairo_font_face_t* face() const { return face_.get(); }
  [[nodiscard]] Line set(std::string_view words, double size) const;

 private:
  struct Source;

  std::unique_ptr<cairo_font_face_t, decltype(&cairo_font_face_destroy)> face_;
  /// Owned by `face_`, which cairo's caches may keep for longer than this object lives.
  Source* source_ = nullptr;
};

/// The text without the control characters and non-characters that a PDF's title cannot hold.
std::string printable(std::string_view words);

}  // namespace mangala::exports

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "draw/canvas.hpp"
#include "i18n/message.hpp"

namespace mangala::exports {

enum class Format : std::uint8_t { Pdf, Svg, Png };

/// In points for a PDF or an SVG, and in pixels for a PNG.
struct Extent {
  float width = 0;
  float height = 0;
};

/// A canvas whose drawing becomes the bytes of a file.
class Surface : public view::Canvas {
 public:
  // Only a PDF has a title, bookmarks and pages.
  virtual void set_title(const std::string& title) = 0;
  virtual void bookmark_page(const std::string& name) = 0;
  virtual void end_page() = 0;

  /// For the teacher: the characters measured or drawn so far that no font has.
  [[nodiscard]] virtual std::vector<Message> notices() const = 0;
  /// Nothing may be drawn afterwards. Throws Error if any of the drawing failed.
  virtual std::string finish() = 0;
};

/// A PNG has `zoom` pixels to a unit. Throws Error if this build cannot draw, or the font cannot be
/// read.
std::unique_ptr<Surface> open_surface(Format format, Extent extent, float zoom = 1);

}  // namespace mangala::exports

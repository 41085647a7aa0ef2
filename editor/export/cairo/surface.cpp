#include "editor/export/surface.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <cstring>
#include <map>
#include <tuple>

#include "base/library_calls.hpp"
#include "base/unicode.hpp"
#include "classroom/seal.hpp"
#include "editor/export/cairo/line_setter.hpp"
#include "platform/bitmap.hpp"

namespace mangala::exports {
namespace {

using view::Color;
using view::Point;
using view::Rect;

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned length) noexcept {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t* create_target(Format format, Extent extent, float zoom, std::string& bytes) {
  if (format == Format::Pdf) {
    return cairo_pdf_surface_create_for_stream(append_bytes, &bytes, extent.width, extent.height);
  }
  if (format == Format::Svg) {
    return cairo_svg_surface_create_for_stream(append_bytes, &bytes, extent.width, extent.height);
  }
  return cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(extent.width * zoom),
                                    static_cast<int>(extent.height * zoom));
}

void require_success(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) {
    throw Error(msg("export.cannot-draw").with("cause", cairo_status_to_string(status)));
  }
}

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U),
          static_cast<char>(number >> 8U), static_cast<char>(number)};
}

/// A PNG's comment is a chunk: its length, its type, a keyword, the words and a checksum.
void seal_png(std::string& bytes) {
  const std::string type = "tEXt";
  const std::string keyword = std::string("Comment") + '\0';
  const std::string ending = big_endian(0) + "IEND";
  add_seal(bytes, ending, big_endian(keyword.size() + seal_size) + type + keyword, "");
  const std::size_t end = bytes.rfind(ending);
  const std::size_t summed = type.size() + keyword.size() + seal_size;
  bytes.insert(end, big_endian(crc32_of(bytes.substr(end - summed, summed))));
}

void seal_drawing(std::string& bytes, Format format) {
  if (format == Format::Pdf) {
    add_seal(bytes, "startxref", "% ", "\n");
  } else if (format == Format::Svg) {
    add_seal(bytes, "</svg>", "<!-- ", " -->\n");
  } else {
    seal_png(bytes);
  }
}

double intensity(std::uint8_t channel) {
  return channel / 255.0;
}

void add_stop(cairo_pattern_t* pattern, double offset, Color color) {
  cairo_pattern_add_color_stop_rgba(pattern, offset, intensity(color.red), intensity(color.green),
                                    intensity(color.blue), intensity(color.alpha));
}

using OwnedSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// A photograph goes into a PDF as the JPEG that it is, which is a tenth of the size.
void attach_jpeg(cairo_surface_t* pixels, const Image& image) {
  auto file = std::make_unique<std::string>(image.bytes());
  const auto discard = [](void* owned) {
    delete static_cast<std::string*>(owned);
  };
  require_success(cairo_surface_set_mime_data(pixels, CAIRO_MIME_TYPE_JPEG,
                                              reinterpret_cast<const unsigned char*>(file->data()),
                                              file->size(), discard, file.get()));
  std::ignore = file.release();
}

OwnedSurface pixels_of(const Image& image) {
  const Bitmap bitmap = bitmap_of(image);
  OwnedSurface pixels(cairo_image_surface_create(CAIRO_FORMAT_RGB24, bitmap.width, bitmap.height),
                      cairo_surface_destroy);
  require_success(cairo_surface_status(pixels.get()));
  std::memcpy(cairo_image_surface_get_data(pixels.get()), bitmap.pixels.data(),
              bitmap.pixels.size() * sizeof(bitmap.pixels.front()));
  cairo_surface_mark_dirty(pixels.get());
  const bool is_sound = bitmap.width == image.width() && bitmap.height == image.height();
  if (image.is_jpeg() && is_sound) {
    attach_jpeg(pixels.get(), image);
  }
  return pixels;
}

class CairoSurface final : public Surface {
 public:
  CairoSurface(Format format, Extent extent, float zoom)
      : format_(format),
        target_(create_target(format, extent, zoom, bytes_), cairo_surface_destroy),
        context_(cairo_create(target_.get()), cairo_destroy) {
    require_success(cairo_status(pen()));
    cairo_set_line_cap(pen(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen(), CAIRO_LINE_JOIN_ROUND);
    cairo_scale(pen(), zoom, zoom);
  }

  void fill_box(Rect box, float corner_radius, Color color) override {
    trace_box(box, corner_radius);
    use(color);
    cairo_fill(pen());
  }

  void gradient_box(Rect box, float corner_radius, const view::Gradient& gradient) override {
    if (box.empty()) {
      return;
    }
    trace_box(box, corner_radius);
    cairo_pattern_t* const pattern = gradient.shape == view::Gradient::Shape::Vertical
                                         ? cairo_pattern_create_linear(0, -1, 0, 1)
                                         : cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    add_stop(pattern, 0, gradient.from);
    add_stop(pattern, 1, gradient.to);
    cairo_save(pen());
    cairo_translate(pen(), box.centre().x, box.centre().y);
    cairo_scale(pen(), box.width / 2, box.height / 2);
    cairo_set_source(pen(), pattern);
    cairo_fill(pen());
    cairo_restore(pen());
    cairo_pattern_destroy(pattern);
  }

  void stroke_box(Rect box, float corner_radius, float line_width, Color color) override {
    trace_box(box, corner_radius);
    stroke(line_width, color);
  }

  void polygon(std::span<const Point> corners, Color color) override {
    trace_points(corners);
    use(color);
    cairo_fill(pen());
  }

  void polyline(std::span<const Point> points, float line_width, Color color) override {
    trace_points(points);
    stroke(line_width, color);
  }

  void text(Point baseline, std::string_view words, view::Font font, Color color) override {
    use(color);
    setter_.draw(pen(), baseline, words, font);
  }

  float measure(std::string_view words, view::Font font) override {
    return setter_.width_of(words, font);
  }

  void image(Rect box, const Image& image) override {
    if (box.empty() || image.empty()) {
      return;
    }
    if (!images_.contains(image.fingerprint())) {
      images_.emplace(image.fingerprint(), pixels_of(image));
    }
    cairo_surface_t* const pixels = images_.at(image.fingerprint()).get();
    cairo_save(pen());
    trace_box(box, 0);
    cairo_translate(pen(), box.x, box.y);
    cairo_scale(pen(), double{box.width} / cairo_image_surface_get_width(pixels),
                double{box.height} / cairo_image_surface_get_height(pixels));
    cairo_set_source_surface(pen(), pixels, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(pen()), CAIRO_EXTEND_PAD);
    cairo_fill(pen());
    cairo_restore(pen());
  }

  void push_clip(Rect box) override {
    cairo_save(pen());
    trace_box(box, 0);
    cairo_clip(pen());
  }

  void pop_clip() override { cairo_restore(pen()); }

  void set_title(const std::string& title) override {
    if (format_ == Format::Pdf) {
      cairo_pdf_surface_set_metadata(target_.get(), CAIRO_PDF_METADATA_TITLE,
                                     printable(title).c_str());
    }
  }

  void bookmark_page(const std::string& name) override {
    if (format_ == Format::Pdf) {
      const std::string link = "page=" + std::to_string(page_);
      cairo_pdf_surface_add_outline(target_.get(), CAIRO_PDF_OUTLINE_ROOT, printable(name).c_str(),
                                    link.c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN);
    }
  }

  void end_page() override {
    cairo_show_page(pen());
    ++page_;
  }

  [[nodiscard]] std::vector<Message> notices() const override {
    if (setter_.missing().empty()) {
      return {};
    }
    std::string characters;
    for (const std::string& character : setter_.missing()) {
      characters += " " + character;
    }
    return {
        msg("export.missing-characters").with("characters", shortened(trimmed(characters), 80))};
  }

  std::string finish() override {
    require_success(cairo_status(pen()));
    if (format_ == Format::Png) {
      require_success(cairo_surface_write_to_png_stream(target_.get(), append_bytes, &bytes_));
    }
    cairo_surface_finish(target_.get());
    require_success(cairo_surface_status(target_.get()));
    seal_drawing(bytes_, format_);
    return std::move(bytes_);
  }

 private:
  [[nodiscard]] cairo_t* pen() const { return context_.get(); }

  void use(Color color) {
    cairo_set_source_rgba(pen(), intensity(color.red), intensity(color.green),
                          intensity(color.blue), intensity(color.alpha));
  }

  void stroke(float line_width, Color color) {
    use(color);
    cairo_set_line_width(pen(), line_width);
    cairo_stroke(pen());
  }

  void trace_points(std::span<const Point> points) {
    for (const Point point : points) {
      cairo_line_to(pen(), point.x, point.y);
    }
  }

  void trace_box(Rect box, float corner_radius) {
    const float radius = std::min({corner_radius, box.width / 2, box.height / 2});
    if (radius <= 0) {
      cairo_rectangle(pen(), box.x, box.y, box.width, box.height);
      return;
    }
    constexpr double quarter = view::pi / 2;
    const Rect centres = box.inset(radius);
    cairo_arc(pen(), centres.right(), centres.bottom(), radius, 0, quarter);
    cairo_arc(pen(), centres.x, centres.bottom(), radius, quarter, 2 * quarter);
    cairo_arc(pen(), centres.x, centres.y, radius, 2 * quarter, 3 * quarter);
    cairo_arc(pen(), centres.right(), centres.y, radius, 3 * quarter, 4 * quarter);
    cairo_close_path(pen());
  }

  Format format_;
  LineSetter setter_;
  /// Outlives the target, which writes to it even when it is destroyed unfinished.
  std::string bytes_;
  /// By fingerprint. A PDF holds each once, however many pupils' sheets show it.
  std::map<std::string, OwnedSurface> images_;
  OwnedSurface target_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
  int page_ = 1;
};

}  // namespace

std::unique_ptr<Surface> open_surface(Format format, Extent extent, float zoom) {
  return std::make_unique<CairoSurface>(format, extent, zoom);
}

}  // namespace mangala::exports

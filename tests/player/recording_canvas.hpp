#pragma once

#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace mangala::test {

/// Draws nothing, but remembers the text. Its letters are about as wide as Andika's.
class RecordingCanvas final : public view::Canvas {
 public:
  struct Line {
    std::string words;
    float size = 0;
    /// Of capitals and digits.
    view::Rect ink;
    /// The part of `ink` that the clips let through.
    view::Rect visible;
    /// How many of the solid shapes lie under it.
    std::size_t solids_before = 0;
    view::Font font;
  };

  void fill_box(view::Rect box, float corner_radius, view::Color color) override;
  void gradient_box(view::Rect box, float corner_radius, const view::Gradient& gradient) override;
  void stroke_box(view::Rect box, float corner_radius, float line_width,
                  view::Color color) override;
  void polygon(std::span<const view::Point> corners, view::Color color) override;
  void polyline(std::span<const view::Point> points, float line_width, view::Color color) override;
  void text(view::Point baseline, std::string_view words, view::Font font,
            view::Color color) override;
  float measure(std::string_view words, view::Font font) override;
  void image(view::Rect box, const Image& image) override;
  void push_clip(view::Rect box) override { clips_.push_back(clipped(box)); }
  void pop_clip() override { clips_.pop_back(); }

  void begin_frame();
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] const std::vector<view::Rect>& images() const { return images_; }
  /// The last line with just these words; its size is 0 if there is none.
  [[nodiscard]] Line line_of(const std::string& words) const;
  /// Text that is untranslated, cut off at the side, outside the window, or under other text or a
  /// solid shape; and anything drawn at an undefined place.
  [[nodiscard]] std::string faults(view::Rect window) const;

 private:
  [[nodiscard]] view::Rect clipped(view::Rect box) const;
  [[nodiscard]] bool is_covered(std::size_t line) const;

  std::vector<Line> lines_;
  std::vector<view::Rect> images_;
  std::vector<view::Rect> solids_;
  std::vector<view::Rect> clips_;
  bool drew_nonsense_ = false;
};

}  // namespace mangala::test

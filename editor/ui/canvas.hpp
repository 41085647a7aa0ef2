#pragma once

#include "base/library_calls.hpp"
#include "draw/canvas.hpp"
#include "editor/ui/style.hpp"

namespace mangala::editor {

/// The graphics card's copies of images. A window puts its own in ImGui's `UserData`.
class Textures {
 public:
  virtual ~Textures() = default;
  /// Scaled to this size, and good for this frame.
  virtual ImTextureID texture_of(const Image& image, PixelSize size) = 0;
};

/// The player's canvas on an ImGui draw list.
class DrawListCanvas final : public view::Canvas {
 public:
  DrawListCanvas(ImDrawList& list, const Fonts& fonts) : list_(list), fonts_(fonts) {}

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
  void push_clip(view::Rect box) override;
  void pop_clip() override;

 private:
  [[nodiscard]] bool is_full() const;

  ImDrawList& list_;
  const Fonts& fonts_;
};

}  // namespace mangala::editor

#include "tests/player/recording_canvas.hpp"

#include "i18n/message.hpp"

namespace mangala::test {

using namespace view;

namespace {

/// It runs for every pair of shapes on a screen, in a program that is not optimised.
bool meet(const Rect& one, const Rect& other) {
  constexpr float slack = 1;
  return one.y + slack < other.y + other.height && other.y + slack < one.y + one.height &&
         one.x + slack < other.x + other.width && other.x + slack < one.x + one.width &&
         other.height > slack && other.width > slack;
}

}  // namespace

Rect RecordingCanvas::clipped(Rect box) const {
  return clips_.empty() ? box : box.overlap(clips_.back());
}

void RecordingCanvas::fill_box(Rect box, float corner_radius, Color color) {
  stroke_box(box, corner_radius, 0, color);
  // Nothing smaller than a badge can hide a letter, and a board has hundreds of such shapes.
  if (color.alpha == 255 && box.width > 12) {
    solids_.push_back(clipped(box.inset(0.2F * corner_radius)));
  }
}

void RecordingCanvas::gradient_box(Rect box, float corner_radius, const Gradient& gradient) {
  fill_box(box, corner_radius, gradient.from);
}

void RecordingCanvas::stroke_box(Rect box, float /*corner_radius*/, float /*line_width*/,
                                 Color /*color*/) {
  drew_nonsense_ = drew_nonsense_ || !std::isfinite(box.x + box.y + box.width + box.height);
}

void RecordingCanvas::polygon(std::span<const Point> corners, Color /*color*/) {
  for (const Point corner : corners) {
    drew_nonsense_ = drew_nonsense_ || !std::isfinite(corner.x + corner.y);
  }
}

void RecordingCanvas::polyline(std::span<const Point> points, float /*line_width*/, Color color) {
  polygon(points, color);
}

void RecordingCanvas::text(Point baseline, std::string_view words, Font font, Color color) {
  const float height = 0.71F * font.size;
  const Rect ink{baseline.x, baseline.y - height, measure(words, font), height};
  stroke_box(ink, 0, 0, color);
  lines_.push_back({std::string(words), font.size, ink, clipped(ink), solids_.size(), font});
}

float RecordingCanvas::measure(std::string_view words, Font font) {
  int letters = 0;
  for (const char byte : words) {
    letters += (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U ? 0 : 1;
  }
  return static_cast<float>(letters) * font.size * (font.bold ? 0.52F : 0.48F);
}

void RecordingCanvas::image(Rect box, const Image& /*image*/) {
  fill_box(box, 0, {});
  images_.push_back(box);
}

void RecordingCanvas::begin_frame() {
  images_.clear();
  lines_.clear();
  solids_.clear();
}

RecordingCanvas::Line RecordingCanvas::line_of(const std::string& words) const {
  const auto found = std::find_if(lines_.rbegin(), lines_.rend(),
                                  [&](const Line& line) { return line.words == words; });
  return found == lines_.rend() ? Line() : *found;
}

bool RecordingCanvas::is_covered(std::size_t line) const {
  const Rect visible = lines_[line].visible;
  const std::span later_solids = std::span(solids_).subspan(lines_[line].solids_before);
  const std::span later_lines = std::span(lines_).subspan(line + 1);
  return std::any_of(later_solids.begin(), later_solids.end(),
                     [&](const Rect& solid) { return meet(visible, solid); }) ||
         std::any_of(later_lines.begin(), later_lines.end(),
                     [&](const Line& other) { return meet(visible, other.visible); });
}

std::string RecordingCanvas::faults(Rect window) const {
  std::string found = drew_nonsense_ || !clips_.empty() ? "bad drawing\n" : "";
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Line& line = lines_[index];
    const Rect inside = line.visible.overlap(window);
    if (line.words.find(missing_translation_mark) != std::string::npos) {
      found += "untranslated: " + line.words + "\n";
    } else if (line.visible.empty()) {
      continue;
    } else if (inside.width < line.ink.width - 1 || inside.height < line.visible.height - 1) {
      found += "clipped: " + line.words + "\n";
    } else if (is_covered(index)) {
      found += "covered: " + line.words + "\n";
    }
  }
  return found;
}

}  // namespace mangala::test

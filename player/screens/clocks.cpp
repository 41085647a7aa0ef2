#include "screens/clocks.hpp"

#include <algorithm>

namespace mangala::view {

Message minutes_and_seconds(ClockTime left) {
  const auto seconds =
      std::chrono::ceil<std::chrono::seconds>(std::max(left, ClockTime::zero())).count();
  return Message::literal(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                          std::to_string(seconds % 60));
}

std::optional<ClockTime> time_to_move(const Match& match, Side side,
                                      std::optional<ClockTime> running) {
  if (match.to_move() != side || !match.timed()) {
    return match.clock_left(side);
  }
  return std::min(match.clock_left(side).value_or(longest_clock),
                  match.move_time_left().value_or(longest_clock)) -
         running.value_or(ClockTime::zero());
}

std::optional<double> until_figures_change(std::optional<ClockTime> left) {
  const ClockTime time = left.value_or(ClockTime::zero());
  const std::chrono::duration<double> part = time % std::chrono::seconds(1) + ClockTime(10);
  return time > ClockTime::zero() ? std::optional(part.count()) : std::nullopt;
}

void draw_clocks(Ui& ui, Rect& area, const std::vector<ClockFace>& faces, float least_height) {
  if (faces.empty()) {
    return;
  }
  // Room for any time, so that the board keeps its place as the clocks run.
  const float time_width = ui.text_width(Message::literal("00:00"), TextKind::Bold);
  float name_width = 0;
  for (const ClockFace& face : faces) {
    name_width = std::max(name_width, ui.text_width(face.name, TextKind::Small) + ui.px(8));
  }
  const auto count = static_cast<float>(faces.size());
  const float wanted = count * (name_width + time_width + ui.px(32));
  const bool stacked = wanted > area.width;
  const float name_height = stacked ? ui.line_height(TextKind::Small) : 0;
  const float height = name_height + ui.line_height(TextKind::Bold) + ui.px(6);
  Rect row = area.cut_top(std::max(least_height, height + ui.px(6))).no_wider_than(wanted);
  row = Rect::around(row.centre(), row.width, height);
  const float width = row.width / count;
  for (const ClockFace& face : faces) {
    Rect box = row.cut_left(width).inset(ui.px(3), 0);
    const Theme& theme = ui.theme();
    ui.canvas().fill_box(box, ui.px(16), face.runs ? theme.accent : theme.accent_wash);
    const Color ink = face.runs ? theme.on_accent : theme.ink;
    box = box.inset(ui.px(stacked ? 2 : 12), ui.px(3));
    ui.line(stacked ? box.cut_top(name_height) : box.cut_left(name_width),
            {face.id + ".name", face.name, TextKind::Small, ink, Align::Centre});
    ui.line(box, {face.id, minutes_and_seconds(face.left), TextKind::Bold, ink, Align::Centre});
  }
}

}  // namespace mangala::view

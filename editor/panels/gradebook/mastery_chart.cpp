#include "editor/panels/gradebook/mastery_chart.hpp"

#include <algorithm>
#include <array>

#include "classroom/term/day.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {
namespace {

using view::Point;
using view::Rect;

constexpr std::int64_t chart_week = std::int64_t{7} * 24 * 3600 * 1000;
/// A point with fewer answers behind it is drawn hollow.
constexpr int few_answers = 10;

/// Each rule has a shape as well as a colour. The colours are Okabe and Ito's.
struct RuleLook {
  view::Color color;
  int corners = 0;
  /// Of the first corner, in turns.
  float angle = 0;
};

const RuleLook& look_of_rule(Topic topic) {
  static constexpr std::array<RuleLook, 8> looks{{{view::rgb(0x56B4E9), 12, 0},
                                                  {view::rgb(0xE69F00), 4, 0.125F},
                                                  {view::rgb(0x009E73), 3, 0.75F},
                                                  {view::rgb(0xD55E00), 3, 0},
                                                  {view::rgb(0xCC79A7), 4, 0},
                                                  {view::rgb(0x0072B2), 5, 0.75F},
                                                  {view::rgb(0xF0E442), 3, 0.25F},
                                                  {palette::soft, 3, 0.5F}}};
  static_assert(looks.size() == static_cast<std::size_t>(Topic::Other) + 1);
  return looks.at(static_cast<std::size_t>(topic));
}

void draw_rule_shape(view::Canvas& canvas, Topic topic, Point centre, float radius,
                     view::Color color) {
  const RuleLook& look = look_of_rule(topic);
  const auto count = static_cast<float>(look.corners);
  std::vector<Point> corners;
  for (int corner = 0; corner < look.corners; ++corner) {
    const float turns = look.angle + static_cast<float>(corner) / count;
    corners.push_back(centre + view::at_angle(turns * 2 * view::pi) * radius * (0.75F + 2 / count));
  }
  canvas.polygon(corners, color);
}

void draw_dashes(view::Canvas& canvas, Point from, Point to, float width, view::Color color) {
  const float length = (to - from).length();
  const int dashes = static_cast<int>(length / (5 * width)) + 1;
  for (int dash = 0; dash < dashes; ++dash) {
    const auto part = [&](float along) {
      return view::between(from, to,
                           (static_cast<float>(dash) + along) / static_cast<float>(dashes));
    };
    canvas.line(part(0.3F), part(0.7F), width, color);
  }
}

/// A week starts at midnight in Greenwich, where its noon is on the same day almost everywhere.
Message describe_week(std::int64_t start) {
  return describe_day(start + chart_week / 14);
}

Message describe_mastery(Topic topic, const MasteryPoint& point) {
  return phrase("mastery.point")
      .with("rule", topic_name(topic))
      .with("day", describe_week(point.time))
      .with("percent", point.totals.percent())
      .with("right", point.totals.first_time)
      .with("answers", point.totals.tried);
}

class MasteryChart {
 public:
  /// There must be a point, and no rule without one.
  MasteryChart(Ui& ui, const Term& term, std::optional<ChartFocus> focus, Rect area)
      : ui_(ui), mastery_(term.mastery), focus_(focus), plot_(area) {
    float names_width = 0;
    for (const auto& [topic, points] : mastery_) {
      first_ = std::min(first_, points.front().time);
      last_ = std::max(last_, points.back().time);
      names_width = std::max(names_width, Ui::width_of(ui.say(topic_name(topic)), ui.fonts.small));
    }
    plot_.cut_top(ui.px(9));
    plot_.cut_bottom(ui.px(24));
    plot_.cut_left(ui.px(38));
    names_ = plot_.cut_right(std::min(names_width + ui.px(34), area.width * 0.45F));
    names_.cut_left(ui.px(14));
    place_names();
  }

  void draw() {
    draw_percents();
    draw_weeks();
    for (const bool in_front : {false, true}) {
      for (const auto& [topic, points] : mastery_) {
        if (stands_out(topic) == in_front) {
          draw_line(topic, points);
          draw_name(topic, points.back());
        }
      }
    }
  }

  /// A name stands for its rule's latest week.
  [[nodiscard]] std::optional<ChartFocus> focus_at(Point pointer) const {
    std::optional<ChartFocus> nearest;
    float least = ui_.px(16);
    for (const auto& [topic, points] : mastery_) {
      if (name_boxes_.at(topic).contains(pointer)) {
        return ChartFocus{topic, points.back().time};
      }
      for (const MasteryPoint& point : points) {
        // Of points that hide one another, the one in front is meant.
        const float distance = (spot_of(point) - pointer).length() - (stands_out(topic) ? 3.F : 0);
        if (distance <= least) {
          least = distance;
          nearest = {topic, point.time};
        }
      }
    }
    return nearest;
  }

 private:
  [[nodiscard]] bool stands_out(Topic topic) const { return !focus_ || focus_->topic == topic; }

  [[nodiscard]] view::Color color_of_line(Topic topic) const {
    return view::mix(palette::panel, look_of_rule(topic).color, stands_out(topic) ? 1 : 0.3F);
  }

  [[nodiscard]] float x_of(std::int64_t time) const {
    const Rect span = plot_.inset(ui_.px(12), 0);
    return first_ == last_ ? span.centre().x
                           : span.x + span.width * static_cast<float>(time - first_) /
                                          static_cast<float>(last_ - first_);
  }

  [[nodiscard]] float y_of(int percent) const {
    return plot_.bottom() - plot_.height * static_cast<float>(percent) / 100;
  }

  [[nodiscard]] Point spot_of(const MasteryPoint& point) const {
    return {x_of(point.time), y_of(point.totals.percent())};
  }

  /// Each is as near to the end of its line as the others let it be.
  void place_names() {
    std::multimap<float, Topic> by_height;
    for (const auto& [topic, points] : mastery_) {
      by_height.emplace(spot_of(points.back()).y, topic);
    }
    const float line = ui_.px(20);
    float free = names_.y - line / 2;
    auto to_come = static_cast<float>(by_height.size());
    for (const auto& [y, topic] : by_height) {
      const float lowest = names_.bottom() + line / 2 - line * to_come--;
      const float top = std::max(free, std::min(y - line / 2, lowest));
      name_boxes_[topic] = {names_.x, top, names_.width, line};
      free = top + line;
    }
  }

  void draw_percents() {
    for (int percent = 0; percent <= 100; percent += plot_.height < ui_.px(110) ? 50 : 25) {
      const float y = std::round(y_of(percent));
      canvas_.fill_box({plot_.x, y, plot_.width, 1}, 0,
                       percent == 0 ? palette::soft : palette::button);
      const std::string words = ui_.say(msg("report.percent").with("percent", percent));
      const float width = Ui::width_of(words, ui_.fonts.small);
      Ui::write({plot_.x - ui_.px(4) - width, y, width, 0}, words, ui_.fonts.small, palette::soft);
    }
  }

  void draw_weeks() {
    const float spacing = ui_.px(58);
    const float week_width = x_of(first_ + chart_week) - x_of(first_);
    const auto stride = static_cast<std::int64_t>(spacing / std::max(week_width, 0.01F)) + 1;
    for (std::int64_t time = first_; time <= last_; time += stride * chart_week) {
      const float x = std::round(x_of(time));
      const std::string day = ui_.say(describe_week(time));
      const Rect box{x - spacing / 2, plot_.bottom() + ui_.px(5), spacing, ui_.px(18)};
      canvas_.fill_box({x, plot_.bottom(), 1, ui_.px(5)}, 0, palette::soft);
      write_centred(box, day, ui_.fonts.small, palette::soft);
      ui_.record("mastery.day", "label", day, box);
    }
  }

  void draw_line(Topic topic, const std::vector<MasteryPoint>& points) {
    const view::Color color = color_of_line(topic);
    for (std::size_t index = 1; index < points.size(); ++index) {
      const Point from = spot_of(points[index - 1]);
      const Point to = spot_of(points[index]);
      if (points[index].time - points[index - 1].time > chart_week * 3 / 2) {
        draw_dashes(canvas_, from, to, 1.5F * ui_.scale, color);
      } else {
        canvas_.line(from, to, 2 * ui_.scale, color);
      }
    }
    const float room = first_ == last_ ? plot_.width : x_of(first_ + chart_week) - x_of(first_);
    const float radius = std::clamp(room / 3, 2.5F * ui_.scale, 4 * ui_.scale);
    for (std::size_t index = 0; index < points.size(); ++index) {
      const MasteryPoint& point = points[index];
      const Point spot = spot_of(point);
      draw_rule_shape(canvas_, topic, spot, radius, color);
      if (point.totals.tried < few_answers) {
        draw_rule_shape(canvas_, topic, spot, radius / 2, palette::panel);
      }
      if (focus_ == ChartFocus{topic, point.time}) {
        canvas_.stroke_circle(spot, ui_.px(9), 1.5F * ui_.scale, palette::text);
      }
      ui_.record("mastery." + topic_names.of(topic) + "." + std::to_string(ordinal(index)), "point",
                 ui_.say(describe_mastery(topic, point)), Rect::around(spot, 4, 4));
    }
  }

  void draw_name(Topic topic, const MasteryPoint& last) {
    Rect box = name_boxes_.at(topic);
    const std::string name = ui_.say(topic_name(topic));
    ui_.record("mastery." + topic_names.of(topic), "item", name, box);
    const Point sample = box.cut_left(ui_.px(16)).centre() - Point{ui_.px(2), 0};
    // From further away it would look like more of the line.
    if (last.time == last_) {
      canvas_.line(spot_of(last), sample, 1, color_of_line(topic).faded(0.4F));
    }
    draw_rule_shape(canvas_, topic, sample, ui_.px(4), color_of_line(topic));
    Ui::write(box, name, ui_.fonts.small, stands_out(topic) ? palette::text : palette::soft);
  }

  Ui& ui_;
  DrawListCanvas canvas_ = ui_.canvas();
  const std::map<Topic, std::vector<MasteryPoint>>& mastery_;
  std::optional<ChartFocus> focus_;
  Rect plot_;
  Rect names_;
  std::map<Topic, Rect> name_boxes_;
  std::int64_t first_ = INT64_MAX;
  std::int64_t last_ = INT64_MIN;
};

/// Empty if the term has no such point.
Message describe_focus(const Term& term, std::optional<ChartFocus> focus) {
  for (const auto& [topic, points] : term.mastery) {
    for (const MasteryPoint& point : points) {
      if (focus == ChartFocus{topic, point.time}) {
        return describe_mastery(topic, point);
      }
    }
  }
  return {};
}

}  // namespace

void draw_mastery_chart(Ui& ui, const Term& term, std::optional<ChartFocus>& focus) {
  if (term.mastery.empty()) {
    ui.paragraph("mastery.none", phrase("mastery.none"), palette::soft);
    return;
  }
  const Message reading = describe_focus(term, focus);
  if (reading.empty()) {
    focus.reset();
  }
  const float height = std::max(ImGui::GetContentRegionAvail().y, ui.px(210));
  const bool is_clicked = ImGui::InvisibleButton("mastery", {room_left(), height});
  Rect area = last_item_box();
  const Message help = phrase("mastery.help").with("few", few_answers);
  const Rect footer = area.cut_bottom(
      ui.px(20) +
      std::max(Label(ui.say(help), ui.fonts.small, area.width, 4).extra_height(), ui.px(16)));
  MasteryChart chart(ui, term, focus, area);
  chart.draw();

  const std::string words = ui.say(focus ? reading : help);
  Label(words, ui.fonts.small, footer.width, 4).draw(footer, focus ? palette::text : palette::soft);
  ui.record("mastery.reading", "label", words, footer);
  const auto pointed = chart.focus_at({ImGui::GetMousePos().x, ImGui::GetMousePos().y});
  ui.tooltip(describe_focus(term, pointed));
  if (is_clicked) {
    focus = pointed == focus ? std::nullopt : pointed;
  }
}

}  // namespace mangala::editor

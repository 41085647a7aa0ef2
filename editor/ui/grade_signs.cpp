#include "editor/ui/grade_signs.hpp"

#include <array>

#include "classroom/report_words.hpp"
#include "draw/icons.hpp"

namespace mangala::editor {
namespace {

struct GradeLook {
  view::Color fill;
  view::Icon icon = view::Icon::None;
  const char* letter = "";
};

}  // namespace

void draw_grade(const Ui& ui, view::Rect box, Grade grade) {
  static constexpr std::array<GradeLook, 7> looks{{{palette::field},
                                                   {view::rgb(0x1E7A3C), view::Icon::Tick},
                                                   {view::rgb(0x2F6DB5), view::Icon::None, "?"},
                                                   {view::rgb(0x946A12), view::Icon::None, "~"},
                                                   {view::rgb(0xB23A1B), view::Icon::Cross},
                                                   {palette::hover, view::Icon::None, "*"},
                                                   {palette::field, view::Icon::None, "–"}}};
  const GradeLook& look = looks.at(static_cast<std::size_t>(grade));
  DrawListCanvas canvas = ui.canvas();
  canvas.fill_box(box, 0, look.fill);
  view::draw_icon(canvas, look.icon, box.centre(), ui.px(11), palette::text);
  canvas.centred_text(box.centre(), look.letter, {ui.fonts.bold.em, true}, palette::text);
}

void draw_grade_legend(const Ui& ui, const std::vector<Grade>& grades) {
  for (const Grade grade : grades) {
    draw_grade(ui, add_to_legend(ui, grade_name(grade), ui.px(19), grade == grades.front()), grade);
  }
}

view::Rect add_to_legend(const Ui& ui, const Message& words, float sample_width, bool is_first) {
  const float right = ImGui::GetCursorScreenPos().x + room_left();
  const std::string text = ui.say(words);
  const float width = sample_width + ui.px(11) + Ui::width_of(text, ui.fonts.small);
  if (!is_first && last_item_box().right() + ui.px(10) + width < right) {
    ImGui::SameLine();
  }
  ImGui::Dummy({width, ui.px(19)});
  view::Rect box = last_item_box();
  const view::Rect sample = box.cut_left(sample_width);
  box.cut_left(ui.px(5));
  Ui::write(box, text, ui.fonts.small, palette::soft);
  return sample;
}

}  // namespace mangala::editor

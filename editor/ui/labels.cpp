#include <algorithm>
#include <cfloat>
#include <utility>

#include "base/unicode.hpp"
#include "draw/icons.hpp"
#include "editor/ui/widgets.hpp"
#include "platform/fonts.hpp"

// The widgets that only show something: words and signs.

namespace mangala::editor {

using view::Point;
using view::Rect;

Sign sign_of(std::optional<Severity> worst) {
  if (!worst) {
    return Sign::Good;
  }
  return worst == Severity::Error ? Sign::Error : Sign::Warning;
}

view::Color color_of(Sign sign) {
  switch (sign) {
    case Sign::Good:
      return palette::good;
    case Sign::Warning:
      return palette::warning;
    case Sign::Error:
      return palette::error;
    default:
      return palette::soft;
  }
}

Label::Label(std::string_view words, const Face& face, float width, std::size_t most_lines)
    : face_(face) {
  std::string rest(words.substr(0, words.find('\n')));
  while (lines_.size() + 1 < most_lines && Ui::width_of(rest, face) > width + 1) {
    const char* const start = rest.c_str();
    const char* const end = face.font->CalcWordWrapPositionA(1, start, start + rest.size(), width);
    lines_.emplace_back(trimmed({start, end}));
    rest = std::string(trimmed(end));
  }
  lines_.push_back(std::move(rest));
}

float Label::width() const {
  float widest = 0;
  for (const std::string& line : lines_) {
    widest = std::max(widest, Ui::width_of(line, face_));
  }
  return widest;
}

float Label::extra_height() const {
  return static_cast<float>(lines_.size() - 1) * face_.font->FontSize;
}

void Label::draw(Rect box, view::Color color) const {
  box.height -= extra_height();
  for (const std::string& line : lines_) {
    Ui::write(box, line, face_, color);
    box.y += face_.font->FontSize;
  }
}

Passage::Passage(const Styled& text, const Fonts& fonts, const Face& face, float width)
    : fonts_(fonts), face_(face) {
  DrawListCanvas ruler(*ImGui::GetWindowDrawList(), fonts);
  lines_ = view::wrap(ruler, text, {face.em, face.bold}, width);
}

float Passage::height() const {
  return static_cast<float>(lines_.size()) * face_.font->FontSize;
}

void Passage::draw(ImDrawList& list, Rect box, view::Color color) const {
  DrawListCanvas canvas(list, fonts_);
  for (const view::Line& line : lines_) {
    const float left = line.is_right_to_left ? box.right() - line.width(canvas) : box.x;
    line.draw(canvas, {left, box.cut_top(face_.font->FontSize).y + face_.baseline}, color);
  }
}

float Ui::width_of(const std::string& words, const Face& face) {
  return std::ceil(
      face.font->CalcTextSizeA(face.font->FontSize, FLT_MAX, 0, in_drawing_order(words).c_str()).x);
}

void Ui::write(Rect box, const std::string& words, const Face& face, view::Color color) {
  std::string line = words.substr(0, words.find('\n'));
  if (width_of(line, face) > box.width + 1) {
    const char* end = nullptr;
    const float room = std::max(box.width - width_of("…", face), 1.F);
    face.font->CalcTextSizeA(face.font->FontSize, room, 0, line.c_str(), nullptr, &end);
    line = std::string(trimmed(std::string_view(line.c_str(), end))) + "…";
  }
  face.letters->note(line);
  const ImVec2 corner(std::round(box.x), std::round(box.centre().y - face.font->FontSize / 2));
  ImGui::GetWindowDrawList()->AddText(face.font, face.font->FontSize, corner,
                                      ImGui::GetColorU32(packed(color)),
                                      in_drawing_order(line).c_str());
}

void Ui::draw_sign(Sign sign, Point centre) const {
  DrawListCanvas surface = canvas();
  if (sign == Sign::Good || sign == Sign::Error) {
    const view::Icon icon = sign == Sign::Good ? view::Icon::Tick : view::Icon::Cross;
    view::draw_icon(surface, icon, centre, px(13), color_of(sign));
  } else if (sign != Sign::None) {
    surface.centred_text(centre, sign == Sign::Warning ? "!" : "…", {fonts.bold.em, true},
                         color_of(sign));
  }
}

void Ui::draw_chevron(Point centre, bool down) const {
  const Point along = down ? Point{px(4), 0} : Point{0, px(4)};
  const Point tip = down ? Point{0, px(2)} : Point{px(2), 0};
  const Point points[] = {centre - along - tip, centre + tip, centre + along - tip};
  canvas().polyline(points, 1.5F * scale, palette::soft);
}

void Ui::heading(const Message& words) const {
  const Label label(say(words), fonts.small_bold, room_left());
  ImGui::Dummy({room_left(), fonts.body.font->FontSize + label.extra_height()});
  label.draw(last_item_box(), palette::soft);
}

void Ui::caption(const Message& words, float reserved) const {
  const float width = std::max(room_left() - reserved, 1.F);
  const Label label(say(words), fonts.small, width);
  ImGui::Dummy({width, fonts.small.font->FontSize - px(1) + label.extra_height()});
  label.draw(last_item_box().moved({0, px(2)}), palette::soft);
}

void Ui::paragraph(const std::string& id, const Message& words, view::Color color,
                   const Face* face) {
  const Styled styled = words.styled_in(language);
  std::string text = styled.words;
  if (text.empty()) {
    return;
  }
  // ImGui knows no styles, and writes every script from left to right.
  if (!styled.styles.empty() || in_drawing_order(text) != text) {
    const Passage passage(styled, fonts, face == nullptr ? fonts.body : *face, room_left());
    ImGui::Dummy({room_left(), passage.height()});
    passage.draw(*ImGui::GetWindowDrawList(), last_item_box(), color);
    record(id, "label", std::move(text), last_item_box());
    return;
  }
  ImGui::PushFont((face == nullptr ? fonts.body : *face).font);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
  record(id, "label", std::move(text), last_item_box());
}

void Ui::signed_paragraph(const std::string& id, Sign sign, const Message& words,
                          const Face* face) {
  ImGui::Dummy({px(14), (face == nullptr ? fonts.body : *face).font->FontSize});
  draw_sign(sign, last_item_box().centre());
  ImGui::SameLine();
  paragraph(id, words, color_of(sign), face);
}

void Ui::tooltip(const Message& words) const {
  if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyMouseDown()) {
    return;
  }
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(360));
  ImGui::TextUnformatted(say(words).c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

}  // namespace mangala::editor

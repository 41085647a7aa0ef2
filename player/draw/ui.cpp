#include "draw/ui.hpp"

#include "base/letters.hpp"
#include "draw/head_count.hpp"
#include "pack/model.hpp"

namespace mangala::view {
namespace {

constexpr float finger_pixels = 44;
constexpr float smallest_scale = 0.8F;
constexpr float smallest_text_scale = 0.85F;
constexpr float smallest_font = 13;

float scale_for(Rect window) {
  const float design_width = window.width < window.height ? 560 : 1120;
  return std::max(smallest_scale, std::min(window.width / design_width, window.height / 800));
}

struct ButtonColors {
  Color fill;
  Color edge;
  Color ink;
};

ButtonColors colors_of(ButtonKind kind, const Theme& theme) {
  switch (kind) {
    case ButtonKind::Normal:
      break;
    case ButtonKind::Primary:
    case ButtonKind::Filled:
      return {theme.accent, theme.accent, theme.on_accent};
    case ButtonKind::Quiet:
      return {theme.page, theme.page, theme.soft_ink};
    case ButtonKind::Chosen:
      return {theme.accent_wash, theme.accent, theme.accent};
    case ButtonKind::Right:
      return {theme.right_wash, theme.right, theme.right};
    case ButtonKind::Wrong:
      return {theme.wrong_wash, theme.wrong, theme.wrong};
  }
  return {theme.card, theme.outline, theme.ink};
}

bool shows_a_state(ButtonKind kind) {
  return kind == ButtonKind::Chosen || kind == ButtonKind::Right || kind == ButtonKind::Wrong;
}

/// A state is never shown by colour alone.
Icon icon_of(const Button& button) {
  if (button.icon != Icon::None) {
    return button.icon;
  }
  if (button.kind == ButtonKind::Chosen || button.kind == ButtonKind::Right) {
    return Icon::Tick;
  }
  return button.kind == ButtonKind::Wrong ? Icon::Cross : Icon::None;
}

bool is_large(TextKind kind) {
  return kind == TextKind::Headline || kind == TextKind::Title;
}

TextKind text_kind(const Button& button) {
  return button.kind == ButtonKind::Quiet ? TextKind::Body : TextKind::Bold;
}

}  // namespace

Ui::Ui(Canvas& canvas, Controls& controls, Rect window, Look look)
    : canvas_(canvas),
      controls_(controls),
      window_(window),
      clip_(window),
      look_(std::move(look)),
      scale_(scale_for(window)) {}

Ui Ui::fitted(const std::function<bool(const Ui&)>& fits) const {
  Ui ui = *this;
  while (ui.look_.text_scale > smallest_text_scale && !fits(ui)) {
    ui.look_.text_scale = std::max(smallest_text_scale, 0.92F * ui.look_.text_scale);
  }
  return ui;
}

Ui Ui::smallest() const {
  return fitted([](const Ui& /*sized*/) { return false; });
}

float Ui::target() const {
  return std::ceil(std::max({finger_pixels, px(54), line_height(TextKind::Bold) + px(16)}));
}

Font Ui::font(TextKind kind) const {
  const auto sized = [this](float wide, float small, bool bold) {
    const float size = std::round(px(phone() ? small : wide) * look_.text_scale);
    return Font{std::max(smallest_font, size), bold};
  };
  switch (kind) {
    case TextKind::Small:
    case TextKind::SmallBold:
      return sized(17.5F, 17, kind == TextKind::SmallBold);
    case TextKind::Body:
    case TextKind::Bold:
      return sized(21, 20, kind == TextKind::Bold);
    case TextKind::Headline:
      return sized(27, 22.5F, true);
    case TextKind::Title:
      break;
  }
  return sized(36, 28, true);
}

float Ui::text_height(const Message& text, TextKind kind, float width) const {
  const std::size_t lines = wrap(canvas_, text.styled_in(language()), font(kind), width).size();
  return static_cast<float>(lines) * line_height(kind);
}

float Ui::text_width(const Message& text, TextKind kind) const {
  return fit_line(canvas_, text.styled_in(language()), font(kind), window_.width).width(canvas_);
}

void Ui::draw_line(Rect box, const Line& line, Color color, Align align) {
  if (!is_visible(box)) {
    return;
  }
  float x = box.x;
  if (align != Align::Left || line.is_right_to_left) {
    x += (box.width - line.width(canvas_)) / (align == Align::Centre ? 2.F : 1.F);
  }
  line.draw(canvas_, {x, baseline_at(box.centre().y, line.font)}, color);
}

void Ui::paragraph(Rect& column, const Label& label) {
  const Styled text = label.text.styled_in(language());
  if (text.words.empty()) {
    return;
  }
  Rect used{column.x, column.y, column.width, 0};
  for (const Line& each : wrap(canvas_, text, font(label.kind), column.width)) {
    draw_line(column.cut_top(line_height(label.kind)), each, label.color.value_or(theme().ink),
              label.align);
    used.height += line_height(label.kind);
  }
  controls_.add({label.id, Role::Label, text.words, used});
}

void Ui::excerpt(Rect box, const Label& label) {
  const auto fits = [&](const Ui& ui) {
    return ui.text_height(label.text, label.kind, box.width) <=
           std::max(box.height + 1, ui.line_height(label.kind));
  };
  const Ui smaller = fitted(fits);
  const Ui& sized = fits(smaller) ? smaller : *this;
  const Styled text = label.text.styled_in(language());
  const Font face = sized.font(label.kind);
  const float pitch = sized.line_height(label.kind);
  std::vector<Line> lines = wrap(canvas_, text, face, box.width);
  const auto room = static_cast<std::size_t>(std::max(1.F, (box.height + 1) / pitch));
  if (lines.size() > room) {
    Line& last = lines[room - 1];
    last.text.append(" ");
    last.text.append(lines[room].text);
    last = fit_line(canvas_, last.text, last.font, box.width);
    lines.resize(room);
  }
  if (!lines.empty()) {
    controls_.add({label.id, Role::Label, text.words, box});
  }
  for (const Line& each : lines) {
    draw_line(box.cut_top(pitch), each, label.color.value_or(theme().ink), label.align);
  }
}

void Ui::line(Rect box, const Label& label) {
  const Styled text = label.text.styled_in(language());
  if (text.words.empty()) {
    return;
  }
  if (is_visible(box)) {
    TextKind kind = label.kind;
    const auto fits = [&](const Ui& ui) {
      constexpr float any_width = 1e6F;
      return fit_line(canvas_, text, ui.font(kind), any_width).width(canvas_) <= box.width + 1;
    };
    if (is_large(kind) && !fits(smallest())) {
      kind = TextKind::Bold;
    }
    const Font face = fitted(fits).font(kind);
    draw_line(box, fit_line(canvas_, text, face, box.width), label.color.value_or(theme().ink),
              label.align);
  }
  controls_.add({label.id, Role::Label, text.words, box});
}

void Ui::heading(Rect box, Label label) {
  const auto height = [&] {
    return text_height(label.text, label.kind, box.width);
  };
  if (is_large(label.kind) && height() > line_height(label.kind)) {
    label.kind = TextKind::Bold;
  }
  if (height() > std::max(box.height, line_height(label.kind))) {
    label.kind = font(label.kind).bold ? TextKind::SmallBold : TextKind::Small;
  }
  // Two lines set close together are better than one that is cut.
  const Font least = smallest().font(label.kind);
  const Styled text = label.text.styled_in(language());
  const std::vector<Line> halves = wrap(canvas_, text, least, box.width);
  if (halves.size() == 2 && box.height >= 1.8F * least.size && box.height < 2.7F * least.size) {
    Rect both = Rect::around(box.centre(), box.width, 2.2F * least.size);
    for (const Line& half : halves) {
      draw_line(both.cut_top(1.1F * least.size), half, label.color.value_or(theme().ink),
                label.align);
    }
    controls_.add({label.id, Role::Label, text.words, box});
    return;
  }
  const float lines = std::max(1.F, std::floor(box.height / line_height(label.kind)));
  const float used = std::min(height(), lines * line_height(label.kind));
  excerpt(Rect::around(box.centre(), box.width, used), label);
}

float Ui::icon_room(const Button& button) const {
  return icon_of(button) == Icon::None ? 0 : 1.25F * font(TextKind::Bold).size;
}

float Ui::heads_room(const Button& button) const {
  return button.heads ? head_count_aspect * target() : 0;
}

float Ui::button_width(const Button& button) const {
  if (button.icon_only) {
    return target();
  }
  const float content =
      text_width(button.text, text_kind(button)) + icon_room(button) + heads_room(button);
  return std::ceil(std::max(target(), content + (button.heads ? 1.25F : 2.F) * button_padding()));
}

float Ui::button_height(const Button& button, float width) const {
  if (button_width(button) <= width) {
    return target();
  }
  const float room = width - button_padding() - icon_room(button) - heads_room(button);
  return std::max(target(), text_height(button.text, text_kind(button), room) + px(14));
}

bool Ui::button_can_wrap(const Button& button, float width) const {
  const std::string text = button.text.in(language());
  const std::vector<std::string_view> words = split_at(text, " ");
  return std::all_of(words.begin(), words.end(), [&](std::string_view word) {
    return canvas_.measure(word, font(text_kind(button))) <=
           width - button_padding() - icon_room(button) - heads_room(button);
  });
}

Color Ui::touched(Color fill, const Button& button) const {
  if (button.action && controls_.is_pressed(button.id)) {
    return mix(fill, theme().ink, 0.16F);
  }
  return button.action && controls_.is_hovered(button.id) ? mix(fill, theme().ink, 0.06F) : fill;
}

void Ui::record(Rect box, const Button& button, float corner_radius) {
  const Message heads = button.heads ? msg("class.votes").with("votes", *button.heads) : Message();
  const Item recorded{
      button.id,     Role::Button,  Message::joined({button.text, heads}, " · ").in(language()),
      box,           button.action, button.is_default || button.kind == ButtonKind::Primary,
      button.repeats};
  item(recorded, corner_radius);
  if (button.action && !button.shortcut.empty()) {
    controls_.add_shortcut(button.shortcut, recorded);
  }
}

void Ui::button(Rect box, const Button& button) {
  const float radius = std::min(box.height, 1.35F * target()) / 2;
  ButtonColors colors = colors_of(button.kind, theme());
  if (!button.action && !shows_a_state(button.kind) && !button.heads) {
    colors = {theme().card, theme().outline.faded(0.5F), theme().soft_ink.faded(0.45F)};
  }
  canvas_.fill_box(box, radius, touched(colors.fill, button));
  if (colors.edge != colors.fill) {
    canvas_.stroke_box(box.inset(px(1)), radius - px(1), px(2), colors.edge);
  }
  record(box, button, radius);
  if (button.heads) {
    draw_head_count(canvas_, box.cut_right(heads_room(button)).centre(), target(), *button.heads,
                    theme());
  }

  Font face = font(text_kind(button));
  if (button.icon_only) {
    draw_icon(canvas_, button.icon, box.centre(), face.size, colors.ink);
    return;
  }
  const float room = box.width - button_padding() - icon_room(button);
  std::vector<Line> lines = wrap(canvas_, button.text.styled_in(language()), face, room);
  const float pitch = line_height(text_kind(button));
  if (static_cast<float>(lines.size()) * pitch > box.height) {
    face = fitted([&](const Ui& ui) {
             return ui.text_width(button.text, text_kind(button)) <= room;
           }).font(text_kind(button));
    lines = {fit_line(canvas_, button.text.styled_in(language()), face, room)};
  }
  float widest = 0;
  for (const Line& each : lines) {
    widest = std::max(widest, each.width(canvas_));
  }
  Rect content = Rect::around(box.centre(), widest + icon_room(button),
                              static_cast<float>(lines.size()) * pitch);
  const Rect icon = content.cut_left(icon_room(button));
  draw_icon(canvas_, icon_of(button), {icon.x + 0.4F * face.size, box.centre().y},
            0.85F * face.size, colors.ink);
  for (const Line& each : lines) {
    draw_line(content.cut_top(pitch), each, colors.ink, Align::Centre);
  }
}

void Ui::picture(Rect box, const Illustration& picture) {
  canvas_.image(box, picture.image);
  canvas_.stroke_box(box, 0, px(1.5F), theme().outline);
  const float radius = px(13);
  if (std::min(box.width, box.height) > 4 * radius) {
    const Point corner{box.right() - 1.3F * radius, box.bottom() - 1.3F * radius};
    canvas_.fill_circle(corner, radius, theme().card.faded(0.9F));
    draw_icon(canvas_, Icon::Lens, corner, 1.2F * radius, theme().ink);
  }
  const Message words = Message::joined({described(picture), msg("picture.enlarge")}, " · ");
  item({"picture", Role::Button, words.in(language()),
        Rect::around(box.centre(), std::max(box.width, finger_pixels),
                     std::max(box.height, finger_pixels)),
        [enlarge = look_.enlarge, picture] {
          enlarge(picture);
        }},
       0);
}

void Ui::card(Rect box) {
  canvas_.fill_box(box, px(24), theme().card);
  canvas_.stroke_box(box.inset(px(1)), px(23), px(2), theme().outline);
}

void Ui::tile(Rect box, const Button& button) {
  const ButtonColors colors = colors_of(button.kind, theme());
  if (is_visible(box)) {
    canvas_.fill_box(box, px(24), touched(colors.fill, button));
    canvas_.stroke_box(box.inset(px(1)), px(23), px(2), colors.edge);
  }
  record(box, button, px(24));
}

void Ui::progress_bar(Rect box, float part) {
  canvas_.fill_box(box, box.height / 2, theme().outline.faded(0.55F));
  if (part > 0) {
    box.width = std::max(box.height, box.width * part);
    canvas_.fill_box(box, box.height / 2, theme().accent);
  }
}

void Ui::item(Item item, float corner_radius) {
  if (item.action && controls_.is_focused(item.id)) {
    canvas_.stroke_box(item.box, corner_radius, px(7), theme().card);
    canvas_.stroke_box(item.box, corner_radius, px(4), theme().ink);
  }
  controls_.add(std::move(item));
}

void Ui::scroll(const std::string& id, Rect box, const std::function<void(Rect&)>& content) {
  const float offset = controls_.begin_scroll(id, box);
  // The clip is a little wider than the box, to leave room for focus rings.
  clip_ = box.inset(-px(5), 0);
  canvas_.push_clip(clip_);
  Rect column = box.moved({0, -offset});
  content(column);
  canvas_.pop_clip();
  clip_ = window_;
  const float height = column.y - (box.y - offset);
  controls_.end_scroll(height);

  if (height > box.height + 1) {
    const Rect track{box.right() + px(5), box.y, px(4.5F), box.height};
    const float length = std::max(px(20), box.height * box.height / height);
    const float travelled = std::min(1.F, offset / (height - box.height));
    canvas_.fill_box(track, track.width / 2, theme().outline.faded(0.5F));
    canvas_.fill_box({track.x, track.y + travelled * (box.height - length), track.width, length},
                     track.width / 2, theme().soft_ink);
  }
}

}  // namespace mangala::view

#include "draw/layout.hpp"

namespace mangala::view {
namespace {

struct Row {
  std::size_t first = 0;
  std::vector<float> widths;
  /// With the gaps between the buttons.
  float width = 0;
  float height = 0;
};

float button_gap(const Ui& ui) {
  return ui.px(ui.phone() ? 8 : 10);
}

float height_of(const Ui& ui, const std::vector<Row>& rows) {
  float height = 0;
  for (const Row& row : rows) {
    height += (row.first > 0 ? button_gap(ui) : 0) + row.height;
  }
  return height;
}

/// No button is wider than `widest`: its text wraps.
std::vector<Row> flow(const Ui& ui, float width, const std::vector<Button>& buttons, float widest) {
  std::vector<Row> rows;
  for (std::size_t index = 0; index < buttons.size(); ++index) {
    const float own = std::min(ui.button_width(buttons[index]), widest);
    if (rows.empty() || rows.back().width + button_gap(ui) + own > width) {
      rows.push_back({index, {}, -button_gap(ui)});
    }
    Row& row = rows.back();
    row.widths.push_back(own);
    row.width += button_gap(ui) + own;
    row.height = std::max(row.height, ui.button_height(buttons[index], own));
  }
  // Text that has to wrap is given what its row has to spare.
  for (Row& row : rows) {
    if (row.height > ui.target()) {
      const float stretch = (width - row.width) / static_cast<float>(row.widths.size());
      row.width = width;
      row.height = 0;
      for (std::size_t index = 0; index < row.widths.size(); ++index) {
        row.widths[index] += stretch;
        row.height =
            std::max(row.height, ui.button_height(buttons[row.first + index], row.widths[index]));
      }
    }
  }
  return rows;
}

/// On a phone, long buttons stand side by side on two or three lines if that saves height.
std::vector<Row> break_into_rows(const Ui& ui, float width, const std::vector<Button>& buttons) {
  std::vector<Row> best = flow(ui, width, buttons, width);
  for (const float across : {2.F, 3.F}) {
    const float widest = std::floor((width + button_gap(ui)) / across - button_gap(ui));
    const auto can_wrap = [&](const Button& button) {
      return ui.button_width(button) <= widest || ui.button_can_wrap(button, widest);
    };
    if (ui.phone() && best.size() > 1 && std::all_of(buttons.begin(), buttons.end(), can_wrap)) {
      std::vector<Row> rows = flow(ui, width, buttons, widest);
      if (height_of(ui, rows) < height_of(ui, best)) {
        best = std::move(rows);
      }
    }
  }
  return best;
}

/// The room for a heading beside its choices; none where it stands above them.
float choice_indent(const Ui& ui, Rect column) {
  return ui.narrow() || column.width < ui.px(600) ? 0 : 0.24F * column.width;
}

}  // namespace

float button_row_width(const Ui& ui, const std::vector<Button>& buttons) {
  float width = 0;
  for (const Button& button : buttons) {
    width += (width > 0 ? button_gap(ui) : 0) + ui.button_width(button);
  }
  return std::ceil(width);
}

float button_rows_height(const Ui& ui, float width, const std::vector<Button>& buttons) {
  return height_of(ui, break_into_rows(ui, width, buttons));
}

void button_rows(Ui& ui, Rect& column, const std::vector<Button>& buttons,
                 std::optional<Align> align) {
  for (const Row& row : break_into_rows(ui, column.width, buttons)) {
    column.cut_top(row.first > 0 ? button_gap(ui) : 0);
    Rect strip = column.cut_top(row.height);
    const float spare = strip.width - row.width;
    if (align && align != Align::Left) {
      strip.cut_left(align == Align::Centre ? spare / 2 : spare);
    }
    const float stretch = align ? 0 : spare / static_cast<float>(row.widths.size());
    for (std::size_t index = 0; index < row.widths.size(); ++index) {
      ui.button(strip.cut_left(row.widths[index] + stretch), buttons[row.first + index]);
      strip.cut_left(button_gap(ui));
    }
  }
}

void grid(Ui& ui, Rect& column, std::size_t count, float least_width, float height,
          const std::function<void(std::size_t, Rect)>& draw_cell) {
  const float across =
      std::max(1.F, std::floor((column.width + ui.gap()) / (least_width + ui.gap())));
  const float width = (column.width + ui.gap()) / across - ui.gap();
  Rect row;
  for (std::size_t index = 0; index < count; ++index) {
    if (index % static_cast<std::size_t>(across) == 0) {
      row = column.cut_top(height);
      column.cut_top(ui.gap());
    }
    draw_cell(index, row.cut_left(width));
    row.cut_left(ui.gap());
  }
}

void choice_row(Ui& ui, Rect& column, const std::string& id, const Message& heading,
                const std::vector<Message>& options, std::size_t chosen,
                const std::function<void(std::size_t)>& choose) {
  std::vector<Button> buttons;
  for (std::size_t index = 0; index < options.size(); ++index) {
    buttons.push_back({id + "." + std::to_string(index), options[index],
                       [choose, index] { choose(index); },
                       index == chosen ? ButtonKind::Chosen : ButtonKind::Normal});
  }
  const Label label{id, heading, TextKind::Body, ui.theme().soft_ink};
  const float indent = choice_indent(ui, column);
  if (indent == 0) {
    ui.paragraph(column, label);
    column.cut_top(ui.px(4));
  } else {
    ui.line({column.x, column.y, indent - ui.gap(), ui.target()}, label);
  }
  Rect right = column;
  right.cut_left(indent);
  button_rows(ui, right, buttons, Align::Left);
  column.cut_top(right.y - column.y + ui.gap());
}

void choice_note(Ui& ui, Rect& column, const std::string& id, const Message& text) {
  Rect right = column;
  right.cut_left(choice_indent(ui, column));
  right.y -= ui.gap() / 2;
  ui.paragraph(right, {id, text, TextKind::Small, ui.theme().soft_ink});
  column.cut_top(right.y - column.y + ui.gap());
}

void pill(Ui& ui, Rect& row, const Label& label, Color fill, Icon icon) {
  if (label.text.empty()) {
    return;
  }
  const float size = ui.font(label.kind).size;
  const float icon_room = icon == Icon::None ? 0 : 1.2F * size;
  const float width = ui.text_width(label.text, label.kind) + 1.4F * size + icon_room;
  Rect box = row.cut_left(std::min(width, row.width));
  const bool wraps = width > row.width + box.width + 1;
  box = Rect::around(box.centre(), box.width, wraps ? box.height : 1.85F * size);
  row.cut_left(ui.gap());
  ui.canvas().fill_box(box, box.height / 2, fill);
  box = box.inset(0.7F * size, 0);
  draw_icon(ui.canvas(), icon, {box.x + 0.4F * size, box.centre().y}, 0.85F * size,
            label.color.value_or(ui.theme().ink));
  box.cut_left(icon_room);
  ui.heading(box.inset(-0.5F, 0), label);
}

void stars(Ui& ui, Rect box, int earned, int most) {
  const float side = std::min(box.height, box.width / static_cast<float>(most)) * 0.84F;
  for (int star = 0; star < most; ++star) {
    const Point centre = box.cut_left(box.width / static_cast<float>(most - star)).centre();
    // A star not yet earned is hollow, so that the count does not rest on colour.
    draw_icon(ui.canvas(), Icon::Star, centre, side,
              star < earned ? ui.theme().star : mix(ui.theme().outline, ui.theme().soft_ink, 0.3F));
    if (star >= earned) {
      draw_icon(ui.canvas(), Icon::Star, centre, 0.66F * side, ui.theme().card);
    }
  }
}

void back_button(Ui& ui, Rect& bar, const Message& text, const Action& action) {
  const Button button{"back", text, action, ButtonKind::Quiet, Icon::Back, ui.narrow()};
  const Rect box = bar.cut_left(ui.button_width(button));
  ui.button(Rect::around(box.centre(), box.width, ui.target()), button);
}

void page(Ui& ui, const Message& title, const Action& back,
          const std::function<void(Rect&)>& content, const std::vector<Button>& footer) {
  Rect area = ui.window().inset(ui.gap(), 0);
  Rect bar = area.cut_top(ui.target() + (ui.low() ? 1.F : 2.F) * ui.gap());
  if (back) {
    back_button(ui, bar, msg("nav.back"), back);
  }
  const float footer_width = button_row_width(ui, footer);
  const bool is_in_bar = ui.low() && footer_width < 0.7F * bar.width;
  Rect corner = bar.cut_right(std::max(area.width - bar.width, is_in_bar ? footer_width : 0));
  ui.heading(bar, {"title", title, TextKind::Headline, std::nullopt, Align::Centre});

  area = area.no_wider_than(ui.px(1020)).inset(ui.px(2), 0);
  if (is_in_bar) {
    corner.cut_top(ui.gap() / 2);
    button_rows(ui, corner, footer, Align::Right);
  } else if (!footer.empty()) {
    Rect strip = area.cut_bottom(button_rows_height(ui, area.width, footer) + 2 * ui.gap());
    strip.cut_top(ui.gap());
    button_rows(ui, strip, footer, ui.narrow() ? std::nullopt : std::optional(Align::Centre));
  }
  ui.scroll("page", area, [&](Rect& column) {
    column.cut_top(ui.px(6));
    content(column);
    column.cut_top(ui.gap());
  });
}

}  // namespace mangala::view

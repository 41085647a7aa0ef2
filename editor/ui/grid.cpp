#include "editor/ui/grid.hpp"

#include <algorithm>

namespace mangala::editor {
namespace {

using view::Rect;

void clipped_to(Rect box, const std::function<void()>& draw) {
  ImGui::PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
  draw();
  ImGui::PopClipRect();
}

Rect clip_in_force() {
  const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
  const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
  return {from.x, from.y, to.x - from.x, to.y - from.y};
}

void for_each_in_view(float scrolled, float room, float size, std::size_t count,
                      const std::function<void(std::size_t)>& draw) {
  const auto end = static_cast<std::size_t>(std::max(scrolled + room, 0.F) / size) + 1;
  for (auto index = static_cast<std::size_t>(scrolled / size); index < std::min(end, count);
       ++index) {
    draw(index);
  }
}

float scroll_that_shows(std::size_t index, float size, float scrolled, float room) {
  const float start = size * static_cast<float>(index);
  return std::min(start, std::max(scrolled, start + size - room));
}

}  // namespace

Grid::Grid(const Ui& ui, const char* id, GridShape shape) : shape_(shape) {
  const float rest = std::max(ImGui::GetContentRegionAvail().y, ui.px(150));
  const float height = shape.height > 0 ? shape.height : rest;
  ImGui::BeginChild(id, {0, height}, false, ImGuiWindowFlags_HorizontalScrollbar);
  const ImVec2 origin = ImGui::GetWindowPos();
  const Rect clip = clip_in_force();
  cells_ = {origin.x, origin.y, clip.right() - origin.x, clip.bottom() - origin.y};
  corner_ = {origin.x, origin.y, std::min(shape.names_width, std::round(cells_.width * 0.6F)),
             shape.headings_height};
  cells_.cut_left(corner_.width);
  cells_.cut_top(corner_.height);
  const bool released = ImGui::InvisibleButton(
      "cells",
      {std::max(corner_.width + shape.column_width * static_cast<float>(shape.columns), 1.F),
       corner_.height + shape.row_height * static_cast<float>(shape.rows)});
  // A finger that taps a touch board slips a little.
  const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, ui.px(10));
  const bool is_drag = dragged.x != 0 || dragged.y != 0;
  clicked_ = released && !is_drag;
  hovered_ = ImGui::IsItemHovered();
  if (is_drag && ImGui::IsItemActive()) {
    ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseDelta.x);
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
  }
}

Grid::~Grid() {
  ImGui::EndChild();
}

Rect Grid::cell(std::size_t row, std::size_t column) const {
  return {cells_.x + shape_.column_width * static_cast<float>(column) - ImGui::GetScrollX(),
          cells_.y + shape_.row_height * static_cast<float>(row) - ImGui::GetScrollY(),
          shape_.column_width, shape_.row_height};
}

void Grid::for_each_column(const std::function<void(std::size_t)>& draw) const {
  for_each_in_view(ImGui::GetScrollX(), cells_.width, shape_.column_width, shape_.columns, draw);
}

void Grid::for_each_row(const std::function<void(std::size_t)>& draw) const {
  for_each_in_view(ImGui::GetScrollY(), cells_.height, shape_.row_height, shape_.rows, draw);
}

void Grid::headings(const DrawOne& draw) const {
  clipped_to({cells_.x, corner_.y, cells_.width, corner_.height}, [&] {
    for_each_column([&](std::size_t column) {
      draw(column, {cell(0, column).x, corner_.y, shape_.column_width, corner_.height});
    });
  });
}

void Grid::names(const DrawOne& draw) const {
  clipped_to({corner_.x, cells_.y, corner_.width, cells_.height}, [&] {
    for_each_row([&](std::size_t row) {
      draw(row, {corner_.x, cell(row, 0).y, corner_.width, shape_.row_height});
    });
  });
}

void Grid::rows(const DrawOne& draw) const {
  clipped_to(cells_, [&] {
    for_each_row([&](std::size_t row) {
      draw(row, {cells_.x, cell(row, 0).y, cells_.width, shape_.row_height});
    });
  });
}

void Grid::cells(const DrawCell& draw) const {
  rows([&](std::size_t row, Rect /*box*/) {
    for_each_column([&](std::size_t column) { draw(row, column, cell(row, column)); });
  });
}

bool Grid::is_pointed_at(Rect box) const {
  const ImVec2 mouse = ImGui::GetMousePos();
  return hovered_ && box.overlap(clip_in_force()).contains({mouse.x, mouse.y});
}

void Grid::reveal(std::size_t row, std::size_t column) const {
  ImGui::SetScrollX(
      scroll_that_shows(column, shape_.column_width, ImGui::GetScrollX(), cells_.width));
  ImGui::SetScrollY(scroll_that_shows(row, shape_.row_height, ImGui::GetScrollY(), cells_.height));
}

void write_scored(const Ui& ui, Rect box, const std::string& name, const std::string& score,
                  view::Color name_color) {
  Ui::write(box.cut_right(Ui::width_of(score, ui.fonts.bold)), score, ui.fonts.bold, palette::text);
  box.cut_right(ui.px(8));
  Ui::write(box, name, ui.fonts.body, name_color);
}

void draw_share_bar(const Ui& ui, const Message& name, int part, int whole, view::Color color) {
  ImGui::Dummy({room_left(), ui.px(22)});
  const Rect box = last_item_box();
  const float share = static_cast<float>(part) / static_cast<float>(std::max(whole, 1));
  ui.canvas().fill_box(box, ui.px(4), palette::field);
  ui.canvas().fill_box({box.x, box.y, box.width * share, box.height}, ui.px(4), color);
  write_scored(ui, box.inset(ui.px(8), 0), ui.say(name), fraction(part, whole));
}

std::string fraction(int part, int whole) {
  return std::to_string(part) + "/" + std::to_string(whole);
}

void write_centred(Rect box, const std::string& words, const Face& face, view::Color color) {
  Ui::write(box.no_wider_than(Ui::width_of(words, face)), words, face, color);
}

}  // namespace mangala::editor

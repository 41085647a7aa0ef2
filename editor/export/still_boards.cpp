#include "editor/export/still_boards.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala::exports {
namespace {

/// Stands for a castle where a heap has its number of stones.
constexpr int castle_heap = -1;

view::BoardLayout still_layout(int pits, Side bottom = Side::South) {
  return {{0, 0, 960, 600}, {.pits = pits, .bottom = bottom, .least_text_size = 32}};
}

Diagram board_with_only(int pits, Hole hole, int stones) {
  Diagram diagram{Position(pits)};
  diagram.position.set_stones(hole, std::max(stones, 0));
  diagram.position.set_castle(hole, stones == castle_heap);
  return diagram;
}

std::string shift_attribute(const std::string& name, float length) {
  const long units = std::lround(length);
  return units == 0 ? "" : " " + name + "=" + std::to_string(units);
}

}  // namespace

Message StillBoards::make_room_for_labels(Diagram& diagram) {
  return move_labels_to_legend(canvas_, still_layout(diagram.position.pits(), diagram.bottom),
                               diagram, language_);
}

std::vector<std::string> StillBoards::elements_of(Diagram diagram) {
  diagram.edged_stones = false;
  draw_diagram(canvas_, still_layout(diagram.position.pits(), diagram.bottom), diagram, Ink::Black,
               language_);
  return canvas_.take_elements();
}

std::string StillBoards::added_by(const Diagram& fuller, const Diagram& plainer) {
  const std::vector<std::string> known = elements_of(plainer);
  std::string added;
  for (const std::string& element : elements_of(fuller)) {
    if (std::find(known.begin(), known.end(), element) == known.end()) {
      added += element;
    }
  }
  return added;
}

std::string StillBoards::define(const std::string& elements) {
  std::string id = std::to_string(defined_++);
  definitions_ += "<g id=" + id + ">" + elements + "</g>\n";
  return id;
}

const std::string& StillBoards::bare_board(int pits) {
  std::string& id = board_ids_[pits];
  if (id.empty()) {
    const std::vector<std::string> bare = elements_of({.position = Position(pits), .blank = true});
    id = define(std::accumulate(bare.begin(), bare.end(), std::string()));
  }
  return id;
}

std::string StillBoards::heap_in(Hole hole, const Diagram& diagram) {
  const int pits = diagram.position.pits();
  const int stones = diagram.position.is_castle(hole) ? castle_heap : diagram.position.stones(hole);
  const Side seat = hole.side() == diagram.bottom ? Side::South : Side::North;
  const Hole model = hole.is_store() ? Hole::store(seat) : Hole(seat, Pit{1});
  std::string& id = heap_ids_[{pits, model, stones}];
  if (id.empty()) {
    id = define(added_by(board_with_only(pits, model, stones),
                         board_with_only(pits, model, stones == 0 ? 1 : 0)));
  }
  const view::BoardLayout layout = still_layout(pits);
  const view::Point shift =
      layout.hollow({seat, hole.pit()}).centre() - layout.hollow(model).centre();
  return "<use href=#" + id + shift_attribute("x", shift.x) + shift_attribute("y", shift.y) + " />";
}

std::string StillBoards::svg_of(const Diagram& diagram) {
  const int pits = diagram.position.pits();
  const view::Rect box = still_layout(pits, diagram.bottom).bounds().inset(-8, -4);
  std::string svg = "<svg role=img aria-label=\"" + to_string(diagram.position) + "\" viewBox=\"";
  for (const float length : {box.x, box.y, box.width, box.height}) {
    svg += " " + std::to_string(static_cast<int>(length));
  }
  svg += "\"><use href=#" + bare_board(pits) + " />";
  for (const Hole hole : all_holes(pits)) {
    svg += heap_in(hole, diagram);
  }
  return svg + added_by(diagram, {diagram.position, diagram.bottom}) + "</svg>\n";
}

std::string StillBoards::shared_parts() const {
  return "<svg width=0 height=0 aria-hidden=true><defs>" + definitions_ + "</defs></svg>";
}

}  // namespace mangala::exports

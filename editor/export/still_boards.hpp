#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "editor/export/diagram.hpp"
#include "editor/export/svg_canvas.hpp"

namespace mangala::exports {

/// The diagrams of one web page. The bare board, and each heap with its count, is written once and
/// referred to, so a diagram costs the same whether it has five stones or 162.
class StillBoards {
 public:
  explicit StillBoards(Language language) : language_(language) {}

  /// As `move_labels_to_legend`.
  Message make_room_for_labels(Diagram& diagram);
  std::string svg_of(const Diagram& diagram);

  /// What the diagrams so far refer to: an unseen element, and CSS.
  [[nodiscard]] std::string shared_parts() const;
  [[nodiscard]] std::string style_sheet() const { return canvas_.style_sheet(); }

 private:
  /// The number of pits in a row, the first pit or the store of a row, and its stones.
  using Heap = std::tuple<int, Hole, int>;

  std::vector<std::string> elements_of(Diagram diagram);
  /// The elements of the first diagram that the second lacks.
  std::string added_by(const Diagram& fuller, const Diagram& plainer);
  std::string define(const std::string& elements);
  const std::string& bare_board(int pits);
  std::string heap_in(Hole hole, const Diagram& diagram);

  Language language_;
  SvgCanvas canvas_;
  std::map<int, std::string> board_ids_;
  std::map<Heap, std::string> heap_ids_;
  std::string definitions_;
  int defined_ = 0;
};

}  // namespace mangala::exports

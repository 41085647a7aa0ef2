#pragma once

#include <cstddef>
#include <functional>

#include "editor/ui/widgets.hpp"

namespace mangala::editor {

struct GridShape {
  std::size_t rows = 0;
  std::size_t columns = 0;
  float names_width = 0;
  float headings_height = 0;
  float row_height = 0;
  float column_width = 0;
  /// Fills the rest of the panel if 0.
  float height = 0;
};

/// Is drawn into for as long as it lives. Its cells scroll both ways, also under a finger, while
/// names and headings stay put. ImGui's own tables stop at 64 columns.
class Grid {
 public:
  using DrawOne = std::function<void(std::size_t index, view::Rect box)>;
  using DrawCell = std::function<void(std::size_t row, std::size_t column, view::Rect box)>;

  Grid(const Ui& ui, const char* id, GridShape shape);
  Grid(const Grid&) = delete;
  Grid& operator=(const Grid&) = delete;
  ~Grid();

  /// Above the names.
  [[nodiscard]] view::Rect corner() const { return corner_; }

  // These draw only what is in view.

  void headings(const DrawOne& draw) const;
  void names(const DrawOne& draw) const;
  /// All that shows of a row's cells, as one box.
  void rows(const DrawOne& draw) const;
  void cells(const DrawCell& draw) const;

  // These are for a box that is being drawn.

  [[nodiscard]] bool is_pointed_at(view::Rect box) const;
  [[nodiscard]] bool is_clicked(view::Rect box) const { return clicked_ && is_pointed_at(box); }

  /// Scrolls as little as it must, from the next frame.
  void reveal(std::size_t row, std::size_t column) const;

 private:
  [[nodiscard]] view::Rect cell(std::size_t row, std::size_t column) const;
  void for_each_column(const std::function<void(std::size_t)>& draw) const;
  void for_each_row(const std::function<void(std::size_t)>& draw) const;

  GridShape shape_;
  view::Rect corner_;
  view::Rect cells_;
  bool clicked_ = false;
  bool hovered_ = false;
};

/// A name on the left and a score on the right.
void write_scored(const Ui& ui, view::Rect box, const std::string& name, const std::string& score,
                  view::Color name_color = palette::text);
/// The next line of the panel: a name and a score, on a bar that is filled to that share.
void draw_share_bar(const Ui& ui, const Message& name, int part, int whole, view::Color color);
/// "18/24".
std::string fraction(int part, int whole);
void write_centred(view::Rect box, const std::string& words, const Face& face, view::Color color);

}  // namespace mangala::editor

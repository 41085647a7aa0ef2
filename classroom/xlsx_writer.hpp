#pragma once

#include <string>
#include <variant>
#include <vector>

namespace mangala {

/// A string is always text, whatever it looks like.
using XlsxCell = std::variant<std::monostate, int, double, std::string>;
using XlsxRow = std::vector<XlsxCell>;

struct XlsxColumn {
  std::string heading;
  /// In characters.
  double width = 0;
  /// Set at the left, and not in the middle.
  bool holds_words = false;
};

struct XlsxSheet {
  /// At most 31 characters, and none of `[]:*?/\`.
  std::string name;
  std::vector<XlsxColumn> columns;
  /// How many stay in view, and are printed on every page, as the headings are.
  int fixed_columns = 0;
  std::vector<XlsxRow> rows;
  /// In bold, and set apart so that sorting leaves it alone.
  XlsxRow last_row;
  /// At the foot of each printed page.
  std::string note;
};

/// The bytes of a sealed workbook. `title` heads its printed pages. Throws Error.
std::string write_xlsx(const std::string& title, const std::vector<XlsxSheet>& sheets);

}  // namespace mangala

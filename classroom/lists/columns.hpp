#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/names.hpp"
#include "classroom/lists/sheet.hpp"

namespace mangala {

enum class ColumnRole : std::uint8_t { Ignored, Name, Surname, Number, Class };
inline constexpr Names<ColumnRole, 5> column_role_names{
    {"ignored", "name", "surname", "number", "class"}};

/// Something about a list that only its owner knows.
struct ListDoubt {
  enum class About : std::uint8_t { Columns, Row };

  About about = About::Columns;
  Message cause;
  /// Otherwise the reading is safe, and at worst lacks the school numbers.
  bool needs_answer = true;
  std::size_t row = 0;
};

struct ColumnReading {
  std::vector<ColumnRole> roles;
  std::vector<ListDoubt> doubts;
};

/// Goes by the headings, and where they are empty by the cells. All rows are of one length.
ColumnReading read_columns(const ListRow& headings, const std::vector<const ListRow*>& rows,
                           bool takes_clubs);

/// The columns of one pupil. A row has several if its names stand in blocks side by side.
struct ColumnBlock {
  /// The name, and any surnames.
  std::vector<std::size_t> name;
  /// At most one.
  std::vector<std::size_t> number;
  std::vector<std::size_t> class_name;
};

/// One for each column of names. None if the other columns cannot be shared out among those.
std::vector<ColumnBlock> blocks_of(const std::vector<ColumnRole>& roles);

}  // namespace mangala

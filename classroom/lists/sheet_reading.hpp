#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/lists/columns.hpp"
#include "learner/pupil.hpp"

namespace mangala {

/// What the owner of a list says about one of its sheets.
struct SheetChoices {
  std::optional<bool> is_read;
  /// From the left; any further ones are ignored. With none, the headings decide.
  std::vector<ColumnRole> columns;
  /// Whether a row, counted from 0, holds pupils.
  std::map<std::size_t, bool> rows;
  /// Among players, a club stands for a class. A class list's clubs are only its pupils' hobbies.
  bool takes_clubs = false;
};

enum class RowUse : std::uint8_t { Empty, Pupil, Headings, Title, NoName, Repeat, Unsure, Skipped };
/// Each has the message `class-list.row.NAME`, but for the first two.
inline constexpr Names<RowUse, 8> row_use_names{
    {"empty", "pupil", "headings", "title", "no-name", "repeat", "unsure", "skipped"}};

struct RowPupil {
  Pupil pupil;
  /// By a column, or by a title above.
  std::string class_name;
  /// That of the name.
  std::size_t column = 0;
};

struct RowReading {
  RowUse use = RowUse::Empty;
  /// What the row gives, or would give if it were taken in.
  std::vector<RowPupil> pupils;
};

struct SheetReading {
  bool is_read = true;
  bool has_headings = false;
  /// Under the first headings, if the sheet has several that differ.
  std::vector<ColumnRole> columns;
  std::vector<RowReading> rows;
  std::vector<ListDoubt> doubts;

  [[nodiscard]] bool has_pupils() const;
};

SheetReading read_sheet(const ListSheet& sheet, const SheetChoices& choices);

}  // namespace mangala

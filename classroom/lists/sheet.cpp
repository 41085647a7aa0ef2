#include "classroom/lists/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "base/letters.hpp"

namespace mangala {
namespace {

/// One long text may be shared by every cell of a workbook.
std::string as_list_cell(std::string_view text) {
  constexpr std::size_t most_bytes = 400;
  return on_one_line(text.substr(0, most_bytes));
}

}  // namespace

void SheetWriter::begin_sheet(std::string_view name, bool is_hidden) {
  if (sheets_.size() == list_limits::sheets) {
    throw past_list_limit("sheets", list_limits::sheets);
  }
  earlier_cells_ += sheets_.empty() ? 0 : sheets_.back().rows.size() * width_;
  width_ = 0;
  sheets_.push_back({as_list_cell(name), is_hidden});
}

void SheetWriter::put(std::size_t row, std::size_t column, std::string_view text) {
  std::string cell = as_list_cell(text);
  if (cell.empty()) {
    return;
  }
  if (row >= list_limits::rows) {
    throw past_list_limit("rows", list_limits::rows);
  }
  if (column >= list_limits::columns) {
    throw past_list_limit("columns", list_limits::columns);
  }
  std::vector<ListRow>& rows = sheets_.back().rows;
  rows.resize(std::max(rows.size(), row + 1));
  width_ = std::max(width_, column + 1);
  if (earlier_cells_ + rows.size() * width_ > list_limits::cells) {
    throw past_list_limit("cells", list_limits::cells);
  }
  rows[row].resize(width_);
  rows[row][column] = std::move(cell);
}

void SheetWriter::put(std::size_t row, std::size_t column, double number) {
  const bool is_whole = std::abs(number) < 1e15 && number == std::floor(number);
  put(row, column,
      is_whole ? std::to_string(static_cast<std::int64_t>(number)) : std::to_string(number));
}

std::vector<ListSheet> SheetWriter::take() {
  for (ListSheet& sheet : sheets_) {
    std::size_t width = 0;
    for (const ListRow& row : sheet.rows) {
      width = std::max(width, row.size());
    }
    for (ListRow& row : sheet.rows) {
      row.resize(width);
    }
  }
  return std::move(sheets_);
}

std::string column_letters(std::size_t column) {
  std::string letters;
  for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  }
  return letters;
}

std::string words_of_row(const ListRow& row) {
  std::string words;
  for (const std::string& cell : row) {
    words.append(words.empty() || cell.empty() ? "" : " ").append(cell);
  }
  return words;
}

Error past_list_limit(const std::string& what, std::size_t most) {
  return Error(msg("class-list.most-" + what).with("most", static_cast<std::int64_t>(most)));
}

}  // namespace mangala

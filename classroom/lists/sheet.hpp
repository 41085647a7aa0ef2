#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "i18n/message.hpp"

namespace mangala {

namespace list_limits {
inline constexpr std::size_t text_megabytes = 1;
inline constexpr std::size_t text_bytes = text_megabytes << 20U;
/// Packed or unpacked.
inline constexpr std::size_t workbook_megabytes = 20;
inline constexpr std::size_t workbook_bytes = workbook_megabytes << 20U;
inline constexpr std::size_t workbook_parts = 2000;
inline constexpr std::size_t sheets = 100;
inline constexpr std::size_t rows = 10'000;
inline constexpr std::size_t columns = 256;
/// In all sheets, with the empty ones between.
inline constexpr std::size_t cells = 200'000;
inline constexpr std::size_t pupils = 2000;
}  // namespace list_limits

using ListRow = std::vector<std::string>;

/// A workbook's sheet, or a whole text.
struct ListSheet {
  std::string name;
  bool is_hidden = false;
  /// All of one length. Empty ones are kept, so that each has the number that its owner sees.
  std::vector<ListRow> rows;

  [[nodiscard]] std::size_t width() const { return rows.empty() ? 0 : rows.front().size(); }
};

/// Collects cells in any order. Throws Error at the first that is past a limit.
class SheetWriter {
 public:
  void begin_sheet(std::string_view name, bool is_hidden = false);
  void put(std::size_t row, std::size_t column, std::string_view text);
  /// A whole number is written as one. Any other is nothing that a class list needs.
  void put(std::size_t row, std::size_t column, double number);
  std::vector<ListSheet> take();

 private:
  std::vector<ListSheet> sheets_;
  std::size_t width_ = 0;
  std::size_t earlier_cells_ = 0;
};

/// A, B, … Z, AA, as spreadsheets have them.
std::string column_letters(std::size_t column);

/// The cells that are not empty, with spaces between them.
std::string words_of_row(const ListRow& row);

/// `what` ends the key `class-list.most-`.
Error past_list_limit(const std::string& what, std::size_t most);

}  // namespace mangala

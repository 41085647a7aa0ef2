#include "classroom/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "platform/encoding.hpp"

namespace mangala {
namespace {

/// In the order of Separator.
constexpr std::string_view separator_letters = ",;\t";

/// The one that most lines have. Names hold commas more often than the others, so they lose ties.
char likeliest_separator(std::string_view text) {
  const std::vector<std::string_view> lines = split_at(text, "\r\n");
  char best = ',';
  std::ptrdiff_t most = 1;
  for (const char letter : separator_letters) {
    const auto count = std::count_if(lines.begin(), lines.end(), [&](std::string_view line) {
      return trimmed(line).find(letter) != std::string_view::npos;
    });
    if (count >= most) {
      best = letter;
      most = count;
    }
  }
  return best;
}

/// Collects what libcsv finds.
struct CsvTable {
  std::vector<CsvRow> rows;
  CsvRow row;
  /// The line that is being read, and the one on which the present cell began.
  int line = 1;
  int cell_line = 1;
  bool ran_on = false;
  int last_row_end = 0;

  static void end_cell(void* bytes, std::size_t size, void* self) {
    CsvTable& table = *static_cast<CsvTable*>(self);
    const std::string_view cell(static_cast<const char*>(bytes), size);
    // After a stray quotation mark, libcsv takes the rows that follow for one cell.
    table.ran_on = table.ran_on || (cell.find('"') != std::string_view::npos &&
                                    cell.find_first_of("\r\n") != std::string_view::npos);
    table.cell_line = table.ran_on ? table.cell_line : table.line;
    table.row.push_back(on_one_line(cell));
  }

  static void end_row(int letter, void* self) {
    CsvTable& table = *static_cast<CsvTable*>(self);
    const bool is_second_of_pair =
        table.row.empty() && table.last_row_end == '\r' && letter == '\n';
    if (!is_second_of_pair) {
      table.rows.push_back(table.row);
    }
    table.last_row_end = letter;
    table.row.clear();
    table.cell_line = table.ran_on ? table.cell_line : table.line + (letter == '\n' ? 1 : 0);
  }
};

std::string inert_cell(std::string_view text) {
  std::string cell;
  // A spreadsheet that expects the other separator starts a cell after each of those.
  bool may_start_cell = true;
  for (const char letter : on_one_line(text)) {
    if (may_start_cell && std::string_view("=+-@").find(letter) != std::string_view::npos) {
      cell += '\'';
    }
    may_start_cell =
        letter == ',' || letter == ';' || (may_start_cell && (letter == ' ' || letter == '"'));
    cell += letter;
  }
  if (cell.find_first_of(",;\"") == std::string::npos) {
    return cell;
  }
  std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
  csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
  return quoted;
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view utf8, EmptyRows empty_rows) {
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(likeliest_separator(utf8)));
  CsvTable table;
  for (const char letter : utf8) {
    csv_parse(&parser, &letter, 1, CsvTable::end_cell, CsvTable::end_row, &table);
    table.line += letter == '\n' ? 1 : 0;
  }
  // Strict only now: a spreadsheet's ="123" has quotation marks inside a bare cell.
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, CsvTable::end_cell, CsvTable::end_row, &table) != 0 || table.ran_on) {
    throw Error(msg("class-list.open-quote").with("line", table.cell_line));
  }
  if (empty_rows == EmptyRows::Dropped) {
    std::erase_if(table.rows, [](const CsvRow& row) { return row == CsvRow(row.size()); });
  }
  return std::move(table.rows);
}

std::string write_csv(const std::vector<CsvRow>& rows, Separator separator) {
  std::string text = "\uFEFF";
  for (const CsvRow& row : rows) {
    for (const std::string& cell : row) {
      text.append(&cell == row.data() ? 0 : 1,
                  separator_letters[static_cast<std::size_t>(separator)]);
      text += inert_cell(cell);
    }
    text += "\r\n";
  }
  return separator == Separator::Tab ? as_utf16(text) : text;
}

}  // namespace mangala

#include "classroom/xlsx_writer.hpp"

#include <xlsxwriter.h>

#include <algorithm>
#include <filesystem>
#include <random>

#include "base/unicode.hpp"
#include "classroom/seal.hpp"
#include "platform/files.hpp"

namespace mangala {
namespace {

[[noreturn]] void fail_workbook(const Message& cause) {
  throw Error(msg("workbook.failed").with("cause", cause));
}

/// The library writes only to a named file, and this one holds children's names.
class PrivateFolder {
 public:
  PrivateFolder() {
    namespace fs = std::filesystem;
    try {
      const fs::path parent = fs::temp_directory_path();
      do {
        path_ = parent / ("mangala-" + std::to_string(std::random_device()()));
      } while (!fs::create_directory(path_));
      fs::permissions(path_, fs::perms::owner_all);
    } catch (const fs::filesystem_error& error) {
      fail_workbook(describe_cause(error.code()));
    }
  }
  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;
  ~PrivateFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// In a page's head or foot an ampersand starts a command, and all must fit 255 characters.
std::string margin_text(const std::string& words, std::size_t most_characters) {
  std::string text;
  for (const char letter : shortened(words, most_characters)) {
    text.append(letter == '&' ? 2 : 1, letter);
  }
  return text;
}

class XlsxSheetWriter {
 public:
  XlsxSheetWriter(lxw_workbook* book, const XlsxSheet& sheet)
      : book_(book), sheet_(sheet), page_(workbook_add_worksheet(book, sheet.name.c_str())) {}

  void write(const std::string& title) {
    for (std::size_t column = 0; column < sheet_.columns.size(); ++column) {
      write_column(static_cast<lxw_col_t>(column));
    }
    const auto last_row = static_cast<lxw_row_t>(sheet_.rows.size());
    const auto last_column = static_cast<lxw_col_t>(sheet_.columns.size() - 1);
    const auto fixed = static_cast<lxw_col_t>(sheet_.fixed_columns);
    worksheet_freeze_panes(page_, 1, fixed);
    worksheet_autofilter(page_, 0, 0, last_row, last_column);
    worksheet_ignore_errors(page_, LXW_IGNORE_NUMBER_STORED_AS_TEXT, "A1:A1048576");

    constexpr std::uint8_t a4_paper = 9;
    constexpr std::size_t most_columns_on_a_page = 16;
    worksheet_set_paper(page_, a4_paper);
    worksheet_set_landscape(page_);
    worksheet_fit_to_pages(page_, 1 + last_column / most_columns_on_a_page, 0);
    worksheet_repeat_rows(page_, 0, 0);
    worksheet_repeat_columns(page_, 0, fixed - 1);
    worksheet_set_header(page_, ("&L" + margin_text(title, 100) + "&R&A").c_str());
    worksheet_set_footer(page_, ("&L" + margin_text(sheet_.note, 200) + "&R&P").c_str());
  }

 private:
  [[nodiscard]] lxw_format* format_of(const XlsxColumn& column) const {
    lxw_format* const format = workbook_add_format(book_);
    format_set_align(format, column.holds_words ? LXW_ALIGN_LEFT : LXW_ALIGN_CENTER);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    format_set_text_wrap(format);
    format_set_border(format, LXW_BORDER_THIN);
    format_set_border_color(format, 0xBFBFBF);
    return format;
  }

  void write_cell(std::size_t row, lxw_col_t column, const XlsxCell& cell, lxw_format* format) {
    constexpr std::size_t longest_cell = 32000;
    const auto place = static_cast<lxw_row_t>(row);
    if (const int* const number = std::get_if<int>(&cell)) {
      worksheet_write_number(page_, place, column, *number, format);
    } else if (const double* const amount = std::get_if<double>(&cell)) {
      worksheet_write_number(page_, place, column, *amount, format);
    } else if (const std::string* const words = std::get_if<std::string>(&cell)) {
      worksheet_write_string(page_, place, column, shortened(*words, longest_cell).c_str(), format);
    } else {
      worksheet_write_blank(page_, place, column, format);
    }
  }

  void write_column(lxw_col_t index) {
    const XlsxColumn& column = sheet_.columns[index];
    worksheet_set_column(page_, index, index, column.width, nullptr);
    lxw_format* const heading = format_of(column);
    format_set_bold(heading);
    format_set_bg_color(heading, 0xEDEDED);
    write_cell(0, index, column.heading, heading);

    lxw_format* const body = format_of(column);
    if (index < sheet_.fixed_columns) {
      // So that 007 stays text even after somebody edits the cell.
      format_set_num_format(body, "@");
    }
    for (std::size_t row = 0; row < sheet_.rows.size(); ++row) {
      write_cell(row + 1, index, sheet_.rows[row].at(index), body);
    }
    if (!sheet_.last_row.empty()) {
      write_cell(sheet_.rows.size() + 2, index, sheet_.last_row.at(index), heading);
    }
  }

  lxw_workbook* book_;
  const XlsxSheet& sheet_;
  lxw_worksheet* page_;
};

}  // namespace

std::string write_xlsx(const std::string& title, const std::vector<XlsxSheet>& sheets) {
  const PrivateFolder folder;
  std::string place = folder.path().string();
  const std::filesystem::path file = folder.path() / "term.xlsx";
  lxw_workbook_options options{.tmpdir = place.data()};
  lxw_workbook* const book = workbook_new_opt(file.string().c_str(), &options);
  for (const XlsxSheet& sheet : sheets) {
    XlsxSheetWriter(book, sheet).write(title);
  }
  if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR) {
    fail_workbook(Message::literal(lxw_strerror(error)));
  }
  std::string bytes = read_file(file);
  // A zip ends with the length of its comment, low byte first, and then the comment.
  bytes.resize(bytes.size() - 2);
  add_seal(bytes, "", std::string{static_cast<char>(seal_size), '\0'}, "");
  return bytes;
}

}  // namespace mangala

#include "classroom/lists/list_file.hpp"

#include "base/unicode.hpp"
#include "classroom/csv.hpp"
#include "classroom/lists/lines.hpp"
#include "classroom/lists/workbooks.hpp"
#include "pack/text_file.hpp"
#include "platform/files.hpp"

namespace mangala {
namespace {

void require_list_size(std::string_view bytes, std::size_t megabytes) {
  if (bytes.size() > megabytes << 20U) {
    throw Error(msg("file.too-large").with("most", static_cast<int>(megabytes)));
  }
}

std::vector<ListSheet> cells_of_text(std::string_view bytes) {
  if (!objection_to_binary(bytes).empty()) {
    throw Error(msg("class-list.other-format"));
  }
  require_list_size(bytes, list_limits::text_megabytes);
  const std::string_view text = utf8_text(bytes);
  // Some school systems send a web page, and call it xls.
  if (trimmed(text).starts_with('<')) {
    throw Error(msg("class-list.web-page"));
  }
  const std::vector<CsvRow> rows = read_csv(text, EmptyRows::Kept);
  SheetWriter writer;
  writer.begin_sheet("");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      writer.put(row, column, rows[row][column]);
    }
  }
  return writer.take();
}

std::vector<ListSheet> cells_of_zip(std::string_view bytes) {
  require_list_size(bytes, list_limits::workbook_megabytes);
  const Zip zip = Zip::of_bytes(bytes);
  if (!zip.is_workbook()) {
    throw Error(msg("class-list.other-format"));
  }
  return read_xlsx(zip);
}

}  // namespace

std::vector<ListSheet> load_list_file(const std::filesystem::path& file, const Decoder& decoder) {
  const std::string bytes = read_file(file, list_limits::workbook_bytes);
  try {
    if (!starts_as_old_office_file(bytes)) {
      return read_list_bytes(in_utf8(bytes, decoder));
    }
    require_list_size(bytes, list_limits::workbook_megabytes);
    return with_lines_in_columns(read_xls(file));
  } catch (const Error& error) {
    throw Error(
        msg("file.cannot-open").with("file", file.string()).with("cause", message_of(error)));
  }
}

std::vector<ListSheet> read_list_bytes(std::string_view bytes) {
  return with_lines_in_columns(starts_as_zip(bytes) ? cells_of_zip(bytes) : cells_of_text(bytes));
}

}  // namespace mangala

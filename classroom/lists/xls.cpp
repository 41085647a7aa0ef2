#include <freexl.h>

#include <memory>

#include "classroom/lists/workbooks.hpp"

namespace mangala {
namespace {

void require_freexl(int status) {
  if (status != FREEXL_OK) {
    throw Error(msg("class-list.unreadable-xls"));
  }
}

void read_xls_sheet(const void* book, SheetWriter& writer) {
  unsigned int rows = 0;
  unsigned short columns = 0;
  require_freexl(freexl_worksheet_dimensions(book, &rows, &columns));
  for (unsigned int row = 0; row < rows; ++row) {
    for (unsigned short column = 0; column < columns; ++column) {
      FreeXL_CellValue cell{};
      require_freexl(freexl_get_cell_value(book, row, column, &cell));
      if (cell.type == FREEXL_CELL_INT) {
        writer.put(row, column, cell.value.int_value);
      } else if (cell.type == FREEXL_CELL_DOUBLE) {
        writer.put(row, column, cell.value.double_value);
      } else if (cell.type != FREEXL_CELL_NULL && cell.value.text_value != nullptr) {
        writer.put(row, column, cell.value.text_value);
      }
    }
  }
}

}  // namespace

std::vector<ListSheet> read_xls(const std::filesystem::path& file) {
  const void* book = nullptr;
  const int status = freexl_open(file.string().c_str(), &book);
  // It is to be closed even if it did not open.
  const std::unique_ptr<const void, decltype(&freexl_close)> owner(book, freexl_close);
  require_freexl(status);
  unsigned int protection = 0;
  require_freexl(freexl_get_info(book, FREEXL_BIFF_PASSWORD, &protection));
  if (protection == FREEXL_BIFF_OBFUSCATED) {
    throw Error(msg("class-list.unreadable-xls"));
  }
  unsigned int count = 0;
  require_freexl(freexl_get_info(book, FREEXL_BIFF_SHEET_COUNT, &count));
  SheetWriter writer;
  for (unsigned int index = 0; index < count; ++index) {
    const auto sheet = static_cast<unsigned short>(index);
    const char* name = nullptr;
    require_freexl(freexl_get_worksheet_name(book, sheet, &name));
    require_freexl(freexl_select_active_worksheet(book, sheet));
    writer.begin_sheet(name == nullptr ? "" : name);
    read_xls_sheet(book, writer);
  }
  return writer.take();
}

}  // namespace mangala

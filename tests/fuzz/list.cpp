#include "classroom/lists/list_file.hpp"
#include "classroom/lists/reading.hpp"
#include "classroom/result_files.hpp"
#include "platform/files.hpp"
#include "tests/classroom/made_zip.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

void check_reading(const std::vector<ListSheet>& sheets, const ListReading& list) {
  std::size_t in_rows = 0;
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    const SheetReading& sheet = list.sheets.at(at);
    require(sheet.rows.size() == sheets[at].rows.size(), "each row has a use");
    require(sheet.columns.size() == sheets[at].width(), "each column has a role");
    for (const RowReading& row : sheet.rows) {
      in_rows += sheet.is_read && row.use == RowUse::Pupil ? row.pupils.size() : 0;
    }
    for (const ListDoubt& doubt : sheet.doubts) {
      speak(doubt.cause);
    }
  }
  std::size_t in_classes = 0;
  for (const ListedClass& listed : list.classes) {
    in_classes += listed.pupils.size();
    for (const Pupil& pupil : listed.pupils) {
      require(!pupil.name.empty(), "a pupil has a name");
    }
  }
  require(in_classes <= in_rows && (in_classes == 0) == (in_rows == 0), "pupils come from rows");
}

std::vector<ListSheet> sheets_of(std::string_view bytes) {
  if (starts_as_old_office_file(bytes)) {
    const std::filesystem::path file = std::filesystem::temp_directory_path() / "mangala-fuzz.xls";
    write_file_atomically(file, bytes);
    return load_list_file(file);
  }
  // Chance alone would never get past a zip's checksum.
  return read_list_bytes(bytes.starts_with('<') ? test::zip_of(test::workbook_parts(
                                                      std::string(bytes), "<si><t>Ad</t></si>"))
                                                : std::string(bytes));
}

}  // namespace

void try_list(std::string_view bytes) {
  unless_refused([&] {
    const std::vector<ListSheet> sheets = sheets_of(bytes);
    check_reading(sheets, read_list(sheets));
    using enum ColumnRole;
    check_reading(sheets, read_list(sheets, {{.columns = {Number, Name, Class, Number, Name},
                                              .rows = {{0, true}, {2, false}}}}));
    return true;
  });
  Inbox inbox;
  const std::string copy(bytes);
  add_result_bytes(inbox, "zip", test::zip_of({{"inner.zip", copy}, {"page.html", copy}}), {});
  for (const Remark& remark : inbox.remarks) {
    speak(remark.sentence());
  }
}

}  // namespace mangala::fuzz

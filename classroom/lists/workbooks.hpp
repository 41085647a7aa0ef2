#pragma once

#include <filesystem>
#include <vector>

#include "classroom/lists/sheet.hpp"
#include "classroom/lists/zip.hpp"

// The cells of a workbook as they stand. Both throw Error.

namespace mangala {

std::vector<ListSheet> read_xlsx(const Zip& zip);
/// FreeXL reads only from a file, and tells neither a formula's value nor that a sheet is hidden.
std::vector<ListSheet> read_xls(const std::filesystem::path& file);

}  // namespace mangala

#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "classroom/lists/sheet.hpp"
#include "classroom/user_file.hpp"

// A class list as sheets of cells, with plain lines put into columns. Both throw Error.

namespace mangala {

/// An xlsx or xls workbook, or text, whatever the file is called. The Error names the file.
std::vector<ListSheet> load_list_file(const std::filesystem::path& file,
                                      const Decoder& decoder = {});

/// CSV, copied cells, plain lines, or the bytes of an xlsx workbook.
std::vector<ListSheet> read_list_bytes(std::string_view bytes);

}  // namespace mangala

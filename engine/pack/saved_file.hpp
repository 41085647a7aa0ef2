#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "pack/fields.hpp"

namespace mangala {

/// One of the program's own kinds of JSON file, and the newest version of it that is known.
struct FileFormat {
  std::string_view name;
  int version = 1;
};

/// An object that starts with the `format` and `version` keys.
Json start_saved_file(FileFormat format);

/// Checks the format and the version, then hands the other keys to `read`. All or nothing: throws
/// Error, with the cause and the place, if any of it is unusable.
void read_saved_file(std::string_view bytes, FileFormat format,
                     const std::function<void(Fields&)>& read);

}  // namespace mangala

#include "editor/core/dropped.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "base/unicode.hpp"
#include "classroom/lists/sheet.hpp"
#include "classroom/lists/zip.hpp"
#include "classroom/user_file.hpp"
#include "learner/result_code.hpp"
#include "pack/text_file.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

struct Glance {
  /// Empty if the file is not text.
  std::string text;
  bool saw_all = true;
};

/// The window waits for this, so it reads no more than a class list can hold.
Glance glance_at(const fs::path& file) {
  Glance glance;
  try {
    const std::string bytes = read_file(file, list_limits::text_bytes);
    if (objection_to_binary(bytes).empty()) {
      glance.saw_all = bytes.size() <= list_limits::text_bytes;
      glance.text = objection_to_encoding(bytes).empty() ? bytes : ascii_part(bytes);
    }
  } catch (const Error&) {
    // Whatever reads it next will say why it cannot.
  }
  return glance;
}

bool suits_a_class_list(const std::string& extension) {
  constexpr std::array extensions{".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods"};
  return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

/// With the kinds that cannot be read, so that the teacher is told what to do about them.
bool suits_a_picture(const std::string& extension) {
  constexpr std::array extensions{".png",  ".jpg",  ".jpeg", ".jfif",
                                  ".heic", ".webp", ".gif",  ".bmp"};
  return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

std::optional<Dropped> kind_of_zip(const fs::path& file, const std::string& extension) {
  try {
    const Zip zip = Zip::of_file(file);
    return zip.is_workbook() || (zip.is_document() && suits_a_class_list(extension))
               ? Dropped::ClassList
               : Dropped::Results;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Dropped kind_of_dropped(const fs::path& path) {
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) {
    return Dropped::Results;
  }
  const std::string extension = ascii_lower(path.extension().string());
  if (suits_a_picture(extension)) {
    return Dropped::Picture;
  }
  if (const std::optional<Dropped> kind = kind_of_zip(path, extension)) {
    return *kind;
  }
  const auto [text, saw_all] = glance_at(path);
  if (text.find("\"mangala-pack\"") != std::string::npos) {
    return Dropped::Pack;
  }
  // Any other long text may be a chat, with its codes further down.
  if (!saw_all || text.find(result_format_name) != std::string::npos ||
      !find_result_codes(text).empty()) {
    return Dropped::Results;
  }
  if (suits_a_class_list(extension)) {
    return Dropped::ClassList;
  }
  return extension == ".json" ? Dropped::Pack : Dropped::Results;
}

}  // namespace mangala::editor

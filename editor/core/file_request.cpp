#include "editor/core/file_request.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/unicode.hpp"

namespace mangala::editor {

bool FileRequest::suits(const std::filesystem::path& file) const {
  const std::string extension = ascii_lower(file.extension().string());
  return extensions.empty() ||
         std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

std::string file_name_for(std::string_view title, std::string_view extension) {
  std::string stem = safe_file_stem(title);
  if (stem.empty()) {
    stem = "mangala";
  }
  return stem.append(extension);
}

}  // namespace mangala::editor

#include "editor/core/file_request.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace mangala::editor {

bool FileRequest::suits(const std::filesystem::path& file) const {
  const std::string extension = ascii_lower(file.extension().string());
  return extensions.empty() ||
         std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
}

}  // namespace mangala::editor

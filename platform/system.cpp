#include "platform/system.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "platform/files.hpp"

namespace mangala {
namespace {

/// The first course comes first, Mangala before its variants, and they before their differences.
std::ptrdiff_t teaching_rank(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 8> order{
      "first-steps", "mangala", "tactics", "openings", "kalah", "kale", "oware", "togyzqumalaq"};
  const std::string name = file.filename().string();
  return std::find_if(order.begin(), order.end(),
                      [&](std::string_view start) { return name.starts_with(start); }) -
         order.begin();
}

}  // namespace

std::vector<std::filesystem::path> shipped_pack_files() {
  std::vector<std::filesystem::path> files;
  for (const char* const folder : {"lessons", "puzzles"}) {
    const std::vector<std::filesystem::path> found = json_files_in(shipped_data_folder() / folder);
    const auto first = files.insert(files.end(), found.begin(), found.end());
    std::stable_sort(first, files.end(), [](const auto& left, const auto& right) {
      return teaching_rank(left) < teaching_rank(right);
    });
  }
  return files;
}

std::filesystem::path font_file(bool bold, bool italic) {
  const std::string style = std::string(bold ? "Bold" : "") + (italic ? "Italic" : "");
  return shipped_data_folder() / "fonts" /
         ("Andika-" + (style.empty() ? "Regular" : style) + ".ttf");
}

}  // namespace mangala

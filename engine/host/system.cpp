#include "host/system.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

#include "host/files.hpp"

namespace mangala {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Mangala comes before its variants, and they before their differences.
std::ptrdiff_t teaching_rank(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 4> order{"mangala", "tactics", "kalah", "kale"};
  const std::string name = file.filename().string();
  return std::find_if(order.begin(), order.end(),
                      [&](std::string_view start) { return name.starts_with(start); }) -
         order.begin();
}

}  // namespace

Language system_language() {
  for (const char* const name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string locale = environment(name); !locale.empty()) {
      return locale.starts_with("tr") ? Language::Turkish : Language::English;
    }
  }
  return Language::English;
}

std::filesystem::path program_folder() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

std::filesystem::path shipped_data_folder() {
  return program_folder().parent_path() / "share" / "mangala";
}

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

std::filesystem::path font_file(bool bold) {
  return shipped_data_folder() / "fonts" / (bold ? "Andika-Bold.ttf" : "Andika-Regular.ttf");
}

std::filesystem::path user_data_folder() {
  std::filesystem::path base = environment("XDG_DATA_HOME");
  if (!base.is_absolute()) {
    base = std::filesystem::path(environment("HOME")) / ".local" / "share";
  }
  if (!base.is_absolute()) {
    throw Error(msg("file.no-home"));
  }
  return base / "mangala-tutor";
}

}  // namespace mangala

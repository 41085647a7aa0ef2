#include <cstdlib>
#include <string>

#include "base/letters.hpp"
#include "i18n/language.hpp"
#include "i18n/message.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string user_folder_settings() {
  const std::filesystem::path chosen = environment("XDG_CONFIG_HOME");
  const std::filesystem::path folder = chosen.is_absolute() ? chosen : home_folder() / ".config";
  try {
    return read_file(folder / "user-dirs.dirs");
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

Language system_language() {
  for (const char* const name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string locale = environment(name); !locale.empty()) {
      return language_of_locale(locale);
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

std::filesystem::path home_folder() {
  std::error_code unknown;
  const std::filesystem::path home = environment("HOME");
  return std::filesystem::is_directory(home, unknown) ? home
                                                      : std::filesystem::current_path(unknown);
}

std::filesystem::path desktop_folder() {
  // A Turkish desktop is called Masaüstü, which only this setting tells.
  constexpr std::string_view setting = "XDG_DESKTOP_DIR=\"";
  constexpr std::string_view in_home = "$HOME/";
  const std::string lines = user_folder_settings();
  for (std::string_view line : split_at(lines, "\n")) {
    if (line.starts_with(setting) && line.ends_with('"') && line.size() > setting.size()) {
      line = line.substr(setting.size(), line.size() - setting.size() - 1);
      return home_folder() / line.substr(line.starts_with(in_home) ? in_home.size() : 0);
    }
  }
  return home_folder() / "Desktop";
}

std::filesystem::path removable_drives_folder() {
  return "/media";
}

}  // namespace mangala

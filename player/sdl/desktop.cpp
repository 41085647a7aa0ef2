#include "sdl/desktop.hpp"

#include <SDL.h>

#include "host/files.hpp"
#include "host/system.hpp"
#include "text/letters.hpp"

namespace mangala::sdl {
namespace {

namespace fs = std::filesystem;

fs::path settings_folder_under(const fs::path& home) {
  const char* const value = SDL_getenv("XDG_CONFIG_HOME");
  return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : home / ".config";
}

/// A Turkish Linux desktop is called Masaüstü, which only this file tells.
fs::path desktop_under(const fs::path& home) {
  constexpr std::string_view setting = "XDG_DESKTOP_DIR=\"";
  constexpr std::string_view in_home = "$HOME/";
  std::string lines;
  try {
    lines = read_file(settings_folder_under(home) / "user-dirs.dirs");
  } catch (const Error&) {
    // Then the English name serves.
  }
  for (std::string_view line : split_at(lines, "\n")) {
    if (line.starts_with(setting) && line.ends_with('"') && line.size() > setting.size()) {
      line = line.substr(setting.size(), line.size() - setting.size() - 1);
      return home / line.substr(line.starts_with(in_home) ? in_home.size() : 0);
    }
  }
  return home / "Desktop";
}

}  // namespace

fs::path save_on_desktop(const std::string& name, std::string_view bytes) {
  const fs::path home = home_folder();
  std::error_code missing;
  const fs::path desktop = desktop_under(home);
  const fs::path wanted =
      (fs::is_directory(desktop, missing) ? desktop : home) / fs::path(name).filename();
  fs::path file = wanted;
  for (int copy = 2; fs::exists(fs::symlink_status(file, missing)); ++copy) {
    file.replace_filename(wanted.stem().string() + "-" + std::to_string(copy) +
                          wanted.extension().string());
  }
  write_file_atomically(file, bytes);
  return file;
}

}  // namespace mangala::sdl

#include "sdl/desktop.hpp"

#include <SDL.h>

#include "host/files.hpp"
#include "text/letters.hpp"

namespace mangala::sdl {
namespace {

namespace fs = std::filesystem;

fs::path folder_in_variable(const char* name, const fs::path& otherwise) {
  const char* const value = SDL_getenv(name);
  return value != nullptr && fs::path(value).is_absolute() ? fs::path(value) : otherwise;
}

/// A Turkish Linux desktop is called Masaüstü, which only this file tells.
fs::path desktop_under(const fs::path& home) {
  constexpr std::string_view setting = "XDG_DESKTOP_DIR=\"";
  constexpr std::string_view in_home = "$HOME/";
  std::string lines;
  try {
    lines = read_file(folder_in_variable("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs");
  } catch (const Error&) {
    // The English name serves, as it does on Windows in every language.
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
  const fs::path home = folder_in_variable("USERPROFILE", folder_in_variable("HOME", {}));
  if (home.empty()) {
    throw Error(msg("file.no-home"));
  }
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

#include "sdl/desktop.hpp"

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::sdl {

namespace fs = std::filesystem;

fs::path save_on_desktop(const std::string& name, std::string_view bytes) {
  std::error_code missing;
  const fs::path desktop = desktop_folder();
  const fs::path wanted =
      (fs::is_directory(desktop, missing) ? desktop : home_folder()) / fs::path(name).filename();
  fs::path file = wanted;
  for (int copy = 2; fs::exists(fs::symlink_status(file, missing)); ++copy) {
    file.replace_filename(wanted.stem().string() + "-" + std::to_string(copy) +
                          wanted.extension().string());
  }
  write_file_atomically(file, bytes);
  return file;
}

}  // namespace mangala::sdl

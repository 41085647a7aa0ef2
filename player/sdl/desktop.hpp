#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mangala::sdl {

/// Saves a new file on the user's desktop, where a child can find it, or else in `home_folder()`.
/// A file that is there already keeps its name and contents. Throws Error.
std::filesystem::path save_on_desktop(const std::string& name, std::string_view bytes);

}  // namespace mangala::sdl

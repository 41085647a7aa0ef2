#pragma once

#include <filesystem>
#include <vector>

#include "mangala/error.hpp"

namespace mangala {

/// Turkish if the environment's locale asks for it, else English.
Language system_language();

/// The folder of the running program, where its sibling programs are.
std::filesystem::path program_folder();

/// The shipped packs and fonts, found from the program's own place.
std::filesystem::path shipped_data_folder();
/// Courses, then puzzle sets, each in the order in which to learn them.
std::vector<std::filesystem::path> shipped_pack_files();
std::filesystem::path font_file(bool bold);

/// This user's folder for the product's files, by the XDG conventions. It may not exist yet.
/// Throws Error if the user has no home folder.
std::filesystem::path user_data_folder();

}  // namespace mangala

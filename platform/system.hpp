#pragma once

#include <filesystem>
#include <vector>

#include "mangala/error.hpp"

namespace mangala {

/// That of the user's locale if it has translations, else English.
Language system_language();

/// The folder of the running program, where its sibling programs are.
std::filesystem::path program_folder();

/// The shipped packs and fonts, found from the program's own place.
std::filesystem::path shipped_data_folder();
/// Courses, then puzzle sets, each in the order in which to learn them.
std::vector<std::filesystem::path> shipped_pack_files();
std::filesystem::path font_file(bool bold, bool italic = false);

/// This user's folder for the product's files, by the system's conventions. It may not exist yet.
/// Throws Error if the user has no home folder.
std::filesystem::path user_data_folder();

/// Where to start looking for the user's own files.
std::filesystem::path home_folder();
/// It may not exist.
std::filesystem::path desktop_folder();
/// Where to start looking for the files of a USB drive.
std::filesystem::path removable_drives_folder();

}  // namespace mangala

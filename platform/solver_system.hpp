#pragma once

#include <filesystem>

#include "solver/resources.hpp"

namespace mangala {

/// Like `heap_block`, in huge pages where the system gives them.
MemoryBlock large_block(std::size_t bytes);

/// This user's folder for files that can be made again. It may not exist yet.
/// Throws Error if the user has no home folder.
std::filesystem::path user_cache_folder();

}  // namespace mangala

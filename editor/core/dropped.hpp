#pragma once

#include <cstdint>
#include <filesystem>

namespace mangala::editor {

enum class Dropped : std::uint8_t { Pack, ClassList, Results, Picture };
Dropped kind_of_dropped(const std::filesystem::path& path);

}  // namespace mangala::editor

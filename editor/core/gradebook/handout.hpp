#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"

namespace mangala::editor {

/// Lessons that have left the editor for pupils, as a file or on paper.
struct Handout {
  /// The teacher's own, with its keys.
  Shared<Pack> pack;
  std::vector<std::string> lessons;
  std::optional<ClassKey> to;
};

/// Adds the lessons to those that the class has been set. It also keeps the pack in the editor's
/// folder, so that any class's results can be marked even if the teacher never saves it.
void record_handout(Gradebook& book, const std::filesystem::path& folder, const Handout& handout);

std::vector<std::filesystem::path> handed_out_pack_files(const std::filesystem::path& folder);

}  // namespace mangala::editor

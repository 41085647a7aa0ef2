#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"

// What is asked of the gradebook before a live class begins. Each of these throws Error.

namespace mangala::live {

/// A live class that was never ended, as after a crash.
struct UnfinishedClass {
  ClassKey key{};
  std::string name;
  Shared<Pack> pack;
};

/// The latest that can still be taken up again.
std::optional<UnfinishedClass> find_unfinished_class(const std::filesystem::path& book);
void end_unfinished_class(const std::filesystem::path& book, const UnfinishedClass& unfinished);

/// Those whose names came from the teacher. In any other, the Ali of today may be another child
/// than the Ali of last week.
std::vector<ClassKey> classes_with_a_list(const std::filesystem::path& book);

}  // namespace mangala::live

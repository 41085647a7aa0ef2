#include "learner/storage.hpp"

namespace mangala {

std::vector<std::string> MemoryStorage::list(const std::string& folder) const {
  std::vector<std::string> names;
  for (const auto& file : files_) {
    if (file.first.starts_with(folder + "/")) {
      names.push_back(file.first);
    }
  }
  return names;
}

std::optional<std::string> MemoryStorage::read(const std::string& name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace mangala

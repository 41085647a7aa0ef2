#include "learner/patient_storage.hpp"

#include <algorithm>

namespace mangala {
namespace {

std::string folder_of(const std::string& name) {
  const std::size_t slash = name.find('/');
  return slash == std::string::npos ? "" : name.substr(0, slash);
}

}  // namespace

std::vector<std::string> PatientStorage::list(const std::string& folder) const {
  std::set<std::string> names;
  for (const std::string& name : real_.list(folder)) {
    if (!to_remove_.contains(name)) {
      names.insert(name);
    }
  }
  for (const auto& file : unsaved_) {
    if (folder_of(file.first) == folder) {
      names.insert(file.first);
    }
  }
  return {names.begin(), names.end()};
}

std::optional<std::string> PatientStorage::read(const std::string& name) const {
  if (const auto found = unsaved_.find(name); found != unsaved_.end()) {
    return found->second;
  }
  return to_remove_.contains(name) ? std::nullopt : real_.read(name);
}

void PatientStorage::write(const std::string& name, std::string_view bytes) {
  to_remove_.erase(name);
  unsaved_[name] = bytes;
  try_again();
}

void PatientStorage::remove(const std::string& name) {
  unsaved_.erase(name);
  if (has_unsaved_beside(name)) {
    to_remove_.insert(name);
  } else {
    real_.remove(name);
    try_again();
  }
}

bool PatientStorage::has_unsaved_beside(const std::string& name) const {
  return std::any_of(unsaved_.begin(), unsaved_.end(),
                     [&](const auto& file) { return folder_of(file.first) == folder_of(name); });
}

void PatientStorage::try_again() {
  failure_ = {};
  for (auto file = unsaved_.begin(); file != unsaved_.end();) {
    try {
      real_.write(file->first, file->second);
      file = unsaved_.erase(file);
    } catch (const Error& error) {
      failure_ = message_of(error);
      ++file;
    }
  }
  std::erase_if(to_remove_, [this](const std::string& name) {
    if (has_unsaved_beside(name)) {
      return false;
    }
    try {
      real_.remove(name);
    } catch (const Error&) {
      return false;
    }
    return true;
  });
}

}  // namespace mangala

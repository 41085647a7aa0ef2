#include "learner/library.hpp"

#include <algorithm>

#include "lesson/attempt.hpp"
#include "pack/file.hpp"
#include "text/stable_hash.hpp"

namespace mangala {
namespace {

constexpr const char* packs_folder = "packs";

std::string file_of(const std::string& id) {
  return std::string(packs_folder) + "/" + stable_hash(id) + ".json";
}

}  // namespace

Library::Library(Storage& storage, std::vector<Shared<Pack>> shipped)
    : storage_(storage), shipped_(std::move(shipped)), packs_(shipped_) {
  for (const std::string& name : storage_.list(packs_folder)) {
    try {
      put(load_pack(storage_.read(name).value_or("")));
    } catch (const Error& error) {
      warnings_.push_back(
          msg("file.cannot-open").with("file", name).with("cause", message_of(error)));
    }
  }
}

bool Library::was_added(const Shared<Pack>& pack) const {
  const std::optional<std::size_t> index = find_by_id(shipped_, pack->id);
  return !index || shipped_[*index] != pack;
}

void Library::put(const Shared<Pack>& pack) {
  if (const std::optional<std::size_t> index = find_by_id(packs_, pack->id)) {
    packs_[*index] = pack;
  } else {
    packs_.push_back(pack);
  }
}

void Library::add(const Shared<Pack>& pack, std::string_view file_bytes) {
  put(pack);
  if (was_added(pack)) {
    storage_.write(file_of(pack->id), file_bytes);
  } else {
    // A stored twin of a shipped pack would hide that pack's later releases.
    storage_.remove(file_of(pack->id));
  }
}

void Library::remove(const std::string& id) {
  storage_.remove(file_of(id));
  if (const std::optional<std::size_t> index = find_by_id(shipped_, id)) {
    put(shipped_[*index]);
  } else {
    std::erase_if(packs_, [&](const Shared<Pack>& pack) { return pack->id == id; });
  }
}

bool is_puzzle_set(const Pack& pack) {
  return std::all_of(pack.lessons.begin(), pack.lessons.end(), [](const Shared<Lesson>& lesson) {
    return std::all_of(lesson->steps.begin(), lesson->steps.end(),
                       [](const Shared<Step>& step) { return step->type() == StepType::Task; });
  });
}

}  // namespace mangala

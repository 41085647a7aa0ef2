#include "learner/library.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "lesson/steps/task.hpp"
#include "pack/file.hpp"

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
    load(name);
  }
}

void Library::load(const std::string& file) {
  try {
    if (const std::optional<std::string> bytes = storage_.read(file)) {
      put(load_pack(*bytes));
    }
  } catch (const Error& error) {
    warnings_.push_back(
        msg("file.cannot-open").with("file", file).with("cause", message_of(error)));
  }
}

void Library::reload(const std::string& id) {
  load(file_of(id));
}

void Library::prefer_shipped() {
  for (const Shared<Pack>& pack : shipped_) {
    if (arrival_of(pack) != Arrival::Older) {
      put(pack);
    }
  }
}

Arrival Library::arrival_of(const Shared<Pack>& pack) const {
  const std::optional<std::size_t> index = find_by_id(packs_, pack->id);
  if (!index || packs_[*index] == pack) {
    return Arrival::Welcome;
  }
  const Shared<Pack>& present = packs_[*index];
  if (pack->edition < present->edition) {
    return Arrival::Older;
  }
  if (!was_added(present)) {
    return Arrival::ReplacesShipped;
  }
  return pack->edition > present->edition ? Arrival::Welcome : Arrival::Different;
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
                       [](const Shared<Step>& step) { return step->is<TaskStep>(); });
  });
}

}  // namespace mangala

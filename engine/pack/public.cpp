#include "mangala/pack.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"

namespace mangala {
namespace {

template <typename Item>
std::vector<std::string> ids_of(const std::vector<Shared<Item>>& items) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Shared<Item>& item : items) {
    ids.push_back(item->id);
  }
  return ids;
}

}  // namespace

LoadedPack::LoadedPack(std::string_view json) : pack_(std::make_shared<Pack>(load_pack(json))) {}

std::string LoadedPack::id() const {
  return pack_->id;
}

std::string LoadedPack::title(Language language) const {
  return title_of(*pack_).in(language);
}

std::vector<std::string> LoadedPack::lesson_ids() const {
  return ids_of(pack_->lessons);
}

std::vector<std::string> LoadedPack::step_ids(std::string_view lesson_id) const {
  const std::optional<std::size_t> index = find_by_id(pack_->lessons, lesson_id);
  return index ? ids_of(pack_->lessons[*index]->steps) : std::vector<std::string>();
}

std::string LoadedPack::to_json() const {
  return save_pack(*pack_);
}

std::vector<PackProblem> check_pack(std::string_view json, Language language, Budget budget) {
  std::vector<PackProblem> problems;
  for (const Problem& problem : check_file(json, budget)) {
    problems.push_back({problem.severity, problem.path, problem.message.in(language)});
  }
  return problems;
}

}  // namespace mangala

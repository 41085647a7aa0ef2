#include "i18n/catalog.hpp"

#include <mutex>
#include <nlohmann/json.hpp>

#include "i18n/embedded.hpp"
#include "i18n/language.hpp"

namespace mangala {
namespace {

Catalog load(Language language) {
  Catalog entries;
  for (const TranslationFile& file : translation_files()) {
    if (file.language == language_code(language)) {
      entries.merge(nlohmann::json::parse(file.json).get<Catalog>());
    }
  }
  return entries;
}

}  // namespace

const Catalog& catalog(Language language) {
  static std::array<std::once_flag, language_codes.size()> loaded;
  static std::array<Catalog, language_codes.size()> catalogs;
  const auto index = static_cast<std::size_t>(language);
  std::call_once(loaded.at(index), [&] { catalogs[index] = load(language); });
  return catalogs[index];
}

}  // namespace mangala

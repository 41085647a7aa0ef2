#include "i18n/catalog.hpp"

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
  if (language == Language::Turkish) {
    static const Catalog turkish = load(Language::Turkish);
    return turkish;
  }
  static const Catalog english = load(Language::English);
  return english;
}

}  // namespace mangala

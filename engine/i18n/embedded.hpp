#pragma once

#include <string_view>
#include <vector>

namespace mangala {

struct TranslationFile {
  std::string_view language;
  std::string_view json;
};

/// The files of assets/i18n, compiled in by cmake/Translations.cmake.
std::vector<TranslationFile> translation_files();

}  // namespace mangala

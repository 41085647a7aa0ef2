#include "editor/core/ready_made.hpp"

#include <nlohmann/json.hpp>
#include <unordered_set>

#include "i18n/language.hpp"
#include "pack/fields.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::editor {
namespace {

using WrittenTexts = std::unordered_set<std::string>;

void collect_texts(const Json& json, WrittenTexts& texts) {
  if (json.contains(language_code(Language::Turkish))) {
    texts.insert(json.dump());
  } else if (json.is_structured()) {
    for (const Json& part : json) {
      collect_texts(part, texts);
    }
  }
}

WrittenTexts read_shipped_texts() {
  std::vector<std::filesystem::path> files = shipped_pack_files();
  for (std::filesystem::path& file : json_files_in(shipped_data_folder() / "templates")) {
    files.push_back(std::move(file));
  }
  WrittenTexts texts;
  for (const std::filesystem::path& file : files) {
    try {
      collect_texts(Json::parse(read_file(file), nullptr, false), texts);
    } catch (const Error&) {
      // Its texts then count as the teacher's, and keep all their languages.
    }
  }
  return texts;
}

}  // namespace

bool is_ready_made(const Text& text) {
  if (text.versions.size() < 2) {
    return false;
  }
  static const WrittenTexts shipped = read_shipped_texts();
  return shipped.contains(write_text(text).dump());
}

}  // namespace mangala::editor

#include "editor/core/formats.hpp"

#include <nlohmann/json.hpp>

#include "editor/core/phrase.hpp"
#include "pack/file.hpp"
#include "pack/read.hpp"
#include "pack/write.hpp"
#include "text/language.hpp"

namespace mangala::editor {
namespace {

constexpr int format_version = 1;
constexpr const char* clip_format = "mangala-clip";
constexpr const char* settings_format = "mangala-editor-settings";
constexpr const char* draft_format = "mangala-recovery";

Json new_file(const char* format) {
  return {{"format", format}, {"version", format_version}};
}

/// An empty object unless the bytes are a file of this format and version.
Json parse_file(std::string_view bytes, const char* format) {
  Problems problems;
  Json root = parse_json(bytes, problems);
  const bool fits = root.is_object() && root.value("format", Json()) == format &&
                    root.value("version", Json()) == format_version;
  return fits ? std::move(root) : Json::object();
}

std::string string_at(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

}  // namespace

std::string write_clip(const Clip& clip) {
  Json root = new_file(clip_format);
  if (const Step* const step = std::get_if<Step>(&clip)) {
    root["step"] = write_step(*step);
  } else {
    root["lesson"] = write_lesson(std::get<Lesson>(clip));
  }
  return tidy_json(root);
}

std::optional<Clip> read_clip(std::string_view text) {
  const Json root = parse_file(text, clip_format);
  Problems found_again_by_check;
  if (root.contains("step")) {
    return read_step(Value(root["step"], "", found_again_by_check));
  }
  if (root.contains("lesson")) {
    return read_lesson(Value(root["lesson"], "", found_again_by_check));
  }
  return std::nullopt;
}

std::string write_settings(const Settings& settings) {
  Json root = new_file(settings_format);
  if (settings.language) {
    root["language"] = language_code(*settings.language);
  }
  root["text_percent"] = settings.text_percent;
  root["recent"] = Json::array();
  for (const std::filesystem::path& file : settings.recent) {
    root["recent"].push_back(file.string());
  }
  return tidy_json(root);
}

Settings read_settings(std::string_view bytes) {
  const Json root = parse_file(bytes, settings_format);
  Problems ignored;
  Fields fields(Value(root, "", ignored));
  const auto percent = [](const Value& value) {
    return value.number(Settings::smallest_text, Settings::largest_text);
  };
  const auto files = [](const Value& value) {
    return value.list(Settings::most_recent, &Value::string);
  };
  const std::vector<std::string> recent = fields.or_empty("recent", files);
  return {.language = parse_language(string_at(root, "language")),
          .text_percent = fields.optional("text_percent", percent).value_or(100),
          .recent = {recent.begin(), recent.end()}};
}

std::string write_draft(const Draft& draft) {
  Json root = new_file(draft_format);
  root["file"] = draft.file.string();
  root["fingerprint"] = draft.fingerprint;
  root["pack"] = write_pack(draft.pack);
  return compact_json(root);
}

Draft read_draft(std::string_view bytes) {
  const Json root = parse_file(bytes, draft_format);
  if (!root.contains("pack")) {
    throw Error(phrase("recovery.damaged"));
  }
  return {load_pack(compact_json(root["pack"])), string_at(root, "file"),
          string_at(root, "fingerprint")};
}

}  // namespace mangala::editor

#include "editor/core/formats.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "i18n/language.hpp"
#include "pack/file.hpp"
#include "pack/pack_json.hpp"
#include "pack/saved_file.hpp"

namespace mangala::editor {
namespace {

constexpr FileFormat clip_format{"mangala-clip", 1};
constexpr FileFormat settings_format{"mangala-editor-settings", 1};
constexpr FileFormat draft_format{"mangala-recovery", 1};

/// Reads a step or a lesson with whatever faults it has, which the analysis will report.
template <typename Read>
auto as_draft(Read read) {
  return [read](const Value& value) {
    const Json json = Json::parse(value.as_json());
    Problems found_again_by_check;
    return Clip(read(Value(json, "", found_again_by_check)));
  };
}

std::filesystem::path read_path(const Value& value) {
  return value.exact_string();
}

Settings settings_in(Fields& fields) {
  const auto percent = [](const Value& value) {
    return value.number(Settings::smallest_text, Settings::largest_text);
  };
  const auto files = [](const Value& value) {
    return value.list(Settings::most_recent, read_path);
  };
  return {.language = parse_language(fields.or_empty("language", &Value::keyword)),
          .text_percent = fields.optional("text_percent", percent).value_or(100),
          .recent = fields.or_empty("recent", files)};
}

}  // namespace

std::string write_clip(const Clip& clip) {
  Json root = start_saved_file(clip_format);
  if (const Step* const step = std::get_if<Step>(&clip)) {
    root["step"] = write_step(*step);
  } else {
    root["lesson"] = write_lesson(std::get<Lesson>(clip));
  }
  return tidy_json(root);
}

std::optional<Clip> read_clip(std::string_view text) {
  if (text.find(json_string(clip_format.name)) == std::string_view::npos) {
    return std::nullopt;
  }
  std::optional<Clip> clip;
  read_saved_file(text, clip_format, [&](Fields& fields) {
    clip = fields.optional("lesson", as_draft(read_lesson));
    if (!clip) {
      clip = fields.required("step", as_draft(read_step));
    }
  });
  return clip;
}

void Settings::add_recent(const std::filesystem::path& file) {
  std::erase(recent, file);
  recent.insert(recent.begin(), file);
  recent.resize(std::min(recent.size(), most_recent));
}

std::string write_settings(const Settings& settings) {
  Json root = start_saved_file(settings_format);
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
  Settings settings;
  try {
    read_saved_file(bytes, settings_format,
                    [&](Fields& fields) { settings = settings_in(fields); });
  } catch (const Error&) {
    // Whatever could be read stands, and the defaults serve for the rest.
  }
  return settings;
}

std::string write_draft(const Draft& draft) {
  Json root = start_saved_file(draft_format);
  root["file"] = draft.file.string();
  root["fingerprint"] = draft.fingerprint;
  root["pack"] = write_pack(draft.pack);
  return compact_json(root);
}

Draft read_draft(std::string_view bytes) {
  Draft draft;
  read_saved_file(bytes, draft_format, [&](Fields& fields) {
    const auto pack = [](const Value& value) {
      return load_pack(value.as_json());
    };
    draft = {fields.required("pack", pack).value_or(Pack()), fields.or_empty("file", read_path),
             fields.or_empty("fingerprint", &Value::string)};
  });
  return draft;
}

}  // namespace mangala::editor

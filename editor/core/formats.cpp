#include "editor/core/formats.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "i18n/language.hpp"
#include "pack/file.hpp"
#include "pack/limits.hpp"
#include "pack/pack_json.hpp"
#include "pack/saved_file.hpp"

namespace mangala::editor {
namespace {

constexpr FileFormat clip_format{"mangala-clip", 2};
constexpr FileFormat settings_format{"mangala-editor-settings", 1};
constexpr FileFormat draft_format{"mangala-recovery", 1};

/// Reads a step or a lesson with whatever faults it has, which the analysis will report.
template <typename Read>
auto as_draft(Read read) {
  return [read](const Value& value) {
    const Json json = Json::parse(value.as_json());
    Problems found_again_by_check;
    return read(Value(json, "", found_again_by_check));
  };
}

/// Version 1 held one item under `key`, and later ones a list under its plural.
template <typename Read>
auto clipped(Fields& fields, const std::string& key, std::size_t most, Read read) {
  auto items = fields.or_empty(
      key + "s", [&](const Value& value) { return value.list(most, as_draft(read)); });
  if (auto item = fields.optional(key, as_draft(read))) {
    items.push_back(std::move(*item));
  }
  return items;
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
  return {
      .language = parse_language(fields.or_empty("language", &Value::keyword)),
      .text_percent = fields.optional("text_percent", percent).value_or(100),
      .every_language = fields.or_empty("every_language", &Value::flag),
      .shows_ids = fields.or_empty("show_ids", &Value::flag),
      .recent = fields.or_empty("recent", files),
      .last_class = fields.or_empty("class", [](const Value& name) { return name.exact_string(); }),
      .live_tournament = fields.or_empty("live_tournament", read_path),
      .live_code = fields.or_empty("live_code", &Value::string)};
}

}  // namespace

std::string write_clip(const Clip& clip) {
  Json root = start_saved_file(clip_format);
  if (const auto* const steps = std::get_if<std::vector<Step>>(&clip)) {
    for (const Step& step : *steps) {
      root["steps"].push_back(write_step(step));
    }
  } else {
    for (const Lesson& lesson : std::get<std::vector<Lesson>>(clip)) {
      root["lessons"].push_back(write_lesson(lesson));
    }
  }
  return tidy_json(root);
}

bool is_clip(std::string_view text) {
  return text.find(json_string(clip_format.name)) != std::string_view::npos;
}

std::optional<Clip> read_clip(std::string_view text) {
  if (!is_clip(text)) {
    return std::nullopt;
  }
  std::optional<Clip> clip;
  read_saved_file(text, clip_format, [&](Fields& fields) {
    if (auto lessons = clipped(fields, "lesson", limits::lessons, read_lesson); !lessons.empty()) {
      clip = std::move(lessons);
    } else if (auto steps = clipped(fields, "step", limits::steps_in_lesson, read_step);
               !steps.empty()) {
      clip = std::move(steps);
    }
  });
  if (!clip) {
    throw Error(msg("value.missing-key").with("key", "steps"));
  }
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
  root["every_language"] = settings.every_language;
  root["show_ids"] = settings.shows_ids;
  root["class"] = settings.last_class;
  if (!settings.live_tournament.empty()) {
    root["live_tournament"] = settings.live_tournament.string();
    root["live_code"] = settings.live_code;
  }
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

#include "learner/settings.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "i18n/language.hpp"
#include "pack/saved_file.hpp"

namespace mangala {
namespace {

constexpr FileFormat settings_format{"mangala-player-settings", 1};
constexpr const char* file_name = "player.json";

std::string language_key(const std::string& page) {
  return page.empty() ? "language" : "language_of_" + page;
}

Settings read_settings(Fields& fields, const std::string& page) {
  const Settings usual;
  const auto text_size = [](const Value& value) {
    return value.one_of(text_size_names);
  };
  const auto speed = [](const Value& value) {
    return value.one_of(speed_names);
  };
  const std::string key = language_key(page);
  return {.language = parse_language(fields.or_empty(key, &Value::keyword)),
          .page = page,
          .text_size = fields.optional("text_size", text_size).value_or(usual.text_size),
          .speed = fields.optional("speed", speed).value_or(usual.speed),
          .high_contrast = fields.or_empty("high_contrast", &Value::flag),
          .sound = fields.optional("sound", &Value::flag).value_or(usual.sound),
          .read_aloud = fields.or_empty("read_aloud", &Value::flag),
          .full_screen = fields.or_empty("full_screen", &Value::flag),
          .kept = fields.kept_silently()};
}

}  // namespace

float Settings::text_scale() const {
  constexpr std::array scales{1.F, 1.18F, 1.36F};
  return scales.at(static_cast<std::size_t>(text_size));
}

double Settings::animation_rate() const {
  constexpr std::array rates{0.55, 1.0, 2.0, 0.0};
  return rates.at(static_cast<std::size_t>(speed));
}

Settings load_settings(const Storage& storage, const std::string& page) {
  Settings settings{.page = page};
  try {
    read_saved_file(storage.read(file_name).value_or(""), settings_format,
                    [&](Fields& fields) { settings = read_settings(fields, page); });
  } catch (const Error&) {
    // Whatever could be read stands, and the defaults serve for the rest.
  }
  return settings;
}

void save_settings(Storage& storage, const Settings& settings) {
  Json file = start_saved_file(settings_format);
  if (settings.language) {
    file[language_key(settings.page)] = language_code(*settings.language);
  }
  file["text_size"] = text_size_names.of(settings.text_size);
  file["speed"] = speed_names.of(settings.speed);
  file["high_contrast"] = settings.high_contrast;
  file["sound"] = settings.sound;
  file["read_aloud"] = settings.read_aloud;
  file["full_screen"] = settings.full_screen;
  add_kept(file, settings.kept);
  storage.write(file_name, tidy_json(file));
}

}  // namespace mangala

#include "pack/fields.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <numeric>

#include "base/letters.hpp"
#include "base/pasted.hpp"
#include "pack/limits.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = std::min({replaced, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

bool is_misspelling(std::string_view key, std::string_view known) {
  return edit_distance(as_keyword(shortened(key, 40)), known) <= (known.size() > 4 ? 2U : 1U);
}

/// Such as `tr`, `EN` or `tr-TR`.
bool is_language_code(std::string_view key) {
  return key.substr(0, key.find_first_of("-_")).size() == 2;
}

Message unknown_key(const std::string& key, const std::vector<std::string>& known_keys) {
  const std::string shown = shortened(key, 40);
  for (const std::string& known : known_keys) {
    if (is_misspelling(key, known)) {
      return msg("value.misspelt-key").with("key", shown).with("known", known);
    }
  }
  return msg("value.unknown-key").with("key", shown);
}

Json write_version(const Text::Version& version) {
  return version.markdown.empty() ? Json(version.words) : Json{{markdown_key, version.markdown}};
}

}  // namespace

bool is_markdown(const Json& json) {
  return json.is_object() && json.size() == 1 && json.begin().key() == markdown_key &&
         json.front().is_string();
}

bool Value::is_string() const {
  return json_->is_string();
}

bool Value::is_object() const {
  return json_->is_object();
}

bool Value::is_null() const {
  return json_->is_null();
}

std::string Value::as_json() const {
  return compact_json(*json_);
}

std::string Value::quoted() const {
  return shortened(as_json(), 40);
}

const std::string& Value::exact_string() const {
  if (!is_string()) {
    refuse(msg("value.not-string").with("found", quoted()));
  }
  return json_->get_ref<const std::string&>();
}

std::string Value::string() const {
  std::string words = with_joined_accents(exact_string());
  if (count_characters(words) > limits::text_characters) {
    refuse(msg("value.too-long").with("most", static_cast<int>(limits::text_characters)));
  }
  return words;
}

std::string Value::keyword() const {
  return is_string() ? as_keyword(string()) : "";
}

bool Value::flag() const {
  if (json_->is_boolean()) {
    return json_->get<bool>();
  }
  const std::string word = keyword();
  if (word != "true" && word != "false") {
    refuse(msg("value.not-flag").with("found", quoted()));
  }
  return word == "true";
}

std::int64_t Value::long_number(std::int64_t least, std::int64_t most) const {
  std::optional<double> value;
  if (json_->is_number()) {
    value = json_->get<double>();
  } else if (const std::string digits = keyword(); is_all_digits(digits)) {
    // Digits alone mean the same in every locale.
    value = std::strtod(digits.c_str(), nullptr);
  }
  if (!value || *value != std::floor(*value) || *value < static_cast<double>(least) ||
      *value > static_cast<double>(most)) {
    refuse(msg("value.not-number").with("found", quoted()).with("least", least).with("most", most));
  }
  return static_cast<std::int64_t>(*value);
}

int Value::number(int least, int most) const {
  return static_cast<int>(long_number(least, most));
}

Text::Version Value::version(std::string language) const {
  if (is_markdown(*json_)) {
    return Text::Version::of_markdown(std::move(language), members().front().second.string());
  }
  return {std::move(language), string()};
}

Text Value::text() const {
  if (is_string() || is_markdown(*json_)) {
    const Text text{{version("")}};
    return text.empty() ? Text() : text;
  }
  if (!is_object()) {
    refuse(msg("value.not-text").with("found", quoted()));
  }
  Text text;
  for (const auto& [language, words] : members()) {
    if (language.empty()) {
      words.refuse(msg("value.not-text").with("found", quoted()));
    }
    if (!is_language_code(language)) {
      words.report(Severity::Warning,
                   msg("value.not-language").with("key", shortened(language, 40)));
    }
    text.versions.push_back(words.version(language));
  }
  return text;
}

std::string Value::id() const {
  std::string name = string();
  const auto is_forbidden = [](char letter) {
    return letter == '/' || static_cast<unsigned char>(letter) < ' ';
  };
  if (name.empty() || count_characters(name) > limits::id_characters ||
      std::any_of(name.begin(), name.end(), is_forbidden)) {
    refuse(msg("value.bad-id").with("most", static_cast<int>(limits::id_characters)));
  }
  return name;
}

Pit Value::pit() const {
  return Pit{number(1, max_pits)};
}

Hole Value::hole() const {
  const std::optional<Hole> parsed = is_string() ? parse_hole(string()) : std::nullopt;
  if (!parsed) {
    refuse(msg("value.not-hole").with("found", quoted()));
  }
  return *parsed;
}

std::vector<Value> Value::items(std::size_t most) const {
  if (!json_->is_array()) {
    refuse(msg("value.not-list").with("found", quoted()));
  }
  if (json_->size() > most) {
    refuse(msg("value.too-many").with("most", static_cast<std::int64_t>(most)));
  }
  std::vector<Value> values;
  values.reserve(json_->size());
  for (const Json& item : *json_) {
    values.emplace_back(item, path_ + "/" + std::to_string(values.size()), *problems_);
  }
  return values;
}

std::vector<std::pair<std::string, Value>> Value::members() const {
  if (!is_object()) {
    refuse(msg("value.not-object").with("found", quoted()));
  }
  std::vector<std::pair<std::string, Value>> values;
  for (auto member = json_->begin(); member != json_->end(); ++member) {
    values.emplace_back(member.key(), Value(*member, path_ + pointer_to(member.key()), *problems_));
  }
  return values;
}

void Value::report(Severity severity, const Message& message) const {
  if (problems_->size() < limits::problems_told) {
    problems_->push_back({severity, path_, message});
  } else if (severity == Severity::Error) {
    problems_->back() = {severity, path_, message};
  }
}

void Value::refuse(const Message& message, Severity severity) const {
  report(severity, message);
  throw Unusable();
}

Json write_text(const Text& text) {
  if (text.versions.empty() || text.versions.front().language.empty()) {
    return write_version(text.versions.empty() ? Text::Version() : text.versions.front());
  }
  Json object = Json::object();
  for (const Text::Version& version : text.versions) {
    object[version.language] = write_version(version);
  }
  return object;
}

void add_kept(Json& object, const Kept& kept) {
  for (const auto& [key, json] : kept.json_by_key) {
    object.emplace(key, Json::parse(json));
  }
}

Fields::Fields(const Value& object) : object_(object) {
  for (auto& [key, value] : object.members()) {
    members_.push_back({std::move(key), std::move(value)});
  }
}

Fields::Member* Fields::find(std::string_view key) {
  const auto found = std::find_if(members_.begin(), members_.end(),
                                  [key](const Member& member) { return member.key == key; });
  return found == members_.end() ? nullptr : &*found;
}

Fields::Member* Fields::ask_for(std::string_view key) {
  known_keys_.emplace_back(key);
  return find(key);
}

const Fields::Member* Fields::find_misspelling(std::string_view key) const {
  const auto found = std::find_if(members_.begin(), members_.end(), [key](const Member& member) {
    return member.use == Use::Unread && is_misspelling(member.key, key);
  });
  return found == members_.end() ? nullptr : &*found;
}

void Fields::report_missing(std::string_view key) {
  const Member* const misspelt = find_misspelling(key);
  const Message missing = misspelt == nullptr
                              ? msg("value.missing-key")
                              : msg("value.missing-misspelt").with("found", misspelt->key);
  object_.report(Severity::Error, missing.with("key", std::string(key)));
  all_usable_ = false;
}

void Fields::report_misspelt_keys() {
  for (const std::string& key : known_keys_) {
    if (all_usable_ && find(key) == nullptr && find_misspelling(key) != nullptr) {
      report_missing(key);
    }
  }
}

void Fields::require_all_usable() const {
  if (!all_usable_) {
    throw Unusable();
  }
}

Kept Fields::kept() const {
  for (const Member& member : members_) {
    if (member.use == Use::Unread && member.key != "$schema") {
      member.value.report(Severity::Warning, unknown_key(member.key, known_keys_));
    }
  }
  return kept_silently();
}

Kept Fields::kept_silently() const {
  Kept kept;
  for (const Member& member : members_) {
    if (member.use != Use::Read) {
      kept.json_by_key.emplace_back(member.key, member.value.as_json());
    }
  }
  return kept;
}

}  // namespace mangala

#include "pack/rules_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Preset read_preset(const Value& value) {
  const std::optional<Preset> found = parse_preset(value.string());
  if (!found) {
    value.refuse(msg("rules.unknown-preset")
                     .with("name", shortened(value.string(), 40))
                     .with("names", preset_names.listed()));
  }
  return *found;
}

int read_switch(const Value& value, const SwitchValues& values) {
  if (values.kind == SwitchKind::Number) {
    return value.number(values.least, values.most);
  }
  if (values.kind == SwitchKind::Flag) {
    return value.flag() ? 1 : 0;
  }
  const auto found = std::find(values.words.begin(), values.words.end(), value.keyword());
  if (found == values.words.end()) {
    std::vector<Message> names;
    for (const std::string_view word : values.words) {
      names.push_back(Message::literal(std::string(word)));
    }
    value.refuse(msg("value.not-one-of")
                     .with("found", value.quoted())
                     .with("names", Message::joined(names, ", ")));
  }
  return static_cast<int>(found - values.words.begin());
}

Json write_switch(const SwitchValues& values, int value) {
  if (values.kind == SwitchKind::Choice) {
    return values.words[static_cast<std::size_t>(value)];
  }
  return values.kind == SwitchKind::Flag ? Json(value != 0) : Json(value);
}

Json switch_schema(const SwitchValues& values) {
  if (values.kind == SwitchKind::Choice) {
    return {{"enum", std::vector<std::string>(values.words.begin(), values.words.end())}};
  }
  if (values.kind == SwitchKind::Flag) {
    return {{"type", "boolean"}};
  }
  return {{"type", "integer"}, {"minimum", values.least}, {"maximum", values.most}};
}

}  // namespace

RulesSpec read_rules(const Value& value) {
  if (!value.is_object()) {
    return {.base = read_preset(value)};
  }
  Fields fields(value);
  RulesSpec spec{.base = fields.or_empty("base", read_preset),
                 .name = fields.or_empty("name", &Value::text)};
  for (const Switch which : switch_names.values()) {
    const auto read = [which](const Value& setting) {
      return read_switch(setting, row_of(which).values);
    };
    if (const std::optional<int> setting = fields.optional(switch_names.of(which), read)) {
      spec.switches[which] = *setting;
    }
  }
  spec.kept = fields.kept();
  fields.require_all_usable();
  try {
    validate(spec.rule_set());
  } catch (const Error& error) {
    value.report(Severity::Error, message_of(error));
  }
  return spec;
}

Json write_rules(const RulesSpec& rules) {
  if (rules == RulesSpec{.base = rules.base}) {
    return preset_names.of(rules.base);
  }
  Json object{{"base", preset_names.of(rules.base)}};
  if (!rules.name.versions.empty()) {
    object["name"] = write_text(rules.name);
  }
  for (const auto& [which, value] : rules.switches) {
    object[switch_names.of(which)] = write_switch(row_of(which).values, value);
  }
  add_kept(object, rules.kept);
  return object;
}

Json rules_schema() {
  const Json preset_name{{"$ref", "#/definitions/preset"}};
  Json properties{{"base", preset_name}, {"name", {{"$ref", "#/definitions/text"}}}};
  for (const SwitchRow& row : switch_table) {
    properties[std::string(row.name)] = switch_schema(row.values);
  }
  return {{"oneOf", {preset_name, {{"type", "object"}, {"properties", properties}}}}};
}

}  // namespace mangala

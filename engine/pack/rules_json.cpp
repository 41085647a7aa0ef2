#include "pack/rules_json.hpp"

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

int read_switch(const Value& value, Switch which) {
  switch (which) {
    case Switch::Pits:
      return value.number(1, max_pits);
    case Switch::Stones:
      return value.number(1, max_stones / 2);
    case Switch::Castles:
      return value.number(0, max_pits);
    case Switch::EmptyPitCapture:
      return static_cast<int>(value.one_of(empty_pit_capture_names));
    case Switch::Leftovers:
      return static_cast<int>(value.one_of(leftovers_names));
    default:
      return value.flag() ? 1 : 0;
  }
}

Json write_switch(Switch which, int value) {
  switch (which) {
    case Switch::Pits:
    case Switch::Stones:
    case Switch::Castles:
      return value;
    case Switch::EmptyPitCapture:
      return empty_pit_capture_names.of(static_cast<EmptyPitCapture>(value));
    case Switch::Leftovers:
      return leftovers_names.of(static_cast<Leftovers>(value));
    default:
      return value != 0;
  }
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
      return read_switch(setting, which);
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
    object[switch_names.of(which)] = write_switch(which, value);
  }
  add_kept(object, rules.kept);
  return object;
}

}  // namespace mangala

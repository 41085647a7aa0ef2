#include "rules/rule_set.hpp"

#include <algorithm>

#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"

namespace mangala {

RuleSet preset(Preset which) {
  switch (which) {
    case Preset::Mangala:
      break;
    case Preset::Kalah:
      return {.leave_one = false, .pairing = false, .leftovers = Leftovers::Owner};
    case Preset::KalahEmptyCapture:
      return {.leave_one = false,
              .pairing = false,
              .empty_pit_capture = EmptyPitCapture::Always,
              .leftovers = Leftovers::Owner};
    case Preset::Kale:
      return {.sow_store = false,
              .repeat_turn = false,
              .pairing = false,
              .empty_pit_capture = EmptyPitCapture::Off,
              .castles = 6};
    case Preset::Oware:
      return {.leave_one = false,
              .sow_store = false,
              .repeat_turn = false,
              .pairing = false,
              .empty_pit_capture = EmptyPitCapture::Off,
              .leftovers = Leftovers::Owner,
              .ends_when = EndsWhen::NoMove,
              .skip_origin = true,
              .twos_and_threes = true,
              .grand_slam = false,
              .must_feed = true,
              .occurrences = 2};
    case Preset::Togyzqumalaq:
      return {.pits = 9,
              .stones = 9,
              .sow_store = false,
              .repeat_turn = false,
              .empty_pit_capture = EmptyPitCapture::Off,
              .castles = 1,
              .castle_last_pit = false,
              .leftovers = Leftovers::Owner,
              .ends_when = EndsWhen::NoMove,
              .twin_castles = false};
  }
  return {};
}

std::optional<Preset> parse_preset(std::string_view name) {
  return preset_names.parse(as_keyword(name));
}

RuleSet preset(std::string_view name) {
  if (const std::optional<Preset> found = parse_preset(name)) {
    return preset(*found);
  }
  throw Error(msg("rules.unknown-preset")
                  .with("name", shortened(name, 40))
                  .with("names", preset_names.listed()));
}

int switch_value(const RuleSet& rules, Switch which) {
  return row_of(which).values.get(rules);
}

void set_switch(RuleSet& rules, Switch which, int value) {
  row_of(which).values.set(rules, value);
}

int most_of_switch(const RuleSet& rules, Switch which) {
  const SwitchRow& row = row_of(which);
  return row.most_under != nullptr ? row.most_under(rules) : row.values.most;
}

bool uses_only(const RuleSet& rules, std::initializer_list<SwitchUpTo> listed) {
  RuleSet nearest;
  for (const SwitchUpTo& limit : listed) {
    set_switch(nearest, limit.which, std::min(switch_value(rules, limit.which), limit.most));
  }
  return nearest == rules;
}

std::string rules_key(const RuleSet& rules, std::string_view separator, Decides first) {
  std::string key;
  for (const SwitchRow& row : switch_table) {
    const int value = row.values.get(rules);
    const bool is_in_every_key = row.which <= last_switch_in_every_key;
    if (row.decides >= first && (is_in_every_key || value != row.values.get(RuleSet()))) {
      key.append(separator).append(is_in_every_key ? "" : row.name).append(std::to_string(value));
    }
  }
  return key;
}

bool has_rule(const RuleSet& rules, Rule rule) {
  switch (rule) {
    case Rule::RepeatTurn:
      return rules.repeat_turn && rules.sow_store;
    case Rule::Pairing:
      return rules.pairing;
    case Rule::EmptyPitCapture:
      return rules.empty_pit_capture != EmptyPitCapture::Off;
    case Rule::Castle:
      return rules.castles > 0 && (rules.castle_last_pit || rules.pits > 1);
    case Rule::TwosAndThrees:
      return rules.twos_and_threes;
    case Rule::Collect:
      break;
  }
  return true;
}

void validate(const RuleSet& rules) {
  for (const SwitchRow& row : switch_table) {
    const int value = row.values.get(rules);
    const int most = most_of_switch(rules, row.which);
    if (value < row.values.least || value > most) {
      throw Error(msg("rules.out-of-range")
                      .with("switch", std::string(row.name))
                      .with("value", value)
                      .with("least", row.values.least)
                      .with("most", most));
    }
  }
  const bool takes_stones = has_rule(rules, Rule::Pairing) ||
                            has_rule(rules, Rule::EmptyPitCapture) ||
                            has_rule(rules, Rule::Castle) || rules.twos_and_threes;
  if (!rules.sow_store && !takes_stones) {
    throw Error(msg("rules.no-way-to-score"));
  }
  if (rules.twos_and_threes && rules.castles > 0) {
    throw Error(msg("rules.threes-twice"));
  }
  // On one pit, every capture from the other row is a grand slam.
  if (!rules.sow_store && !rules.grand_slam && rules.pits == 1) {
    throw Error(msg("rules.only-grand-slams"));
  }
}

bool is_playable(const RuleSet& rules) {
  try {
    validate(rules);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace mangala

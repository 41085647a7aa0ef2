#include "rules/rule_set.hpp"

#include <type_traits>

#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"

namespace mangala {
namespace {

template <typename Rules, typename Visitor>
auto visit_switch(Rules& rules, Switch which, Visitor visit) {
  switch (which) {
    case Switch::Pits:
      return visit(rules.pits);
    case Switch::Stones:
      return visit(rules.stones);
    case Switch::LeaveOne:
      return visit(rules.leave_one);
    case Switch::SowStore:
      return visit(rules.sow_store);
    case Switch::RepeatTurn:
      return visit(rules.repeat_turn);
    case Switch::Pairing:
      return visit(rules.pairing);
    case Switch::EmptyPitCapture:
      return visit(rules.empty_pit_capture);
    case Switch::Castles:
      return visit(rules.castles);
    case Switch::CastleLastPit:
      return visit(rules.castle_last_pit);
    case Switch::Leftovers:
      break;
  }
  return visit(rules.leftovers);
}

void require_range(const RuleSet& rules, Switch which, int least, int most) {
  const int value = switch_value(rules, which);
  if (value < least || value > most) {
    throw Error(msg("rules.out-of-range")
                    .with("switch", switch_names.of(which))
                    .with("value", value)
                    .with("least", least)
                    .with("most", most));
  }
}

}  // namespace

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
  return visit_switch(rules, which, [](auto value) { return static_cast<int>(value); });
}

void set_switch(RuleSet& rules, Switch which, int value) {
  visit_switch(rules, which, [value](auto& field) {
    field = static_cast<std::remove_reference_t<decltype(field)>>(value);
  });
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
    case Rule::Collect:
      break;
  }
  return true;
}

void validate(const RuleSet& rules) {
  require_range(rules, Switch::Pits, 1, max_pits);
  require_range(rules, Switch::Stones, 1, max_stones / (2 * rules.pits));
  require_range(rules, Switch::Castles, 0, max_pits);
  const bool takes_stones = has_rule(rules, Rule::Pairing) ||
                            has_rule(rules, Rule::EmptyPitCapture) || has_rule(rules, Rule::Castle);
  if (!rules.sow_store && !takes_stones) {
    throw Error(msg("rules.no-way-to-score"));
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

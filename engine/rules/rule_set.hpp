#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "rules/switch_table.hpp"

namespace mangala {

enum class Preset : std::uint8_t { Mangala, Kalah, KalahEmptyCapture, Kale, Oware, Togyzqumalaq };

inline constexpr Names<Preset, 6> preset_names{
    {"mangala", "kalah", "kalah-empty-capture", "kale", "oware", "togyzqumalaq"}};
inline constexpr Names<Rule, 6> rule_names{
    {"repeat-turn", "pairing", "empty-pit-capture", "castle", "collect", "twos-and-threes"}};

RuleSet preset(Preset which);
/// Accepts any letter case.
std::optional<Preset> parse_preset(std::string_view name);

/// A switch as a number: a flag is 0 or 1, and a choice is its enumerator's value.
int switch_value(const RuleSet& rules, Switch which);
void set_switch(RuleSet& rules, Switch which, int value);
/// The switch's largest value beside the other switches of these rules.
int most_of_switch(const RuleSet& rules, Switch which);

struct SwitchUpTo {
  Switch which = Switch::Pits;
  int most = 1;
};

/// Whether the listed switches keep to their limits, and all others are as in `RuleSet()`.
bool uses_only(const RuleSet& rules, std::initializer_list<SwitchUpTo> listed);

/// The switches that decide `first` or anything later, each after the separator, for an id or a
/// file's name. A new switch changes no key of rules that leave it at its default.
std::string rules_key(const RuleSet& rules, std::string_view separator,
                      Decides first = Decides::Start);

/// Whether `validate` accepts the rules.
bool is_playable(const RuleSet& rules);

/// Whether a game goes on with an empty row, for as long as the player to move has a move.
constexpr bool outlasts_an_empty_row(const RuleSet& rules) {
  return rules.ends_when == EndsWhen::NoMove || rules.must_feed;
}

/// Whether the rule can ever fire under these switches.
bool has_rule(const RuleSet& rules, Rule rule);

}  // namespace mangala

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/names.hpp"
#include "mangala/rules.hpp"

namespace mangala {

enum class Preset : std::uint8_t { Mangala, Kalah, KalahEmptyCapture, Kale };

enum class Switch : std::uint8_t {
  Pits,
  Stones,
  LeaveOne,
  SowStore,
  RepeatTurn,
  Pairing,
  EmptyPitCapture,
  Castles,
  CastleLastPit,
  Leftovers,
};

inline constexpr Names<Preset, 4> preset_names{{"mangala", "kalah", "kalah-empty-capture", "kale"}};
inline constexpr Names<Switch, 10> switch_names{{"pits", "stones", "leave_one", "sow_store",
                                                 "repeat_turn", "pairing", "empty_pit_capture",
                                                 "castles", "castle_last_pit", "leftovers"}};
inline constexpr Names<EmptyPitCapture, 3> empty_pit_capture_names{
    {"off", "facing-stones", "always"}};
inline constexpr Names<Leftovers, 3> leftovers_names{{"empty-side", "owner", "mover"}};
inline constexpr Names<Rule, 5> rule_names{
    {"repeat-turn", "pairing", "empty-pit-capture", "castle", "collect"}};

RuleSet preset(Preset which);
/// Accepts any letter case.
std::optional<Preset> parse_preset(std::string_view name);

/// A switch as a number: a flag is 0 or 1, and a choice is its enumerator's value.
int switch_value(const RuleSet& rules, Switch which);
void set_switch(RuleSet& rules, Switch which, int value);

/// Whether `validate` accepts the rules.
bool is_playable(const RuleSet& rules);

/// Whether the rule can ever fire under these switches.
bool has_rule(const RuleSet& rules, Rule rule);

}  // namespace mangala

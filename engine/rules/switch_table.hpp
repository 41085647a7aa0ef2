#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "base/names.hpp"
#include "mangala/rules.hpp"

// Files, game texts, the schema, the editor's form and the comparison know a switch from here
// alone.

namespace mangala {

/// A row of `switch_table`. Ids depend on the order, so a new one goes last.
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
  EndsWhen,
  TwinCastles,
  SkipOrigin,
  TwosAndThrees,
  GrandSlam,
  MustFeed,
  Occurrences,
};

enum class SwitchKind : std::uint8_t { Flag, Number, Choice };

/// What a switch decides, in the order of play.
enum class Decides : std::uint8_t { Start, Board, Sowing, LastStone, Ending };

/// A member of RuleSet as a number: a flag is 0 or 1, and a choice is its enumerator's value.
struct SwitchValues {
  SwitchKind kind = SwitchKind::Flag;
  int least = 0;
  int most = 1;
  /// How each value is spelled; empty for a number.
  std::span<const std::string_view> words;
  int (*get)(const RuleSet&) = nullptr;
  void (*set)(RuleSet&, int) = nullptr;

  template <int RuleSet::*Member>
  static constexpr SwitchValues number(int from, int to) {
    return of<Member>(SwitchKind::Number, from, to, {});
  }
  template <bool RuleSet::*Member>
  static constexpr SwitchValues flag() {
    return of<Member>(SwitchKind::Flag, 0, 1, flag_words);
  }
  template <auto Member>
  static constexpr SwitchValues choice(std::span<const std::string_view> names) {
    return of<Member>(SwitchKind::Choice, 0, static_cast<int>(names.size()) - 1, names);
  }

 private:
  static constexpr std::array<std::string_view, 2> flag_words{"false", "true"};

  template <auto Member>
  static constexpr SwitchValues of(SwitchKind its_kind, int from, int to,
                                   std::span<const std::string_view> names) {
    const auto read = [](const RuleSet& rules) {
      return static_cast<int>(rules.*Member);
    };
    const auto write = [](RuleSet& rules, int value) {
      rules.*Member = static_cast<std::remove_reference_t<decltype(rules.*Member)>>(value);
    };
    return {its_kind, from, to, names, read, write};
  }
};

struct SwitchRow {
  Switch which = Switch::Pits;
  std::string_view name;
  SwitchValues values;
  Decides decides = Decides::LastStone;
  /// It has no effect while this other switch is 0.
  std::optional<Switch> needs;
  /// A tighter `most`, which depends on earlier switches.
  int (*most_under)(const RuleSet&) = nullptr;
};

inline constexpr Names<EmptyPitCapture, 3> empty_pit_capture_names{
    {"off", "facing-stones", "always"}};
inline constexpr Names<Leftovers, 3> leftovers_names{{"empty-side", "owner", "mover"}};
inline constexpr Names<EndsWhen, 2> ends_when_names{{"empty-row", "no-move"}};

constexpr int most_starting_stones(const RuleSet& rules) {
  return max_stones / (2 * rules.pits);
}

inline constexpr std::array switch_table{
    SwitchRow{Switch::Pits, "pits", SwitchValues::number<&RuleSet::pits>(1, max_pits),
              Decides::Board},
    SwitchRow{Switch::Stones, "stones", SwitchValues::number<&RuleSet::stones>(1, max_stones / 2),
              Decides::Start, std::nullopt, most_starting_stones},
    SwitchRow{Switch::LeaveOne, "leave_one", SwitchValues::flag<&RuleSet::leave_one>(),
              Decides::Sowing},
    SwitchRow{Switch::SowStore, "sow_store", SwitchValues::flag<&RuleSet::sow_store>(),
              Decides::Sowing},
    SwitchRow{Switch::RepeatTurn, "repeat_turn", SwitchValues::flag<&RuleSet::repeat_turn>(),
              Decides::LastStone, Switch::SowStore},
    SwitchRow{Switch::Pairing, "pairing", SwitchValues::flag<&RuleSet::pairing>(),
              Decides::LastStone},
    SwitchRow{Switch::EmptyPitCapture, "empty_pit_capture",
              SwitchValues::choice<&RuleSet::empty_pit_capture>(empty_pit_capture_names.names),
              Decides::LastStone},
    SwitchRow{Switch::Castles, "castles", SwitchValues::number<&RuleSet::castles>(0, max_pits),
              Decides::LastStone},
    SwitchRow{Switch::CastleLastPit, "castle_last_pit",
              SwitchValues::flag<&RuleSet::castle_last_pit>(), Decides::LastStone, Switch::Castles},
    SwitchRow{Switch::Leftovers, "leftovers",
              SwitchValues::choice<&RuleSet::leftovers>(leftovers_names.names), Decides::Ending},
    SwitchRow{Switch::EndsWhen, "ends_when",
              SwitchValues::choice<&RuleSet::ends_when>(ends_when_names.names), Decides::Ending},
    SwitchRow{Switch::TwinCastles, "twin_castles", SwitchValues::flag<&RuleSet::twin_castles>(),
              Decides::LastStone, Switch::Castles},
    SwitchRow{Switch::SkipOrigin, "skip_origin", SwitchValues::flag<&RuleSet::skip_origin>(),
              Decides::Sowing},
    SwitchRow{Switch::TwosAndThrees, "twos_and_threes",
              SwitchValues::flag<&RuleSet::twos_and_threes>(), Decides::LastStone},
    SwitchRow{Switch::GrandSlam, "grand_slam", SwitchValues::flag<&RuleSet::grand_slam>(),
              Decides::LastStone},
    SwitchRow{Switch::MustFeed, "must_feed", SwitchValues::flag<&RuleSet::must_feed>(),
              Decides::Ending},
    SwitchRow{Switch::Occurrences, "occurrences", SwitchValues::number<&RuleSet::occurrences>(2, 3),
              Decides::Ending},
};

/// Ids and keys spell out every switch up to this one, and a later one only where it is set.
inline constexpr Switch last_switch_in_every_key = Switch::Leftovers;

/// Does not compile unless the rows are in the order of their enumerators.
inline constexpr auto switch_names = [] {
  Names<Switch, switch_table.size()> all{};
  for (std::size_t index = 0; index < switch_table.size(); ++index) {
    const SwitchRow& row = switch_table[index];
    all.names.at(row.which == static_cast<Switch>(index) ? index : switch_table.size()) = row.name;
  }
  return all;
}();

constexpr const SwitchRow& row_of(Switch which) {
  return switch_table.at(static_cast<std::size_t>(which));
}

}  // namespace mangala

#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "match/match.hpp"

// What the organiser decides about a tournament.

namespace mangala::tournament {

inline constexpr int most_players = 1000;
inline constexpr int most_swiss_rounds = 30;
inline constexpr std::chrono::minutes longest_arena = std::chrono::hours(24);

enum class System : std::uint8_t { Swiss, RoundRobin, KnockOut, Arena };
inline constexpr Names<System, 4> system_names{{"swiss", "round-robin", "knock-out", "arena"}};

/// Whether a match is worth 1, ½ or 0, or each of its games is.
enum class Scoring : std::uint8_t { Match, Games };
inline constexpr Names<Scoring, 2> scoring_names{{"match", "games"}};

/// With `List`, the players were entered strongest first. A round robin always follows the list.
enum class Seeding : std::uint8_t { Lot, List };
inline constexpr Names<Seeding, 2> seeding_names{{"lot", "list"}};

enum class TieBreak : std::uint8_t {
  Buchholz,
  BuchholzCut1,
  BuchholzCut2,
  SonnebornBerger,
  DirectEncounter,
  Wins,
  Stones,
};
inline constexpr Names<TieBreak, 7> tie_break_names{{"buchholz", "buchholz-cut-1", "buchholz-cut-2",
                                                     "sonneborn-berger", "direct-encounter", "wins",
                                                     "stones"}};

struct Format {
  std::string title;
  System system = System::Swiss;
  /// A Swiss needs it, and a round robin stops there if it has one. The others have none.
  std::optional<int> rounds;
  /// An arena's, from its first pairing.
  std::optional<std::chrono::minutes> length;
  std::uint64_t seed = 0;
  Seeding seeding = Seeding::Lot;
  /// In a Swiss or an arena.
  bool keeps_clubs_apart = false;
  Scoring scoring = Scoring::Match;
  /// With none, those of `usual_tie_breaks`.
  std::optional<std::vector<TieBreak>> tie_breaks;

  RulesSpec rules;
  /// In a match: 1, 3 or 5.
  int games = 1;
  std::optional<ClockTime> clock;
  std::optional<ClockTime> move_limit;

  /// The gradebook that the players' `pupil` keys are of, as an absolute path.
  std::optional<std::filesystem::path> book;
  /// Its games count for that gradebook's ladder.
  bool is_rated = true;

  [[nodiscard]] std::vector<TieBreak> tie_break_order() const;
  /// For a live match. The board's first player is South, and starts.
  [[nodiscard]] MatchSettings match_settings() const;

  bool operator==(const Format&) const = default;
};

std::vector<TieBreak> usual_tie_breaks(System system);

/// Throws Error.
void check_format(const Format& format);

}  // namespace mangala::tournament

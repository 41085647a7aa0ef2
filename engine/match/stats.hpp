#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "pack/model.hpp"
#include "rules/game_record.hpp"
#include "search/assess.hpp"

namespace mangala {

/// On this device, in a live class, or on a wooden board from which it was copied.
enum class GamePlace : std::uint8_t { Here, Live, Wood };
inline constexpr Names<GamePlace, 3> game_place_names{{"here", "live", "wood"}};

/// `Left` is lost by staying away, and `Ruled` is a teacher's decision.
enum class HowEnded : std::uint8_t {
  PlayedOut,
  Resigned,
  Clock,
  MoveLimit,
  Agreed,
  Left,
  Ruled,
  Unfinished,
};
inline constexpr Names<HowEnded, 8> how_ended_names{
    {"played-out", "resigned", "clock", "move-limit", "agreed", "left", "ruled", "unfinished"}};

/// A game of the archive. The stores and the result are as South saw them.
struct GameEntry {
  RulesSpec rules;
  Opponent opponent = Opponent::Easy;
  int store = 0;
  int opponent_store = 0;
  /// A resignation or a clock can make it differ from what the stores say.
  GameResult result = GameResult::Draw;
  /// When the game ended, in seconds since 1970.
  std::int64_t time = 0;
  /// As `game_text` writes it. Empty for a game from before moves were kept.
  std::string line;
  HowEnded ending = HowEnded::PlayedOut;
  GamePlace place = GamePlace::Here;
  /// South's and North's. Empty where nobody gave one.
  std::array<std::string, 2> names;
  /// The side that the archive's owner played, or saw from.
  Side own_side = Side::South;

  /// Only these count in the statistics: nobody knows who played which side of a shared board.
  [[nodiscard]] bool is_result_against_computer() const {
    return opponent != Opponent::Person && ending != HowEnded::Unfinished;
  }

  bool operator==(const GameEntry&) const = default;
};

/// A game of two people, with the result that its board shows, if it was played to the end.
GameEntry entry_of(const GameRecord& game, std::int64_t time);

struct GameStats {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int best_store = 0;

  [[nodiscard]] int games() const { return wins + draws + losses; }

  bool operator==(const GameStats&) const = default;
};

/// Counts only the games with these rules and this opponent, where either is given.
GameStats game_stats(const std::vector<GameEntry>& entries,
                     const std::optional<RuleSet>& rules = std::nullopt,
                     std::optional<Opponent> against = std::nullopt);

}  // namespace mangala

#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/tournament/format.hpp"

// A board's first player is South and its second North, as in a Match. Each pair of numbers is in
// that order.

namespace mangala::tournament {

inline constexpr Names<Side, 2> seat_names{{"first", "second"}};

struct Result {
  /// Of all the match's games: two for a win and one for a draw. A match of several games that is
  /// scored as a whole may be given as 1-0.
  std::array<int, 2> half_points{};
  /// Nothing was played. It is 1-0, 0-1, or 0-0 if neither came.
  bool is_forfeit = false;
  /// Of all the match's games.
  std::optional<std::array<int, 2>> stones;
  /// Who goes on from a drawn knock-out match.
  std::optional<Side> decider;

  /// With no winner, neither came.
  static Result forfeit(std::optional<Side> winner);

  /// Empty for a draw, whatever the decider.
  [[nodiscard]] std::optional<Side> winner() const;
  [[nodiscard]] bool is_draw() const { return !is_forfeit && !winner(); }
  /// What it adds to that player's score, in half points.
  [[nodiscard]] int worth(Side side, const Format& format) const;

  bool operator==(const Result&) const = default;
};

/// What a forfeit gives the player who came, in half points: the least that wins a match.
int worth_of_walkover(const Format& format);

/// Empty until the match is over. A game that did not reach its end adds the stones then in store.
std::optional<Result> result_of(const Match& match);

/// `1-0`, `0.5-0.5`, `½-½`, `1/2-1/2`, `1,5-1,5`; and the forfeits `+-`, `-+` and `--`. Throws
/// Error.
Result parse_score(std::string_view text);
/// `1-0`, `0.5-0.5` or `+-`, which `parse_score` reads back.
std::string score_text(const Result& result);
/// `29-19`. Throws Error.
std::array<int, 2> parse_stones(std::string_view text);

/// Throws Error if no match of this format can end so.
void check_result(const Result& result, const Format& format);

}  // namespace mangala::tournament

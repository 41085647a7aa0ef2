#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"

// The gradebook keeps rated games, and ratings are computed from them.

namespace mangala {

enum class RatedGameKey : std::int64_t {};

inline constexpr int first_ladder_rating = 1000;

/// A match of several games is one of these.
struct RatedGame {
  PupilKey first{};
  PupilKey second{};
  /// The first's: 2, 1 or 0.
  int half_points = 0;
  /// Milliseconds since 1970.
  std::int64_t time = 0;

  bool operator==(const RatedGame&) const = default;
};

/// A tournament or a live match, with all its games so far.
struct RatedEvent {
  /// Never empty.
  std::string source;
  /// Who it takes each key to be. The gradebook believes a key once, if its pupil has that name,
  /// and from then on follows that pupil through renaming and merging.
  std::map<PupilKey, Pupil> pupils;
  std::vector<RatedGame> games;
};

struct Rung {
  PupilKey key{};
  Pupil pupil;
  /// Equal ratings share one. It is 0 with no games.
  int rank = 0;
  int rating = first_ladder_rating;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  [[nodiscard]] int games() const { return wins + draws + losses; }
};

/// A game that no event gave.
struct CasualGame {
  RatedGameKey key{};
  RatedGame game;
};

}  // namespace mangala

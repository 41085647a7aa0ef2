#include "classroom/book/ladder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "classroom/book/gradebook.hpp"
#include "classroom/book/rows.hpp"
#include "classroom/book/store.hpp"

namespace mangala {
namespace {

using book::Database;

RatedGame rated_game_in(const book::Statement& row) {
  return {row.get<PupilKey>(0), row.get<PupilKey>(1), row.get<int>(2), row.get<std::int64_t>(3)};
}

template <typename... Values>
std::vector<RatedGame> read_rated_games(const Database& database, const std::string& condition,
                                        const Values&... values) {
  std::vector<RatedGame> games;
  for (book::Statement row = database.query(
           "SELECT first, second, half_points, time FROM rated_games WHERE " + condition,
           values...);
       row.next();) {
    games.push_back(rated_game_in(row));
  }
  return games;
}

RatedGameKey insert_rated_game(const Database& database, const std::optional<std::string>& source,
                               const RatedGame& game) {
  return database.insert<RatedGameKey>(
      "INSERT INTO rated_games (source, first, second, half_points, time)"
      " VALUES (?1, ?2, ?3, ?4, ?5)",
      source, game.first, game.second, game.half_points, game.time);
}

/// Who an event's keys are now. In another gradebook the same keys are other children.
std::map<PupilKey, PupilKey> pupils_of_event(const Database& database, const RatedEvent& event) {
  for (const auto& [key, pupil] : event.pupils) {
    database.run(
        "INSERT OR IGNORE INTO rated_pupils SELECT ?1, key, key FROM pupils"
        " WHERE key = ?2 AND name = ?3",
        event.source, key, pupil.name);
  }
  std::map<PupilKey, PupilKey> now;
  for (book::Statement row = database.query(
           "SELECT known_as, pupil FROM rated_pupils WHERE source = ?1", event.source);
       row.next();) {
    now[row.get<PupilKey>(0)] = row.get<PupilKey>(1);
  }
  return now;
}

struct RatedPlay {
  double rating = first_ladder_rating;
  /// Losses, draws and wins.
  std::array<int, 3> outcomes{};
};

/// Elo's system.
std::map<PupilKey, RatedPlay> plays_after(const std::vector<RatedGame>& games) {
  constexpr double most_change = 32;
  constexpr double tenfold_odds = 400;
  std::map<PupilKey, RatedPlay> plays;
  for (const RatedGame& game : games) {
    RatedPlay& first = plays[game.first];
    RatedPlay& second = plays[game.second];
    const double expected = 1 / (1 + std::pow(10, (second.rating - first.rating) / tenfold_odds));
    const double change = most_change * (game.half_points / 2.0 - expected);
    first.rating += change;
    second.rating -= change;
    ++first.outcomes.at(static_cast<std::size_t>(game.half_points));
    ++second.outcomes.at(static_cast<std::size_t>(2 - game.half_points));
  }
  return plays;
}

}  // namespace

std::vector<Rung> Gradebook::ladder(ClassKey key, std::int64_t since) const {
  const Database database = store_->read();
  book::name_of(database, key);
  std::map<PupilKey, RatedPlay> plays =
      plays_after(read_rated_games(database, "time >= ?1 ORDER BY time, source, key", since));
  const book::Members members = book::read_members(database, key);
  std::vector<Rung> rungs;
  for (std::size_t row = 0; row < members.keys.size(); ++row) {
    const auto& [rating, outcomes] = plays[members.keys[row]];
    rungs.push_back({members.keys[row], members.pupils[row], 0,
                     static_cast<int>(std::lround(rating)), outcomes[2], outcomes[1], outcomes[0]});
  }
  std::stable_sort(rungs.begin(), rungs.end(), [](const Rung& left, const Rung& right) {
    return std::pair(left.games() > 0, left.rating) > std::pair(right.games() > 0, right.rating);
  });
  for (std::size_t row = 0; row < rungs.size() && rungs[row].games() > 0; ++row) {
    const bool is_tied = row > 0 && rungs[row - 1].rating == rungs[row].rating;
    rungs[row].rank = is_tied ? rungs[row - 1].rank : static_cast<int>(row) + 1;
  }
  return rungs;
}

void Gradebook::rate_event(const RatedEvent& event) {
  store_->change([&](const Database& database) {
    const std::map<PupilKey, PupilKey> pupils = pupils_of_event(database, event);
    std::vector<RatedGame> games;
    for (const RatedGame& game : event.games) {
      if (pupils.contains(game.first) && pupils.contains(game.second) &&
          pupils.at(game.first) != pupils.at(game.second)) {
        games.push_back(
            {pupils.at(game.first), pupils.at(game.second), game.half_points, game.time});
      }
    }
    if (games != read_rated_games(database, "source = ?1 ORDER BY key", event.source)) {
      database.run("DELETE FROM rated_games WHERE source = ?1", event.source);
      for (const RatedGame& game : games) {
        insert_rated_game(database, event.source, game);
      }
    }
  });
}

std::map<PupilKey, PupilKey> Gradebook::recognise(const RatedEvent& event) {
  std::map<PupilKey, PupilKey> pupils;
  store_->change([&](const Database& database) { pupils = pupils_of_event(database, event); });
  return pupils;
}

RatedGameKey Gradebook::add_casual_game(const RatedGame& game) {
  if (game.first == game.second) {
    throw Error(msg("tournament.against-self"));
  }
  RatedGameKey key{};
  store_->change([&](const Database& database) {
    book::class_of(database, game.first);
    book::class_of(database, game.second);
    key = insert_rated_game(database, std::nullopt, game);
  });
  return key;
}

std::vector<CasualGame> Gradebook::casual_games(ClassKey key) const {
  const Database database = store_->read();
  std::vector<CasualGame> games;
  for (book::Statement row = database.query(
           "WITH own AS (SELECT key FROM pupils WHERE class = ?1)"
           " SELECT first, second, half_points, time, key FROM rated_games"
           " WHERE source IS NULL AND first IN own AND second IN own ORDER BY time, key",
           key);
       row.next();) {
    games.push_back({row.get<RatedGameKey>(4), rated_game_in(row)});
  }
  return games;
}

void Gradebook::delete_casual_game(RatedGameKey key) {
  store_->change([&](const Database& database) {
    database.run("DELETE FROM rated_games WHERE key = ?1 AND source IS NULL", key);
  });
}

}  // namespace mangala

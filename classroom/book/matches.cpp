#include "classroom/book/matches.hpp"

namespace mangala::book {
namespace {

/// The players are in columns of their own, where deleting and merging reach them.
std::string nameless_state(live::Table table) {
  table.players = {};
  return live::write_reply(table);
}

std::optional<std::int64_t> pupil_at(const MatchRow& row, std::size_t side) {
  return row.table.is_vote ? std::nullopt : std::optional(row.table.players.at(side).key);
}

constexpr std::string_view select_matches =
    "SELECT state, id, room, tag, first_has, second_has, is_collected, vote_time, is_called_off"
    " FROM matches WHERE ";

MatchRow match_in(const Database& database, const Statement& row) {
  const auto players = read_players(database, row.get<live::MatchId>(1));
  if (!players) {
    throw Damaged(database.file());
  }
  MatchRow match{message_in<live::Table>(database, row.text(0)),
                 row.get<RoomKey>(2),
                 row.get<std::string>(3),
                 {row.get<bool>(4), row.get<bool>(5)},
                 row.get<bool>(6),
                 row.get_unless_null<ClockTime>(7)};
  match.table.id = row.get<live::MatchId>(1);
  match.table.players = *players;
  match.table.ruling = row.get<bool>(8) ? live::Ruling::CalledOff : match.table.ruling;
  for (Statement vote =
           database.query("SELECT pupil, pit FROM votes WHERE match = ?1", match.table.id);
       vote.next();) {
    match.votes[vote.get<PupilKey>(0)] = vote.get<int>(1);
  }
  return match;
}

void write_votes(const Database& database, const MatchRow& row) {
  database.run("DELETE FROM votes WHERE match = ?1", row.table.id);
  Statement insert(database,
                   "INSERT INTO votes SELECT id, pupils.key, ?3 FROM matches, pupils"
                   " WHERE id = ?1 AND pupils.key = ?2");
  for (const auto& [pupil, pit] : row.votes) {
    insert.with(row.table.id, pupil, pit).next();
  }
}

void rate_match(const Database& database, live::MatchId id, int half_points, std::int64_t now) {
  const auto rating = database.find<std::int64_t>(
      "INSERT INTO rated_games (first, second, half_points, time)"
      " SELECT first, second, ?2, ?3 FROM matches WHERE id = ?1 AND NOT is_over RETURNING key",
      id, half_points, now);
  database.run("UPDATE matches SET rating = ?2 WHERE id = ?1 AND NOT is_over", id, rating);
}

}  // namespace

std::vector<MatchRow> read_matches(const Database& database, const RoomRow& room,
                                   std::size_t most) {
  std::vector<MatchRow> matches;
  for (Statement row = database.query(
           std::string(select_matches) +
               "room IN (SELECT key FROM rooms WHERE class = ?1) AND"
               " (NOT (is_over AND first_has AND second_has) OR (tag != '' AND NOT is_collected) OR"
               " key IN (SELECT key FROM matches WHERE room = ?2 ORDER BY key DESC LIMIT ?3))"
               " ORDER BY key",
           room.class_key, room.key, most);
       row.next();) {
    matches.push_back(match_in(database, row));
  }
  return matches;
}

std::vector<MatchRow> read_called_off(const Database& database, RoomKey room) {
  std::vector<MatchRow> matches;
  for (Statement row =
           database.query(std::string(select_matches) +
                              "room = ?1 AND is_called_off AND tag != '' AND NOT is_collected",
                          room);
       row.next();) {
    matches.push_back(match_in(database, row));
  }
  return matches;
}

std::set<std::string> tags_in_play(const Database& database) {
  std::set<std::string> tags;
  for (Statement row = database.query("SELECT tag FROM matches WHERE tag != '' AND NOT is_over");
       row.next();) {
    tags.insert(row.get<std::string>(0));
  }
  return tags;
}

std::optional<std::array<live::Player, 2>> read_players(const Database& database,
                                                        live::MatchId id) {
  Statement row = database.query(
      "SELECT first, one.name, second, other.name FROM matches"
      " LEFT JOIN pupils AS one ON one.key = first LEFT JOIN pupils AS other ON other.key = second"
      " WHERE id = ?1",
      id);
  if (!row.next()) {
    return std::nullopt;
  }
  const auto player_from = [&](int column) {
    return live::Player{row.get<std::int64_t>(column), {row.get<std::string>(column + 1)}};
  };
  return std::array{player_from(0), player_from(2)};
}

bool is_tag_used(const Database& database, ClassKey key, const std::string& tag) {
  return database
      .find<bool>(
          "SELECT 1 FROM matches JOIN rooms ON rooms.key = room"
          " WHERE class = ?1 AND tag = ?2 AND NOT is_called_off",
          key, tag)
      .has_value();
}

void insert_match(const Database& database, const MatchRow& row) {
  database.run(
      "INSERT INTO matches (id, room, first, second, tag, vote_time, state)"
      " SELECT ?1, ?2, ?3, ?4, ?5, ?6, '' WHERE ?3 IS NULL"
      " OR (SELECT count(*) FROM pupils WHERE key IN (?3, ?4)) = 2",
      row.table.id, row.room, pupil_at(row, 0), pupil_at(row, 1), row.tag,
      row.vote_time ? std::optional(row.vote_time->count()) : std::nullopt);
}

void update_match(const Database& database, const MatchRow& row, std::optional<int> half_points,
                  std::int64_t now) {
  const live::Table& table = row.table;
  if (half_points) {
    rate_match(database, table.id, *half_points, now);
  }
  database.run(
      "UPDATE matches SET state = ?2, is_over = ?3, is_called_off = ?4, first_has = ?5,"
      " second_has = ?6, is_collected = ?7,"
      " last_seat = iif(is_over, last_seat, (SELECT max(key) FROM seats)) WHERE id = ?1",
      table.id, nameless_state(table), table.is_over(), table.ruling == live::Ruling::CalledOff,
      row.is_kept[0], row.is_kept[1], row.is_collected);
  if (table.is_vote) {
    write_votes(database, row);
  }
}

void disown_matches(const Database& database, const Seat& seat) {
  const std::string of_seat = " WHERE room = ?1 AND ?2 IN (first, second) AND last_seat >= ?3";
  database.run(
      "UPDATE matches SET is_over = 1, is_called_off = 1, is_collected = 0, first_has = 1,"
      " second_has = 1" +
          of_seat + " AND tag != '' AND NOT is_called_off",
      seat.room, seat.pupil, seat.key);
  const std::string theirs = " FROM matches" + of_seat + " AND tag = ''";
  database.run("DELETE FROM rated_games WHERE key IN (SELECT rating" + theirs + ")", seat.room,
               seat.pupil, seat.key);
  database.run("DELETE" + theirs, seat.room, seat.pupil, seat.key);
}

}  // namespace mangala::book

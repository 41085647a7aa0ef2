#include "classroom/book/rooms.hpp"

#include <algorithm>

#include "classroom/book/matches.hpp"
#include "classroom/book/matching.hpp"
#include "net/secret.hpp"

namespace mangala::book {
namespace {

constexpr std::int64_t life_of_room = std::int64_t{12} * 60 * 60 * 1000;
constexpr std::size_t bytes_of_id = 8;
constexpr std::string_view seat_query =
    "SELECT key, room, pupil, id, left_at, is_removed, token FROM seats WHERE ";

Seat seat_in(const Statement& row) {
  return {row.get<SeatKey>(0),
          row.get<RoomKey>(1),
          row.get<PupilKey>(2),
          row.get<std::string>(3),
          row.get_unless_null<std::int64_t>(4),
          row.get<bool>(5),
          row.get<std::string>(6)};
}

ResultKey start_result(const Database& database, SeatKey seat, bool is_late) {
  Statement row = database.query(
      "SELECT pupils.class, name, number, pack, id, pupil FROM seats"
      " JOIN pupils ON pupils.key = pupil JOIN rooms ON rooms.key = room WHERE seats.key = ?1",
      seat);
  if (!row.next()) {
    throw Error(msg("book.gone.pupil"));
  }
  const Submission submission{.pupil = {row.get<std::string>(1), row.get<std::string>(2)},
                              .pack = row.get<std::string>(3),
                              .ids = {row.get<std::string>(4)}};
  const ResultKey result =
      insert_result(database, row.get<ClassKey>(0), {msg("live.source"), submission});
  const auto pupil = is_late ? std::nullopt : std::optional(row.get<PupilKey>(5));
  database.run(
      "UPDATE results SET pupil = ?2, is_given = NOT ?3, is_late = ?3, is_live = 1, digest = ?4"
      " WHERE key = ?1",
      result, pupil, is_late, net::random_hex(bytes_of_id));
  return result;
}

void append_to(const Database& database, ResultKey result, const Answers& answers,
               std::int64_t now) {
  insert_answers(database, result, answers);
  database.run("UPDATE results SET time = ?2 WHERE key = ?1", result, now / 1000);
}

/// Those of live classes that have the seat's id, and are this pupil's or wait as late.
std::vector<ResultKey> live_results(const Database& database, const Seat& seat,
                                    const std::string& pack, std::optional<PupilKey> pupil) {
  return database.list<ResultKey>(
      "SELECT key FROM result_ids CROSS JOIN results ON key = result WHERE id = ?1 AND pack = ?2"
      " AND is_live AND pupil IS ?3 AND (is_late OR ?3 NOT NULL)",
      seat.id, pack, pupil);
}

Answers answers_in(const Database& database, const std::vector<ResultKey>& results) {
  Answers answers;
  for (const ResultKey result : results) {
    answers = united(std::move(answers), read_answers(database, result));
  }
  return answers;
}

}  // namespace

std::optional<RoomRow> find_open_room(const Database& database, ClassKey key,
                                      const std::string& pack, std::int64_t now) {
  const auto found = database.find<RoomKey>(
      "SELECT key FROM rooms WHERE class = ?1 AND pack = ?2 AND NOT has_ended AND opened > ?3", key,
      pack, now - life_of_room);
  return found ? std::optional(read_room(database, *found)) : std::nullopt;
}

std::vector<ClassKey> unlisted_classes_with_open_room(const Database& database,
                                                      const std::string& pack, std::int64_t now) {
  return database.list<ClassKey>(
      "SELECT class FROM rooms WHERE pack = ?1 AND NOT has_ended AND opened > ?2"
      " AND class NOT IN (SELECT class FROM pupils WHERE NOT is_self_named) ORDER BY key DESC",
      pack, now - life_of_room);
}

RoomRow open_room(const Database& database, RoomRow room) {
  for (const RoomKey other : database.list<RoomKey>(
           "SELECT key FROM rooms WHERE class = ?1 AND NOT has_ended", room.class_key)) {
    const RoomRow open = read_room(database, other);
    end_room(database, open, std::min(room.opened, open.opened + life_of_room));
  }
  room.key = database.insert<RoomKey>(
      "INSERT INTO rooms (class, pack, code, opened) VALUES (?1, ?2, ?3, ?4)", room.class_key,
      room.pack, room.code, room.opened);
  write_room(database, room);
  return room;
}

RoomRow read_room(const Database& database, RoomKey key) {
  Statement row = database.query(
      "SELECT class, pack, code, port, is_locked, setting, opened, has_ended, games FROM rooms"
      " WHERE key = ?1",
      key);
  if (!row.next()) {
    throw Error(msg("book.gone.class"));
  }
  RoomRow room{key,
               row.get<ClassKey>(0),
               row.get<std::string>(1),
               row.get<std::string>(2),
               row.get<std::uint16_t>(3),
               row.get<bool>(4),
               message_in<live::State>(database, row.text(5)).setting,
               row.get<std::int64_t>(6),
               row.get<bool>(7)};
  if (!row.text(8).empty()) {
    room.games = message_in<live::Hall>(database, row.text(8)).setting;
  }
  for (Statement test =
           database.query("SELECT lesson, closed, is_released FROM sittings WHERE room = ?1", key);
       test.next();) {
    room.sittings[test.get<std::string>(0)] = {test.get_unless_null<std::int64_t>(1),
                                               test.get<bool>(2)};
  }
  return room;
}

void write_room(const Database& database, const RoomRow& room) {
  database.run(
      "UPDATE rooms SET port = ?2, is_locked = ?3, setting = ?4, has_ended = ?5, games = ?6"
      " WHERE key = ?1",
      room.key, room.port, room.is_locked, live::write_reply(live::State{room.setting}),
      room.has_ended, room.games ? live::write_reply(live::Hall{*room.games}) : "");
  for (const auto& [lesson, sitting] : room.sittings) {
    database.run("INSERT OR REPLACE INTO sittings VALUES (?1, ?2, ?3, ?4)", room.key, lesson,
                 sitting.closed, sitting.is_released);
  }
}

void end_room(const Database& database, RoomRow room, std::int64_t now) {
  room.has_ended = true;
  for (auto& each : room.sittings) {
    each.second.closed =
        each.second.closed.value_or(std::min(now, room.setting.until.value_or(now)));
  }
  write_room(database, room);
}

void add_set_lesson(const Database& database, ClassKey key, const std::string& pack,
                    const std::string& lesson) {
  database.run(
      "UPDATE assignments SET lessons = lessons || ?3 || char(10) WHERE class = ?1 AND pack = ?2"
      " AND '' NOT IN (lessons, ?3) AND NOT instr(char(10) || lessons, char(10) || ?3 || char(10))",
      key, pack, lesson);
}

std::vector<Seat> read_seats(const Database& database, RoomKey key) {
  std::vector<Seat> seats;
  for (Statement row = database.query(std::string(seat_query) + "room = ?1 ORDER BY key", key);
       row.next();) {
    seats.push_back(seat_in(row));
  }
  return seats;
}

std::optional<Seat> find_seat(const Database& database, const std::string& token) {
  Statement row = database.query(std::string(seat_query) + "token = ?1", net::digest_of(token));
  return row.next() ? std::optional(seat_in(row)) : std::nullopt;
}

void insert_seat(const Database& database, RoomKey room, PupilKey pupil, const std::string& token) {
  const std::string id =
      database.find<std::string>("SELECT id FROM seats WHERE pupil = ?1 ORDER BY key", pupil)
          .value_or(net::random_hex(bytes_of_id));
  database.run("INSERT INTO seats (room, pupil, token, id) VALUES (?1, ?2, ?3, ?4)", room, pupil,
               net::digest_of(token), id);
}

void write_seat(const Database& database, const Seat& seat) {
  database.run("UPDATE seats SET left_at = ?2, is_removed = ?3 WHERE key = ?1", seat.key, seat.left,
               seat.is_removed);
}

void disown_seat(const Database& database, const Seat& seat) {
  const auto result = database.find<ResultKey>("SELECT result FROM seats WHERE key = ?1", seat.key);
  disown_matches(database, seat);
  database.run("DELETE FROM seats WHERE key = ?1", seat.key);
  database.run("UPDATE result_ids SET id = ?2 WHERE result = ?1", result,
               net::random_hex(bytes_of_id));
  database.run("UPDATE results SET pupil = NULL, is_given = 0, taken_from = ?2 WHERE key = ?1",
               result, seat.pupil);
  settle(database, class_of(database, seat.pupil));
}

Answers read_live_answers(const Database& database, const Seat& seat, const std::string& pack) {
  return answers_in(database, live_results(database, seat, pack, seat.pupil));
}

Answers read_late_answers(const Database& database, const Seat& seat, const std::string& pack) {
  return answers_in(database, live_results(database, seat, pack, std::nullopt));
}

void append_answers(const Database& database, SeatKey seat, const Answers& answers,
                    std::int64_t now) {
  const auto known = database.find<ResultKey>("SELECT result FROM seats WHERE key = ?1", seat);
  const ResultKey result = known ? *known : start_result(database, seat, false);
  if (!known) {
    database.run("UPDATE seats SET result = ?2 WHERE key = ?1", seat, result);
  }
  append_to(database, result, answers, now);
}

void append_late_answers(const Database& database, const Seat& seat, const std::string& pack,
                         const Answers& answers, std::int64_t now) {
  const std::vector<ResultKey> waiting = live_results(database, seat, pack, std::nullopt);
  append_to(database, waiting.empty() ? start_result(database, seat.key, true) : waiting.front(),
            answers, now);
}

void note_if_from_seat(const Database& database, ResultKey result) {
  database.run(
      "UPDATE results SET is_live = 1,"
      " is_late = EXISTS (SELECT 1 FROM answers WHERE result = ?1 AND is_test)"
      " WHERE key = ?1 AND EXISTS"
      " (SELECT 1 FROM result_ids JOIN seats USING (id) WHERE result_ids.result = ?1)",
      result);
}

}  // namespace mangala::book

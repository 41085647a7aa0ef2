#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/book/rows.hpp"
#include "classroom/book/store.hpp"
#include "live/protocol.hpp"

// What the gradebook keeps of live classes, so that one goes on after a restart. Times are
// milliseconds since 1970.

namespace mangala::book {

enum class RoomKey : std::int64_t {};
enum class SeatKey : std::int64_t {};

/// A test that has been opened.
struct Sitting {
  std::optional<std::int64_t> closed;
  bool is_released = false;
};

struct RoomRow {
  RoomKey key{};
  ClassKey class_key{};
  std::string pack;
  std::string code;
  /// 0 until it has listened.
  std::uint16_t port = 0;
  bool is_locked = false;
  live::Setting setting;
  std::int64_t opened = 0;
  bool has_ended = false;
  /// By lesson.
  std::map<std::string, Sitting> sittings;
  /// Empty until the teacher has said anything of games.
  std::optional<live::GameSetting> games;
};

/// One device's hold on one name.
struct Seat {
  SeatKey key{};
  RoomKey room{};
  PupilKey pupil{};
  /// The pupil's id.
  std::string id;
  /// When the teacher freed or removed it.
  std::optional<std::int64_t> left;
  bool is_removed = false;
  std::string token_digest;

  /// Whether it keeps others from taking the name.
  [[nodiscard]] bool holds_name() const { return !left || is_removed; }
};

/// Some columns hold a message of the protocol. Throws Damaged.
template <typename Kind>
Kind message_in(const Database& database, std::string_view text) {
  std::optional<live::Reply> reply = live::read_reply(text);
  if (!reply || !std::holds_alternative<Kind>(*reply)) {
    throw Damaged(database.file());
  }
  return std::get<Kind>(std::move(*reply));
}

/// The latest that has not been ended, and is not of another day.
std::optional<RoomRow> find_open_room(const Database& database, ClassKey key,
                                      const std::string& pack, std::int64_t now);
/// Those whose pupils all typed their names. The latest room's is first.
std::vector<ClassKey> unlisted_classes_with_open_room(const Database& database,
                                                      const std::string& pack, std::int64_t now);
/// Ends the class's other rooms.
RoomRow open_room(const Database& database, RoomRow room);
/// Throws Error if it is no longer in the book.
RoomRow read_room(const Database& database, RoomKey key);
void write_room(const Database& database, const RoomRow& room);
void end_room(const Database& database, RoomRow room, std::int64_t now);

/// Where only some of a pack's lessons count, this one does too from now on.
void add_set_lesson(const Database& database, ClassKey key, const std::string& pack,
                    const std::string& lesson);

/// Oldest first.
std::vector<Seat> read_seats(const Database& database, RoomKey key);
std::optional<Seat> find_seat(const Database& database, const std::string& token);
/// The pupil keeps the id of their earlier seats.
void insert_seat(const Database& database, RoomKey room, PupilKey pupil, const std::string& token);
void write_seat(const Database& database, const Seat& seat);
/// Sends the seat's work to the tray, and leaves nothing that ties it to its pupil.
void disown_seat(const Database& database, const Seat& seat);

/// All that the pupil has given in live classes under that id.
Answers read_live_answers(const Database& database, const Seat& seat, const std::string& pack);
/// Each seat's answers are one result.
void append_answers(const Database& database, SeatKey seat, const Answers& answers,
                    std::int64_t now);

/// Those that came after their test had closed, and that wait in the tray.
Answers read_late_answers(const Database& database, const Seat& seat, const std::string& pack);
void append_late_answers(const Database& database, const Seat& seat, const std::string& pack,
                         const Answers& answers, std::int64_t now);
/// A device that has lost its class may hand in a file or a code. No room has timed that, so its
/// answers to a test are late.
void note_if_from_seat(const Database& database, ResultKey result);

}  // namespace mangala::book

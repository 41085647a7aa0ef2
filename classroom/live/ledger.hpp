#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "classroom/book/rooms.hpp"

namespace mangala::live {

inline constexpr std::size_t most_answers_of_pupil = 5'000;

struct PupilLog {
  Shared<Answers> given;
  /// With what the class had shown them by then.
  Shared<Answers> to_mark;
};

/// When a batch reached the room.
struct Arrival {
  std::int64_t time = 0;
  /// Since when the seat's room has been running without a break, if it is.
  std::optional<std::int64_t> listening_since;
};

/// The pupils' logs as a room knows them, and the judge of which answers may go into them.
class Ledger {
 public:
  /// Reads it from the book, unless it is known.
  const PupilLog& log_of(const book::Database& database, const book::Seat& seat,
                         const std::string& pack);
  [[nodiscard]] PupilLog known_log_of(const book::Seat& seat, const std::string& pack) const;

  /// Writes those that are new and count, or that the teacher may yet count. Returns the others.
  Answers enter(const book::Database& database, const book::RoomRow& room, const book::Seat& seat,
                const Answers& answers, Arrival arrival);

 private:
  const PupilLog& keep(const book::Database& database, const book::Seat& seat,
                       const std::string& pack, const Answers& given);

  /// By pupil id and pack.
  std::map<std::pair<std::string, std::string>, PupilLog> logs_;
};

}  // namespace mangala::live

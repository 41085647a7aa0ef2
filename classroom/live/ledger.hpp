#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "classroom/book/rooms.hpp"

namespace mangala::live {

inline constexpr std::size_t most_answers_of_pupil = 5'000;

/// The pupils' logs as a room knows them, and the judge of which answers may go into them.
class Ledger {
 public:
  /// Reads it from the book, unless it is known.
  const Shared<Answers>& log_of(const book::Database& database, const book::Seat& seat,
                                const std::string& pack);
  [[nodiscard]] Shared<Answers> known_log_of(const book::Seat& seat, const std::string& pack) const;

  /// Writes those that are new and count. Returns the places of those that do not count.
  std::vector<std::size_t> enter(const book::Database& database, const book::RoomRow& room,
                                 const book::Seat& seat, const Answers& answers, std::int64_t now);

 private:
  /// By pupil id and pack.
  std::map<std::pair<std::string, std::string>, Shared<Answers>> logs_;
};

}  // namespace mangala::live

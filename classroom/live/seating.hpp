#pragma once

#include <map>
#include <string>
#include <vector>

#include "classroom/book/rooms.hpp"

namespace mangala::live {

inline constexpr std::size_t most_typed_names = 500;

/// Who is in a room's class, and which of their names are taken.
class Seating {
 public:
  Seating() = default;
  Seating(const book::Database& database, const book::RoomRow& room);

  [[nodiscard]] const std::string& class_name() const { return class_name_; }
  [[nodiscard]] const book::Members& members() const { return members_; }
  /// The one that holds the name: in use, or removed. Null if the name is free.
  [[nodiscard]] const book::Seat* holder_of(PupilKey pupil) const;
  /// Also one that was freed. Null if they have never joined.
  [[nodiscard]] const book::Seat* latest_of(PupilKey pupil) const;
  /// Null unless the token has had a seat in this room, and its pupil is still in the class.
  [[nodiscard]] const book::Seat* seat_with(const std::string& token) const;
  /// Teams are filled in turn, in the order of joining.
  [[nodiscard]] int team_of(PupilKey pupil, int teams) const;
  /// With a number only where two pupils have one name. Empty if they are not in the class.
  [[nodiscard]] std::optional<Pupil> public_name(PupilKey pupil) const;
  [[nodiscard]] Lobby lobby() const;

  [[nodiscard]] std::optional<Refusal> objection_to(const Join& join,
                                                    const book::RoomRow& room) const;
  /// Gives the token a seat, or says why not.
  [[nodiscard]] std::optional<Refusal> seat(const book::Database& database,
                                            const book::RoomRow& room, const Join& join,
                                            const std::string& token) const;

 private:
  struct Place {
    book::Seat latest;
    int order = 0;
  };

  [[nodiscard]] std::optional<PupilKey> named(const Join& join) const;

  std::string class_name_;
  book::Members members_;
  /// Worked out when first asked for.
  mutable std::map<PupilKey, Pupil> public_names_;
  std::map<PupilKey, Place> places_;
  /// By the digests of their tokens.
  std::map<std::string, book::Seat> seats_;
};

}  // namespace mangala::live

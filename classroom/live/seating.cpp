#include "classroom/live/seating.hpp"

#include <algorithm>

#include "net/secret.hpp"

namespace mangala::live {

Seating::Seating(const book::Database& database, const book::RoomRow& room)
    : class_name_(book::name_of(database, room.class_key)),
      members_(book::read_members(database, room.class_key)) {
  for (const book::Seat& seat : book::read_seats(database, room.key)) {
    seats_.emplace(seat.token_digest, seat);
    const auto order = static_cast<int>(places_.size());
    book::Seat& latest = places_.try_emplace(seat.pupil, Place{seat, order}).first->second.latest;
    // Two pupils who were merged may leave an older seat in use.
    latest = latest.left || !seat.left ? seat : latest;
  }
  std::erase_if(places_, [this](const auto& each) {
    return std::count(members_.keys.begin(), members_.keys.end(), each.first) == 0;
  });
}

const book::Seat* Seating::latest_of(PupilKey pupil) const {
  const auto found = places_.find(pupil);
  return found == places_.end() ? nullptr : &found->second.latest;
}

const book::Seat* Seating::holder_of(PupilKey pupil) const {
  const book::Seat* const seat = latest_of(pupil);
  return seat != nullptr && seat->holds_name() ? seat : nullptr;
}

const book::Seat* Seating::seat_with(const std::string& token) const {
  const auto found = seats_.find(net::digest_of(token));
  return found != seats_.end() && places_.contains(found->second.pupil) ? &found->second : nullptr;
}

int Seating::team_of(PupilKey pupil, int teams) const {
  const auto found = places_.find(pupil);
  return teams == 0 || found == places_.end() ? 0 : 1 + found->second.order % teams;
}

std::optional<Pupil> Seating::public_name(PupilKey pupil) const {
  if (public_names_.empty()) {
    std::map<std::string, std::vector<std::size_t>> bearers;
    for (std::size_t row = 0; row < members_.keys.size(); ++row) {
      bearers[name_key(members_.pupils[row].name)].push_back(row);
    }
    for (const auto& [name, rows] : bearers) {
      for (const std::size_t row : rows) {
        const Pupil& own = members_.pupils[row];
        public_names_[members_.keys[row]] = {own.name, rows.size() > 1 ? own.number : ""};
      }
    }
  }
  const auto found = public_names_.find(pupil);
  return found == public_names_.end() ? std::nullopt : std::optional(found->second);
}

Lobby Seating::lobby() const {
  Lobby lobby{.class_name = class_name_, .may_type = members_.is_open()};
  for (const PupilKey key : members_.keys) {
    lobby.names.push_back({static_cast<std::int64_t>(key), public_name(key).value_or(Pupil()),
                           holder_of(key) != nullptr});
  }
  return lobby;
}

std::optional<PupilKey> Seating::named(const Join& join) const {
  for (std::size_t row = 0; row < members_.keys.size(); ++row) {
    if (join.key ? PupilKey{*join.key} == members_.keys[row]
                 : likeness(members_.pupils[row], join.typed) >= Likeness::PlainName) {
      return members_.keys[row];
    }
  }
  return std::nullopt;
}

std::optional<Refusal> Seating::objection_to(const Join& join, const book::RoomRow& room) const {
  const Pupil typed = Pupil::tidied(join.typed.name, join.typed.number);
  const std::optional<PupilKey> pupil = named({join.key, typed});
  if (room.is_locked) {
    return Refusal::Locked;
  }
  // A typed name that the class has may be another child's: its owner picks it from the list.
  if (join.key ? !pupil || holder_of(*pupil) != nullptr
               : pupil || !members_.is_open() || typed.name.empty()) {
    return Refusal::Taken;
  }
  if (!pupil && members_.keys.size() >= most_typed_names) {
    return Refusal::Full;
  }
  return std::nullopt;
}

std::optional<Refusal> Seating::seat(const book::Database& database, const book::RoomRow& room,
                                     const Join& join, const std::string& token) const {
  const std::optional<Refusal> refusal = objection_to(join, room);
  if (!refusal) {
    const Pupil typed = Pupil::tidied(join.typed.name, join.typed.number);
    const PupilKey pupil =
        join.key ? PupilKey{*join.key} : book::insert_pupil(database, room.class_key, typed, true);
    book::insert_seat(database, room.key, pupil, token);
  }
  return refusal;
}

}  // namespace mangala::live

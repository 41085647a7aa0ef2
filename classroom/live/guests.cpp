#include "classroom/live/guests.hpp"

#include <utility>

namespace mangala::live {

Guest& Guests::add(Guest guest) {
  const Connection connection = guest.connection;
  return guests_[connection] = std::move(guest);
}

void Guests::lose(Connection connection) {
  guests_.erase(connection);
  turned_away_.erase(connection);
}

Guest* Guests::find(Connection connection) {
  const auto found = guests_.find(connection);
  return found == guests_.end() ? nullptr : &found->second;
}

std::vector<Connection> Guests::holding(const std::string& token) const {
  std::vector<Connection> connections;
  for (const auto& [connection, guest] : guests_) {
    if (guest.token == token) {
      connections.push_back(connection);
    }
  }
  return connections;
}

std::set<PupilKey> Guests::pupils() const {
  std::set<PupilKey> keys;
  for (const auto& [connection, guest] : guests_) {
    if (guest.seat) {
      keys.insert(guest.seat->pupil);
    }
  }
  return keys;
}

void Guests::for_each(const std::function<void(Guest&)>& act) {
  for (auto each = guests_.begin(); each != guests_.end();) {
    act((each++)->second);
  }
}

void Guests::turn_away(Connection connection, Refusal reason) {
  outgoing_.push_back({connection, write_reply(Refused{reason}), true});
  guests_.erase(connection);
  turned_away_.insert(connection);
}

std::vector<Outgoing> Guests::take_outgoing() {
  return std::exchange(outgoing_, {});
}

}  // namespace mangala::live

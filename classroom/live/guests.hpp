#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/book/rooms.hpp"
#include "classroom/live/room.hpp"

namespace mangala::live {

/// A connection whose `Hello` was accepted.
struct Guest {
  Connection connection{};
  std::string token;
  /// That of the lessons which it has.
  std::string edition;
  /// Empty in the lobby.
  std::optional<book::Seat> seat;
  MatchId watching = 0;
  // What it was last told of the games.
  int hall_edition = 0;
  std::optional<Post> post;

  /// Its pupil's, or 0.
  [[nodiscard]] std::int64_t key() const {
    return seat ? static_cast<std::int64_t>(seat->pupil) : 0;
  }
};

/// Who is connected to a room, and what is to be sent to them.
class Guests {
 public:
  Guest& add(Guest guest);
  void lose(Connection connection);
  /// Null unless it is a guest's.
  Guest* find(Connection connection);
  /// Oldest first.
  [[nodiscard]] std::vector<Connection> holding(const std::string& token) const;
  [[nodiscard]] std::set<PupilKey> pupils() const;
  /// The act may turn its own guest away.
  void for_each(const std::function<void(Guest&)>& act);

  void send(Connection to, const Reply& reply) { send(to, Shared(write_reply(reply))); }
  void send(Connection to, Shared<std::string> text) { outgoing_.push_back({to, std::move(text)}); }
  /// Says why, and closes the connection.
  void turn_away(Connection connection, Refusal reason);
  /// More of its messages may have been on their way.
  [[nodiscard]] bool was_turned_away(Connection connection) const {
    return turned_away_.contains(connection);
  }
  std::vector<Outgoing> take_outgoing();

 private:
  std::map<Connection, Guest> guests_;
  std::set<Connection> turned_away_;
  std::vector<Outgoing> outgoing_;
};

}  // namespace mangala::live

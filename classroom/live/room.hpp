#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "live/protocol.hpp"

namespace mangala::live {

// The teacher's orders. They come from inside the program, and never over the network.

/// The room gives it its `since`, if the step or the test is another.
struct SetTo {
  Setting setting;
};

struct Lock {
  bool is_locked = true;
};

/// Lets a name be taken again.
struct Free {
  PupilKey pupil{};
  /// Another child had taken it, so the work of that seat goes to the tray.
  bool was_somebody_else = false;
};

/// The device is turned away, and the name stays closed until it is freed.
struct Remove {
  PupilKey pupil{};
};

/// The next class has a new code, and all names are free. Merely stopping the server keeps both.
struct End {};

using Order = std::variant<SetTo, Lock, Free, Remove, End>;

enum class Presence : std::uint8_t { NotJoined, Here, Away, Removed };

struct PupilView {
  PupilKey key{};
  Pupil pupil;
  Presence presence = Presence::NotJoined;
  /// As in `Seated`.
  std::string id;
  std::string place;
  /// When they came to that place.
  std::int64_t since = 0;
  int team = 0;
  Shared<Answers> answers;
};

/// The class at one moment. A copy is cheap.
struct RoomView {
  std::string class_name;
  std::string code;
  /// The teacher's own.
  Shared<Pack> pack;
  Setting setting;
  bool is_locked = false;
  std::vector<PupilView> pupils;
  /// Why answers cannot be saved, if so.
  Message failure;
};

enum class Connection : std::uint64_t {};

struct Outgoing {
  Connection to{};
  /// Empty if the connection is only to be closed.
  Shared<std::string> text;
  bool closes = false;
};

/// A live class with no network in it: messages and orders go in, and replies come out.
class Room {
 public:
  /// Milliseconds since 1970.
  using Clock = std::function<std::int64_t()>;

  /// Takes up the class's room for this pack where it was left, or opens a new one. Throws Error.
  Room(Gradebook& book, ClassKey key, Shared<Pack> pack, Clock clock);
  ~Room();

  /// `peer` is the device's address.
  void hear(Connection from, const std::string& peer, std::string_view text);
  void lose(Connection connection);
  /// Throws Error if the order makes no sense, such as a test of a lesson that is none.
  void obey(const Order& order);
  /// Saves all that has come in one transaction, and only then gives the replies. Call it at least
  /// once a second.
  std::vector<Outgoing> settle();

  [[nodiscard]] RoomView view() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mangala::live

#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/live/game_orders.hpp"
#include "live/protocol.hpp"

namespace mangala::live {

// The teacher's orders. They come from inside the program, and never over the network.

/// The room gives it its `since`, unless it is taken together and has a new one. It moves an
/// unchanged `until` on by the length of a pause.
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

using Order = std::variant<SetTo, Lock, Free, Remove, End, GameOrder>;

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

  bool operator==(const PupilView&) const = default;
};

/// The class at one moment. A copy is cheap.
struct RoomView {
  std::string class_name;
  std::string code;
  /// 0 until it has listened.
  std::uint16_t port = 0;
  /// The teacher's own.
  Shared<Pack> pack;
  Setting setting;
  bool is_locked = false;
  std::vector<PupilView> pupils;
  /// Why answers cannot be saved, if so.
  Message failure;
  /// Also if the class was deleted, or begun afresh by another program.
  bool has_ended = false;
  GamesView games;

  /// Here, and not playing.
  [[nodiscard]] bool is_idle(const PupilView& pupil) const {
    return pupil.presence == Presence::Here && games.match_of(pupil.key) == nullptr;
  }
};

enum class Connection : std::uint64_t {};

struct Outgoing {
  Connection to{};
  Shared<std::string> text;
  bool closes = false;
};

/// A live class with no network in it: messages and orders go in, and replies come out.
class Room {
 public:
  /// Milliseconds since 1970.
  using Clock = std::function<std::int64_t()>;

  /// Takes up the class's room for this pack where it was left, or opens a new one. Throws Error,
  /// also if the class is live already. With a pack that has no id, the room has only games, and
  /// they are open.
  Room(const std::filesystem::path& book, ClassKey key, Shared<Pack> pack, Clock clock);
  ~Room();

  /// `peer` is the device's address.
  void hear(Connection from, const std::string& peer, std::string_view text);
  void lose(Connection connection);
  /// Throws Error if the order makes no sense, such as a test of a lesson that is none.
  void obey(const Order& order);
  /// So that a restart can listen where the devices expect it.
  void note_port(std::uint16_t port);
  /// Saves all that has come in one transaction, and only then gives the replies. Call it at least
  /// once a second.
  std::vector<Outgoing> settle();

  [[nodiscard]] RoomView view() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// In this program or another.
bool is_running(const std::filesystem::path& book, ClassKey key);
/// That of the room which would be taken up, or 0. It changes nothing. Throws Error, also if the
/// class is live already.
std::uint16_t last_port_of(const std::filesystem::path& book, ClassKey key, const Pack& pack);
/// A class with no list whose room for this pack is still open, but not running. Throws Error.
std::optional<ClassKey> find_class_to_resume(const std::filesystem::path& book,
                                             const std::string& pack);
/// For when no class is chosen: that one, or else a new one, so that two children who type one name
/// on different days stay apart. Throws Error.
ClassKey class_for_room(const std::filesystem::path& book, const Pack& pack, Language language);
/// A new one, with a number after its name if that is taken. Throws Error.
ClassKey make_class_for_room(const std::filesystem::path& book, const std::string& first);
/// Once its room has ended, deletes such a class if nobody joined. Says if it did. Throws Error.
bool drop_class_if_unused(const std::filesystem::path& book, ClassKey key);

}  // namespace mangala::live

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/names.hpp"
#include "learner/pupil.hpp"
#include "lesson/answer.hpp"
#include "live/game_messages.hpp"

// The messages between a pupil's device and a live class. docs/protocol.md describes them. Times
// are milliseconds since 1970, by the teacher's clock.

namespace mangala::live {

inline constexpr int protocol_version = 1;
inline constexpr std::string_view socket_path = "/live";
inline constexpr std::uint16_t usual_port = 8640;
inline constexpr std::size_t code_digits = 6;
inline constexpr std::size_t most_answers_in_batch = 200;
inline constexpr std::size_t largest_request_bytes = std::size_t{128} * 1024;
/// A device that has nothing else to send says `Here` this often.
inline constexpr int seconds_between_signs = 10;

struct Hello {
  int protocol = protocol_version;
  std::string code;
  /// From the last `Lobby`, if the device has one.
  std::string token;
  /// That of the `Lessons` which the device has kept.
  std::string edition;

  bool operator==(const Hello&) const = default;
};

/// Takes a name of the lobby, or else gives one.
struct Join {
  std::optional<std::int64_t> key;
  Pupil typed;

  bool operator==(const Join&) const = default;
};

/// The token is that of the seat in which they were given, which may be an earlier lesson's.
struct Batch {
  std::int64_t number = 0;
  std::string token;
  Answers answers;

  bool operator==(const Batch&) const = default;
};

struct Here {
  /// `LESSON/STEP`, or empty outside a lesson.
  std::string place;

  bool operator==(const Here&) const = default;
};

using Request = std::variant<Hello, Join, Batch, Here, Act>;

struct ListedName {
  std::int64_t key = 0;
  /// With a number only where two pupils have one name.
  Pupil pupil;
  bool is_taken = false;

  bool operator==(const ListedName&) const = default;
};

/// The device keeps the token before it joins, so a lost reply cannot lock its pupil out.
struct Lobby {
  std::string token;
  std::string class_name;
  std::vector<ListedName> names;
  bool may_type = false;

  bool operator==(const Lobby&) const = default;
};

struct Seated {
  /// The pupil's id, which is the same on each device that they use.
  std::string id;
  Pupil pupil;
  std::string pack;
  /// All of theirs that the class has for that pack.
  Answers answers;

  bool operator==(const Seated&) const = default;
};

/// As much of the pack as a pupil may now have.
struct Lessons {
  std::string edition;
  /// A pack's file.
  std::string pack;

  bool operator==(const Lessons&) const = default;
};

enum class Way : std::uint8_t { Waiting, OwnPace, Together, Test };
inline constexpr Names<Way, 4> way_names{{"waiting", "own-pace", "together", "test"}};

/// Of a step that is taken together, or of a test.
enum class Phase : std::uint8_t { Open, Closed, Revealed };
inline constexpr Names<Phase, 3> phase_names{{"open", "closed", "revealed"}};

/// What the teacher has set the class to do.
struct Setting {
  Way way = Way::Waiting;
  /// Empty at the pupils' own pace, for all lessons of practice.
  std::string lesson;
  /// Only together.
  std::string step;
  Phase phase = Phase::Open;
  bool is_paused = false;
  /// When this step or test was opened. Together, the first answer since then is the pupil's vote.
  std::int64_t since = 0;
  /// When it closes by itself.
  std::optional<std::int64_t> until;
  /// How many there are. With 0 each pupil plays alone.
  int teams = 0;

  bool operator==(const Setting&) const = default;
};

/// Sent after `Seated`, on each change, and in reply to `Here`.
struct State {
  Setting setting;
  std::int64_t now = 0;
  /// From 1, or 0.
  int team = 0;

  bool operator==(const State&) const = default;
};

/// The batch is on the teacher's disk, and need never be sent again.
struct Saved {
  std::int64_t number = 0;
  /// Those of its answers that do not count, since their test was closed or their seat removed.
  Answers refused;

  bool operator==(const Saved&) const = default;
};

enum class Refusal : std::uint8_t {
  OtherProtocol,
  WrongCode,
  /// Too many wrong codes have come from this address.
  Wait,
  Locked,
  Full,
  /// A new `Lobby` follows this one and the next.
  Taken,
  Freed,
  Removed,
  Ended,
  /// The teacher's disk has failed. The device sends its batch again later.
  NotSaved,
};
inline constexpr Names<Refusal, 10> refusal_names{{"other-protocol", "wrong-code", "wait", "locked",
                                                   "full", "taken", "freed", "removed", "ended",
                                                   "not-saved"}};

struct Refused {
  Refusal reason = Refusal::WrongCode;

  bool operator==(const Refused&) const = default;
};

using Reply = std::variant<Lobby, Seated, Lessons, State, Saved, Refused, Hall, Post, Table>;

std::string write_request(const Request& request);
std::string write_reply(const Reply& reply);
// Each is empty for anything that is no such message.
std::optional<Request> read_request(std::string_view text);
std::optional<Reply> read_reply(std::string_view text);

}  // namespace mangala::live

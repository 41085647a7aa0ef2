#include "classroom/live/room.hpp"

#include <cstdlib>
#include <set>
#include <utility>

#include "classroom/book/gradebook.hpp"
#include "classroom/live/playing.hpp"
#include "classroom/live/reception.hpp"
#include "classroom/live/teaching.hpp"
#include "classroom/term/day.hpp"
#include "platform/file_lock.hpp"

namespace mangala::live {
namespace {

/// Looking at the book, and telling the lobby what has changed, wait this long.
constexpr std::int64_t milliseconds_between_rounds = 500;

std::filesystem::path lock_of_class(std::filesystem::path book, ClassKey key) {
  return book += ".live-" + std::to_string(static_cast<std::int64_t>(key));
}

/// Two programs with one room would each judge a test by their own orders.
std::filesystem::path free_lock_of_class(const std::filesystem::path& book, ClassKey key) {
  if (is_running(book, key)) {
    throw Error(msg("live.running"));
  }
  return lock_of_class(book, key);
}

}  // namespace

/// Hands each message and order to the part whose job it is. The parts know nothing of each other:
/// they share the record and the guests.
struct Room::Parts {
  Parts(const std::filesystem::path& book, ClassKey key, Shared<Pack> pack, Clock clock)
      : lock(free_lock_of_class(book, key)), record(book, key, std::move(pack), std::move(clock)) {}

  void take(Guest& guest, const Hello& /*hello*/) {
    guests.turn_away(guest.connection, Refusal::OtherProtocol);
  }
  void take(Guest& guest, const Join& join) { reception.take(guest, join); }
  void take(Guest& guest, const Batch& batch) { teaching.take(guest, batch); }
  void take(Guest& guest, const Here& here) {
    teaching.take(guest, here);
    playing.note_sign(guest);
  }
  void take(Guest& guest, const Act& act) { playing.take(guest, act); }

  void carry_out(const SetTo& order) {
    const Setting before = record.row().setting;
    teaching.set_to(order.setting);
    playing.make_way(before);
  }
  void carry_out(const GameOrder& order) { playing.obey(order); }
  void carry_out(const Lock& order) {
    book::RoomRow row = record.row();
    row.is_locked = order.is_locked;
    record.write(row);
    reception.review();
    reception.make_round();
  }
  void carry_out(const Free& order) {
    record.free(order);
    review();
  }
  void carry_out(const Remove& order) {
    record.remove(order.pupil);
    review();
  }
  void carry_out(const End& /*order*/) {
    record.refresh();
    playing.call_all_off();
    playing.settle();
    record.end();
    reception.review();
  }

  void review() {
    reception.review();
    playing.review();
  }

  void make_round() {
    if (record.refresh()) {
      review();
    }
    reception.make_round();
    playing.make_round();
    try {
      teaching.make_round();
    } catch (const Error&) {
      // The record shows the failure, and the next round tries again.
    }
  }

  FileLock lock;
  RoomRecord record;
  Guests guests;
  Teaching teaching{record, guests};
  Playing playing{record, guests};
  Reception reception{record, guests, [this](Guest& guest) {
                        teaching.welcome(guest);
                        playing.welcome(guest);
                      }};
  std::int64_t last_round = 0;
};

Room::Room(const std::filesystem::path& book, ClassKey key, Shared<Pack> pack, Clock clock)
    : parts_(std::make_unique<Parts>(book, key, std::move(pack), std::move(clock))) {}

Room::~Room() = default;

void Room::hear(Connection from, const std::string& peer, std::string_view text) {
  if (parts_->guests.was_turned_away(from)) {
    return;
  }
  const std::optional<Request> request = read_request(text);
  Guest* const guest = parts_->guests.find(from);
  try {
    if (request && guest != nullptr) {
      std::visit([&](const auto& each) { parts_->take(*guest, each); }, *request);
    } else if (request && std::holds_alternative<Hello>(*request)) {
      parts_->reception.take(from, peer, std::get<Hello>(*request));
    } else {
      parts_->guests.turn_away(from, Refusal::OtherProtocol);
    }
  } catch (const Error&) {
    parts_->guests.turn_away(from, Refusal::NotSaved);
  }
}

void Room::lose(Connection connection) {
  parts_->guests.lose(connection);
}

void Room::obey(const Order& order) {
  // What came before the order is judged as things were before it.
  parts_->teaching.save_batches();
  parts_->playing.settle();
  std::visit([this](const auto& each) { parts_->carry_out(each); }, order);
  parts_->playing.settle();
}

void Room::note_port(std::uint16_t port) {
  book::RoomRow row = parts_->record.row();
  row.port = port;
  parts_->record.write(row);
}

std::vector<Outgoing> Room::settle() {
  parts_->teaching.save_batches();
  if (const std::int64_t now = parts_->record.now();
      std::abs(now - parts_->last_round) >= milliseconds_between_rounds) {
    parts_->last_round = now;
    parts_->make_round();
  }
  parts_->playing.settle();
  return parts_->guests.take_outgoing();
}

RoomView Room::view() const {
  const book::RoomRow& row = parts_->record.row();
  const Seating& seating = parts_->record.seating();
  RoomView view{seating.class_name(),  row.code,    row.port,
                parts_->record.pack(), row.setting, row.is_locked};
  view.failure = parts_->record.failure();
  view.has_ended = row.has_ended;
  view.games = parts_->playing.view();
  const std::set<PupilKey> present = parts_->guests.pupils();
  for (std::size_t index = 0; index < seating.members().keys.size(); ++index) {
    const PupilKey key = seating.members().keys[index];
    PupilView& pupil = view.pupils.emplace_back(PupilView{key, seating.members().pupils[index]});
    if (const book::Seat* const seat = seating.holder_of(key)) {
      const Presence absence = seat->is_removed ? Presence::Removed : Presence::Away;
      pupil.presence = present.contains(key) ? Presence::Here : absence;
    }
    parts_->teaching.describe(pupil);
  }
  return view;
}

bool is_running(const std::filesystem::path& book, ClassKey key) {
  return FileLock::is_held(lock_of_class(book, key));
}

std::uint16_t last_port_of(const std::filesystem::path& book, ClassKey key, const Pack& pack) {
  free_lock_of_class(book, key);
  const std::optional<book::RoomRow> open =
      book::find_open_room(book::Store(book).read(), key, pack.id, time_now());
  return open ? open->port : 0;
}

std::optional<ClassKey> find_class_to_resume(const std::filesystem::path& book,
                                             const std::string& pack) {
  for (const ClassKey key :
       book::unlisted_classes_with_open_room(book::Store(book).read(), pack, time_now())) {
    if (!is_running(book, key)) {
      return key;
    }
  }
  return std::nullopt;
}

ClassKey class_for_room(const std::filesystem::path& book, const Pack& pack, Language language) {
  if (const std::optional<ClassKey> key = find_class_to_resume(book, pack.id)) {
    return *key;
  }
  return make_class_for_room(
      book, msg("live.class-name").with("day", describe_day(time_now())).in(language));
}

ClassKey make_class_for_room(const std::filesystem::path& book, const std::string& first) {
  Gradebook classes(book);
  std::string name = first;
  for (int count = 2; classes.find_class(name); ++count) {
    name = first + " (" + std::to_string(count) + ")";
  }
  return classes.enrol({{name}}).front().key;
}

bool drop_class_if_unused(const std::filesystem::path& book, ClassKey key) {
  bool is_dropped = false;
  book::Store(book).change([&](const book::Database& database) {
    database.run(
        "DELETE FROM classes WHERE key = ?1 AND key NOT IN (SELECT class FROM pupils"
        " UNION SELECT class FROM results) AND (SELECT count(*) FROM assignments WHERE class = ?1) "
        "< 2",
        key);
    is_dropped = database.has_changed_rows();
  });
  return is_dropped;
}

}  // namespace mangala::live

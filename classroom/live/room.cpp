#include "classroom/live/room.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "classroom/book/assignments.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/live/doorman.hpp"
#include "classroom/live/handout.hpp"
#include "classroom/live/ledger.hpp"
#include "classroom/live/seating.hpp"
#include "classroom/live/setting.hpp"
#include "classroom/term/day.hpp"
#include "net/secret.hpp"
#include "pack/limits.hpp"

namespace mangala::live {
namespace {

using book::Database;

constexpr std::size_t bytes_of_token = 32;
/// Looking at the book, and telling the lobby what has changed, wait this long.
constexpr std::int64_t milliseconds_between_rounds = 500;

/// A connection whose `Hello` was accepted.
struct Guest {
  std::string token;
  std::string edition;
  /// Empty in the lobby.
  std::optional<book::Seat> seat;
};

struct Whereabouts {
  std::string place;
  std::int64_t since = 0;
};

book::RoomRow take_up_room(book::Store& store, ClassKey key, const Shared<Pack>& pack,
                           std::int64_t now) {
  book::RoomRow room;
  store.change([&](const Database& database) {
    book::name_of(database, key);
    book::put_assignment(database, store.shelf, key, {.editions = {pack}, .time = now});
    const std::optional<book::RoomRow> open = book::find_open_room(database, key, pack->id, now);
    room = open ? *open
                : book::open_room(database, {.class_key = key,
                                             .pack = pack->id,
                                             .code = net::random_digits(code_digits),
                                             .opened = now});
    if (!objection_to(room.setting, *pack).empty()) {
      room = with_setting(room, {}, *pack, now);
      book::write_room(database, room);
    }
  });
  return room;
}

}  // namespace

class Room::Parts {
 public:
  Parts(const std::filesystem::path& file, ClassKey key, Shared<Pack> pack, Clock clock)
      : store_(file),
        pack_(std::move(pack)),
        clock_(std::move(clock)),
        decoys_(pack_),
        room_(take_up_room(store_, key, pack_, clock_())),
        handout_(make_handout(pack_, room_.setting)),
        paused_at_(clock_()) {
    reload();
  }

  void hear(Connection from, const std::string& peer, std::string_view text) {
    const std::optional<Request> request = read_request(text);
    if (!request || std::holds_alternative<Hello>(*request) == guests_.contains(from)) {
      turn_away(from, Refusal::OtherProtocol);
      return;
    }
    try {
      std::visit([&](const auto& each) { take(from, peer, each); }, *request);
    } catch (const Error& error) {
      note_failure(error);
      turn_away(from, Refusal::NotSaved);
    }
  }

  void lose(Connection connection) { guests_.erase(connection); }

  void obey(const Order& order) {
    // What came before the order is judged as things were before it.
    save_batches();
    std::visit([this](const auto& each) { carry_out(each); }, order);
  }

  void note_port(std::uint16_t port) {
    change_room([port](book::RoomRow& room) { room.port = port; });
  }

  std::vector<Outgoing> settle() {
    save_batches();
    if (std::abs(clock_() - last_round_) >= milliseconds_between_rounds) {
      last_round_ = clock_();
      try {
        make_round();
      } catch (const Error& error) {
        note_failure(error);
      }
    }
    return std::exchange(outgoing_, {});
  }

  [[nodiscard]] RoomView view() const {
    RoomView view{seating_.class_name(), room_.code,      room_.port, pack_,
                  room_.setting,         room_.is_locked, {},         failure_};
    std::map<PupilKey, Presence> present;
    for (const auto& [connection, guest] : guests_) {
      if (guest.seat) {
        present.emplace(guest.seat->pupil, Presence::Here);
      }
    }
    for (std::size_t row = 0; row < seating_.members().keys.size(); ++row) {
      const PupilKey key = seating_.members().keys[row];
      PupilView& pupil = view.pupils.emplace_back(PupilView{key, seating_.members().pupils[row]});
      if (const book::Seat* const seat = seating_.latest_of(key)) {
        pupil.id = seat->id;
        pupil.answers = ledger_.known_log_of(*seat, room_.pack);
        pupil.team = seating_.team_of(key, room_.setting.teams);
      }
      if (const book::Seat* const seat = seating_.holder_of(key)) {
        const Presence absence = seat->is_removed ? Presence::Removed : Presence::Away;
        pupil.presence = present.emplace(key, absence).first->second;
      }
      if (const auto found = whereabouts_.find(key); found != whereabouts_.end()) {
        pupil.place = found->second.place;
        pupil.since = found->second.since;
      }
    }
    return view;
  }

 private:
  void send(Connection to, const Reply& reply) { outgoing_.push_back({to, write_reply(reply)}); }

  void turn_away(Connection connection, Refusal reason) {
    outgoing_.push_back({connection, write_reply(Refused{reason}), true});
    guests_.erase(connection);
  }

  void note_failure(const Error& error) {
    failure_ = message_of(error);
    is_stale_ = true;
  }

  void send_lobby(Connection to, const Guest& guest, Lobby lobby) {
    lobby.token = guest.token;
    send(to, lobby);
  }

  void send_state(Connection to, const Guest& guest) {
    send(to, State{room_.setting, clock_(),
                   seating_.team_of(guest.seat.value().pupil, room_.setting.teams)});
  }

  void send_lessons(Connection to, Guest& guest) {
    const book::Seat& seat = guest.seat.value();
    const book::Members& members = seating_.members();
    send(to, Seated{seat.id, members.pupils[members.row_of(seat.pupil)], room_.pack,
                    decoys_.for_device(*ledger_.known_log_of(seat, room_.pack), room_.setting)});
    if (std::exchange(guest.edition, handout_.edition) != handout_.edition) {
      outgoing_.push_back({to, handout_.message});
    }
    send_state(to, guest);
  }

  [[nodiscard]] std::optional<book::Seat> seat_here(const Database& database,
                                                    const std::string& token) const {
    const std::optional<book::Seat> seat = book::find_seat(database, token);
    return seat && seat->room == room_.key && seating_.latest_of(seat->pupil) != nullptr
               ? seat
               : std::nullopt;
  }

  /// Brings a guest into line with their seat in the book.
  void place(Connection connection, const std::optional<book::Seat>& seat) {
    Guest& guest = guests_.at(connection);
    if (room_.has_ended || (seat && seat->is_removed)) {
      turn_away(connection, room_.has_ended ? Refusal::Ended : Refusal::Removed);
    } else if (seat && !seat->left) {
      if (!std::exchange(guest.seat, seat)) {
        send_lessons(connection, guest);
      }
    } else if (seat || guest.seat) {
      guest = {.token = net::random_hex(bytes_of_token)};
      send(connection, Refused{Refusal::Freed});
      show_in(connection);
    }
  }

  void show_in(Connection connection) {
    if (room_.is_locked) {
      turn_away(connection, Refusal::Locked);
    } else {
      send_lobby(connection, guests_.at(connection), seating_.lobby());
    }
  }

  template <typename Act>
  void for_each_guest(Act act) {
    for (auto each = guests_.begin(); each != guests_.end();) {
      // The act may turn the guest away.
      auto& [connection, guest] = *each++;
      act(Connection{connection}, guest);
    }
  }

  void read_seating(const Database& database) {
    seating_ = Seating(database, room_);
    for (const PupilKey pupil : seating_.members().keys) {
      if (const book::Seat* const seat = seating_.latest_of(pupil)) {
        ledger_.log_of(database, *seat, room_.pack);
      }
    }
    has_lobby_changed_ = true;
  }

  void reload() {
    const Database database = store_.read();
    room_.has_ended = book::read_room(database, room_.key).has_ended;
    ledger_.forget();
    read_seating(database);
    for_each_guest([&](Connection connection, const Guest& guest) {
      place(connection, seat_here(database, guest.token));
    });
    is_stale_ = false;
  }

  void take(Connection from, const std::string& peer, const Hello& hello) {
    if (hello.protocol != protocol_version) {
      turn_away(from, Refusal::OtherProtocol);
      return;
    }
    const std::optional<book::Seat> seat =
        hello.token.empty() ? std::nullopt : seat_here(store_.read(), hello.token);
    const bool holds_seat = seat && (!seat->left || seat->is_removed);
    if (const std::optional<Refusal> refusal =
            holds_seat ? std::nullopt : doorman_.check(peer, hello.code, room_.code, clock_())) {
      turn_away(from, *refusal);
      return;
    }
    // A second tab waits in the lobby with the first one's token.
    const bool is_known =
        seat || std::any_of(guests_.begin(), guests_.end(),
                            [&](const auto& each) { return each.second.token == hello.token; });
    guests_[from] = {is_known ? hello.token : net::random_hex(bytes_of_token), hello.edition};
    if (seat || room_.has_ended) {
      place(from, seat);
    } else {
      show_in(from);
    }
  }

  void take(Connection from, const std::string& /*peer*/, const Join& join) {
    const Guest asker = guests_.at(from);
    if (asker.seat) {
      return;
    }
    std::optional<Refusal> refusal;
    store_.change([&](const Database& database) {
      refusal = Seating(database, room_).seat(database, room_, join, asker.token);
    });
    const Database database = store_.read();
    read_seating(database);
    if (refusal == Refusal::Taken) {
      send(from, Refused{*refusal});
      show_in(from);
    } else if (refusal) {
      turn_away(from, *refusal);
    } else {
      for_each_guest([&](Connection connection, const Guest& guest) {
        if (guest.token == asker.token) {
          place(connection, seat_here(database, guest.token));
        }
      });
    }
  }

  void take(Connection from, const std::string& /*peer*/, const Batch& batch) {
    if (batch.answers.size() > most_answers_in_batch) {
      turn_away(from, Refusal::OtherProtocol);
    } else {
      batches_.emplace_back(from, batch);
    }
  }

  void take(Connection from, const std::string& /*peer*/, const Here& here) {
    const Guest& guest = guests_.at(from);
    if (!guest.seat) {
      has_lobby_changed_ = true;
      return;
    }
    constexpr std::size_t longest_place = 2 * limits::id_characters + 1;
    Whereabouts& last = whereabouts_[guest.seat->pupil];
    if (last.place != here.place && here.place.size() <= longest_place) {
      last = {here.place, clock_()};
    }
    send_state(from, guest);
  }

  /// Returns those that do not count, as the device gave them.
  Answers enter(const Database& database, const Batch& batch) {
    const std::optional<book::Seat> seat = book::find_seat(database, batch.token);
    if (!seat) {
      return batch.answers;
    }
    const book::RoomRow room =
        seat->room == room_.key ? room_ : book::read_room(database, seat->room);
    const Answers answers =
        room.pack == room_.pack ? decoys_.for_book(batch.answers) : batch.answers;
    Answers refused;
    for (const std::size_t index : ledger_.enter(database, room, *seat, answers, clock_())) {
      refused.push_back(batch.answers[index]);
    }
    return refused;
  }

  void save_batches() {
    const std::vector<std::pair<Connection, Batch>> batches = std::exchange(batches_, {});
    if (batches.empty()) {
      return;
    }
    std::vector<Reply> replies;
    try {
      store_.change([&](const Database& database) {
        for (const auto& each : batches) {
          replies.emplace_back(Saved{each.second.number, enter(database, each.second)});
        }
      });
      failure_ = {};
    } catch (const Error& error) {
      note_failure(error);
      ledger_.forget();
      replies.assign(batches.size(), Refused{Refusal::NotSaved});
    }
    for (std::size_t index = 0; index < batches.size(); ++index) {
      send(batches[index].first, replies[index]);
    }
  }

  void make_round() {
    if (store_.has_changed_elsewhere() || is_stale_) {
      is_stale_ = true;
      reload();
    }
    if (Setting setting = room_.setting;
        setting.until && *setting.until <= clock_() && !setting.is_paused) {
      setting.phase = Phase::Closed;
      carry_out(SetTo{setting});
    }
    if (std::exchange(has_lobby_changed_, false)) {
      const Lobby lobby = seating_.lobby();
      for_each_guest([&](Connection connection, const Guest& guest) {
        if (!guest.seat) {
          send_lobby(connection, guest, lobby);
        }
      });
    }
  }

  /// The room changes only if the book has taken it.
  void change_room(const std::function<void(book::RoomRow&)>& change) {
    book::RoomRow room = room_;
    change(room);
    store_.change([&](const Database& database) { book::write_room(database, room); });
    room_ = std::move(room);
  }

  void carry_out(SetTo order) {
    const Setting before = room_.setting;
    if (before.is_paused && before.until && order.setting.until == before.until) {
      order.setting.until = *before.until + clock_() - paused_at_;
    }
    change_room(
        [&](book::RoomRow& room) { room = with_setting(room, order.setting, *pack_, clock_()); });
    paused_at_ = clock_();
    const bool has_other_lessons = before.way == Way::Test || order.setting.way == Way::Test;
    if (has_other_lessons) {
      handout_ = make_handout(pack_, room_.setting);
    }
    for_each_guest([&](Connection connection, Guest& guest) {
      if (guest.seat && guest.edition != handout_.edition) {
        send_lessons(connection, guest);
      } else if (guest.seat) {
        send_state(connection, guest);
      }
    });
  }

  void carry_out(const Lock& order) {
    change_room([&](book::RoomRow& room) { room.is_locked = order.is_locked; });
    for_each_guest([&](Connection connection, const Guest& guest) {
      if (!guest.seat) {
        show_in(connection);
      }
    });
  }

  void vacate(PupilKey pupil, const std::function<void(const Database&, book::Seat)>& act) {
    store_.change([&](const Database& database) {
      for (const book::Seat& seat : book::read_seats(database, room_.key)) {
        if (seat.pupil == pupil && (!seat.left || seat.is_removed)) {
          act(database, seat);
        }
      }
    });
    whereabouts_.erase(pupil);
    reload();
  }

  void carry_out(const Free& order) {
    vacate(order.pupil, [&](const Database& database, book::Seat seat) {
      seat.left = seat.left.value_or(clock_());
      seat.is_removed = false;
      (order.was_somebody_else ? book::disown_seat : book::write_seat)(database, seat);
    });
  }

  void carry_out(const Remove& order) {
    vacate(order.pupil, [&](const Database& database, book::Seat seat) {
      seat.left = seat.left.value_or(clock_());
      seat.is_removed = true;
      book::write_seat(database, seat);
    });
  }

  void carry_out(const End& /*order*/) {
    store_.change([&](const Database& database) { book::end_room(database, room_, clock_()); });
    reload();
  }

  book::Store store_;
  Shared<Pack> pack_;
  Clock clock_;
  Decoys decoys_;
  book::RoomRow room_;
  Handout handout_;
  std::int64_t paused_at_;
  Seating seating_;
  Ledger ledger_;
  Doorman doorman_;
  std::map<Connection, Guest> guests_;
  std::map<PupilKey, Whereabouts> whereabouts_;
  std::vector<std::pair<Connection, Batch>> batches_;
  std::vector<Outgoing> outgoing_;
  std::int64_t last_round_ = 0;
  bool has_lobby_changed_ = false;
  bool is_stale_ = false;
  Message failure_;
};

Room::Room(const std::filesystem::path& book, ClassKey key, Shared<Pack> pack, Clock clock)
    : parts_(std::make_unique<Parts>(book, key, std::move(pack), std::move(clock))) {}

Room::~Room() = default;

void Room::hear(Connection from, const std::string& peer, std::string_view text) {
  parts_->hear(from, peer, text);
}

void Room::lose(Connection connection) {
  parts_->lose(connection);
}

void Room::obey(const Order& order) {
  parts_->obey(order);
}

void Room::note_port(std::uint16_t port) {
  parts_->note_port(port);
}

std::vector<Outgoing> Room::settle() {
  return parts_->settle();
}

RoomView Room::view() const {
  return parts_->view();
}

std::optional<ClassKey> find_class_to_resume(const std::filesystem::path& book,
                                             const std::string& pack) {
  const std::optional<book::RoomRow> room =
      book::find_open_room(book::Store(book).read(), std::nullopt, pack, book::time_now());
  return room ? std::optional(room->class_key) : std::nullopt;
}

ClassKey class_for_room(const std::filesystem::path& book, const Pack& pack, Language language) {
  if (const std::optional<ClassKey> key = find_class_to_resume(book, pack.id)) {
    return *key;
  }
  Gradebook classes(book);
  const std::string first =
      msg("live.class-name").with("day", describe_day(book::time_now())).in(language);
  std::string name = first;
  for (int count = 2; classes.find_class(name); ++count) {
    name = first + " (" + std::to_string(count) + ")";
  }
  return classes.enrol({{name}}).front().key;
}

}  // namespace mangala::live

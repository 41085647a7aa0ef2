#include "classroom/live/room_record.hpp"

#include <utility>

#include "classroom/book/assignments.hpp"
#include "classroom/book/showings.hpp"
#include "classroom/live/setting.hpp"
#include "net/secret.hpp"

namespace mangala::live {
namespace {

using book::Database;

/// A missing book reads as empty, which would look as if the class had been deleted.
void require_book(const std::filesystem::path& file) {
  if (std::error_code unknown; !std::filesystem::exists(file, unknown)) {
    throw Error(msg("live.no-book").with("file", file.string()));
  }
}

}  // namespace

RoomRecord::RoomRecord(const std::filesystem::path& file, ClassKey key, Shared<Pack> pack,
                       Room::Clock clock)
    : store_(file), pack_(std::move(pack)), clock_(std::move(clock)) {
  store_.change([&](const Database& database) {
    book::name_of(database, key);
    const bool has_lessons = !pack_->id.empty();
    if (has_lessons) {
      book::put_assignment(database, store_.shelf, key, {.editions = {pack_}, .time = now()});
    }
    const std::optional<GameSetting> games =
        has_lessons ? std::nullopt : std::optional(GameSetting{Access::Open});
    const std::optional<book::RoomRow> open = book::find_open_room(database, key, pack_->id, now());
    row_ = open ? *open
                : book::open_room(database, {.class_key = key,
                                             .pack = pack_->id,
                                             .code = net::random_digits(code_digits),
                                             .opened = now(),
                                             .games = games});
    if (!objection_to(row_.setting, *pack_).empty()) {
      row_ = with_setting(row_, {}, *pack_, now());
      book::write_room(database, row_);
    }
    read_seating(database);
  });
}

const GameSetting& RoomRecord::games() const {
  static const GameSetting closed;
  return row_.games ? *row_.games : closed;
}

Database RoomRecord::read() const {
  require_book(store_.file());
  return store_.read();
}

PupilLog RoomRecord::log_of(const book::Seat& seat) const {
  return ledger_.known_log_of(seat, row_.pack);
}

void RoomRecord::read_seating(const Database& database) {
  seating_ = Seating(database, row_);
  for (const PupilKey pupil : seating_.members().keys) {
    if (const book::Seat* const seat = seating_.latest_of(pupil)) {
      ledger_.log_of(database, *seat, row_.pack);
    }
  }
}

void RoomRecord::note_showings(const Database& database, const book::RoomRow& row) const {
  const Setting& setting = row.setting;
  const std::optional<std::size_t> lesson = find_by_id(pack_->lessons, setting.lesson);
  if (setting.phase != Phase::Revealed || !lesson) {
    return;
  }
  for (const StepRef& ref : steps_of(pack_, *lesson)) {
    const bool is_shown =
        setting.way == Way::Test || (setting.way == Way::Together && ref.step().id == setting.step);
    if (is_shown && ref.step().type().is_question) {
      book::note_showing(database, row, question_at(ref, {}), now());
    }
  }
}

bool RoomRecord::is_in(const Database& database) const {
  // A book that was restored may have given the key to another room.
  return database.find<std::string>("SELECT code FROM rooms WHERE key = ?1", row_.key) == row_.code;
}

void RoomRecord::reload() {
  is_stale_ = true;
  const Database database = read();
  ledger_ = {};
  if (is_in(database)) {
    row_.has_ended = book::read_room(database, row_.key).has_ended;
    read_seating(database);
  } else {
    row_.has_ended = true;
    seating_ = {};
  }
  is_stale_ = false;
}

bool RoomRecord::refresh() {
  if (!store_.has_changed_elsewhere() && !is_stale_) {
    return false;
  }
  try {
    reload();
  } catch (const Error& error) {
    failure_ = message_of(error);
  }
  return !is_stale_;
}

void RoomRecord::change(const book::Store::Work& work) {
  try {
    require_book(store_.file());
    store_.change([&](const Database& database) {
      if (!is_in(database)) {
        throw Error(msg("book.gone.class"));
      }
      work(database);
    });
    failure_ = {};
  } catch (const Error& error) {
    failure_ = message_of(error);
    throw;
  }
}

void RoomRecord::write(book::RoomRow row) {
  change([&](const Database& database) {
    if (book::read_room(database, row.key).has_ended) {
      throw Error(msg("live.order.ended"));
    }
    book::write_room(database, row);
    book::add_set_lesson(database, row.class_key, row.pack, row.setting.lesson);
    note_showings(database, row);
  });
  row_ = std::move(row);
}

void RoomRecord::end() {
  refresh();
  if (!row_.has_ended) {
    change([&](const Database& database) { book::end_room(database, row_, now()); });
    row_ = book::read_room(store_.read(), row_.key);
  }
}

std::optional<Refusal> RoomRecord::seat(const Join& join, const std::string& token) {
  std::optional<Refusal> refusal = seating_.objection_to(join, row_);
  if (!refusal) {
    change([&](const Database& database) {
      refusal = Seating(database, row_).seat(database, row_, join, token);
      if (row_.setting.way == Way::Together) {
        note_showings(database, row_);
      }
    });
    read_seating(store_.read());
  }
  return refusal;
}

void RoomRecord::vacate(PupilKey pupil,
                        const std::function<void(const Database&, book::Seat)>& act) {
  change([&](const Database& database) {
    for (book::Seat seat : book::read_seats(database, row_.key)) {
      if (seat.pupil == pupil && seat.holds_name()) {
        seat.left = seat.left.value_or(now());
        act(database, seat);
      }
    }
  });
  reload();
}

void RoomRecord::free(const Free& order) {
  vacate(order.pupil, [&](const Database& database, book::Seat seat) {
    seat.is_removed = false;
    (order.was_somebody_else ? book::disown_seat : book::write_seat)(database, seat);
  });
}

void RoomRecord::remove(PupilKey pupil) {
  vacate(pupil, [](const Database& database, book::Seat seat) {
    seat.is_removed = true;
    book::write_seat(database, seat);
  });
}

std::vector<Saved> RoomRecord::save(const std::vector<Batch>& batches) {
  Ledger ledger = ledger_;
  std::vector<Saved> replies;
  change([&](const Database& database) {
    // The teacher may have deleted it to clear a trial run, and new work must still show.
    if (!row_.pack.empty() && !book::is_assigned(database, row_.class_key, row_.pack)) {
      book::put_assignment(database, store_.shelf, row_.class_key,
                           {.editions = {pack_}, .time = now()});
      ledger = {};
    }
    for (const Batch& batch : batches) {
      const std::optional<book::Seat> seat = book::find_seat(database, batch.token);
      Saved& reply = replies.emplace_back(Saved{batch.number, seat ? Answers() : batch.answers});
      if (!seat) {
        continue;
      }
      const bool is_own = seat->room == row_.key;
      reply.refused =
          ledger.enter(database, is_own ? row_ : book::read_room(database, seat->room), *seat,
                       batch.answers, {now(), is_own ? std::optional(started_) : std::nullopt});
    }
  });
  ledger_ = std::move(ledger);
  return replies;
}

}  // namespace mangala::live

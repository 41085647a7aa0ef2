#include "classroom/live/teaching.hpp"

#include <utility>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "classroom/live/setting.hpp"
#include "pack/limits.hpp"

namespace mangala::live {

Teaching::Teaching(RoomRecord& record, Guests& guests)
    : record_(record),
      guests_(guests),
      handout_(make_handout(record.pack(), record.row().setting)),
      paused_at_(record.now()) {}

void Teaching::welcome(Guest& guest) {
  const book::Seat& seat = guest.seat.value();
  const book::Members& members = record_.seating().members();
  guests_.send(guest.connection, Seated{seat.id, members.pupils[members.row_of(seat.pupil)],
                                        record_.row().pack, *record_.log_of(seat).given});
  if (std::exchange(guest.edition, handout_.edition) != handout_.edition) {
    guests_.send(guest.connection, handout_.message);
  }
  send_state(guest);
}

void Teaching::send_state(const Guest& guest) {
  const Setting& setting = record_.row().setting;
  const int team = record_.seating().team_of(guest.seat.value().pupil, setting.teams);
  guests_.send(guest.connection, State{setting, record_.now(), team});
}

void Teaching::take(const Guest& guest, const Batch& batch) {
  if (batch.answers.size() > most_answers_in_batch) {
    guests_.turn_away(guest.connection, Refusal::OtherProtocol);
  } else {
    batches_.push_back(batch);
    senders_.push_back(guest.connection);
  }
}

void Teaching::take(const Guest& guest, const Here& here) {
  if (!guest.seat) {
    return;
  }
  constexpr std::size_t longest_place = 2 * limits::id_characters + 1;
  const std::string place = shortened(on_one_line(here.place), longest_place);
  if (Whereabouts& last = whereabouts_[guest.seat->key]; last.place != place) {
    last = {place, record_.now()};
  }
  send_state(guest);
}

void Teaching::save_batches() {
  const std::vector<Connection> senders = std::exchange(senders_, {});
  if (senders.empty()) {
    return;
  }
  try {
    const std::vector<Saved> replies = record_.save(std::exchange(batches_, {}));
    for (std::size_t index = 0; index < senders.size(); ++index) {
      guests_.send(senders[index], replies[index]);
    }
  } catch (const Error&) {
    for (const Connection sender : senders) {
      guests_.send(sender, Refused{Refusal::NotSaved});
    }
  }
}

void Teaching::set_to(Setting setting) {
  const Setting before = record_.row().setting;
  if (before.is_paused && before.until && setting.until == before.until) {
    setting.until = *before.until + record_.now() - paused_at_;
  }
  record_.write(with_setting(record_.row(), setting, *record_.pack(), record_.now()));
  paused_at_ = record_.now();
  if (before.way == Way::Test || setting.way == Way::Test) {
    handout_ = make_handout(record_.pack(), record_.row().setting);
  }
  guests_.for_each([this](Guest& guest) {
    if (guest.seat && guest.edition != handout_.edition) {
      welcome(guest);
    } else if (guest.seat) {
      send_state(guest);
    }
  });
}

void Teaching::make_round() {
  if (Setting setting = record_.row().setting;
      setting.until && *setting.until <= record_.now() && !setting.is_paused) {
    setting.phase = Phase::Closed;
    set_to(setting);
  }
}

void Teaching::describe(PupilView& pupil) const {
  const book::Seat* const seat = record_.seating().latest_of(pupil.key);
  if (seat == nullptr) {
    return;
  }
  pupil.id = seat->id;
  pupil.answers = record_.log_of(*seat).to_mark;
  pupil.team = record_.seating().team_of(pupil.key, record_.row().setting.teams);
  if (const auto found = whereabouts_.find(seat->key); found != whereabouts_.end() && !seat->left) {
    pupil.place = found->second.place;
    pupil.since = found->second.since;
  }
}

}  // namespace mangala::live

#include "classroom/live/ledger.hpp"

#include <algorithm>

#include "classroom/book/showings.hpp"
#include "pack/limits.hpp"

namespace mangala::live {
namespace {

/// A device learns the teacher's time only as well as the network lets it.
constexpr std::int64_t allowance_for_clocks = 2000;
/// Enough for a device that is on the network to dial again several times.
constexpr std::int64_t allowance_for_delivery = 30'000;
constexpr std::size_t longest_answer_bytes = 2 * limits::id_characters + 2 * limits::moves + 500;

bool is_in_time(const GivenAnswer& answer, const std::optional<std::int64_t>& end) {
  return !end || answer.time <= *end + allowance_for_clocks;
}

std::optional<std::int64_t> end_of(const book::Sitting& sitting, const book::RoomRow& room) {
  return sitting.closed ? sitting.closed : room.setting.until;
}

/// The earliest answer counts, so one that came later must not be dated before it.
bool counts_in_test(const GivenAnswer& answer, const book::RoomRow& room, const Answers& log) {
  const auto sitting = room.sittings.find(answer.lesson());
  const auto is_as_late = [&](const GivenAnswer& known) {
    return known.place == answer.place && known.time >= answer.time;
  };
  return sitting != room.sittings.end() && is_in_time(answer, end_of(sitting->second, room)) &&
         std::none_of(log.begin(), log.end(), is_as_late);
}

bool counts(const GivenAnswer& answer, const book::RoomRow& room, const book::Seat& seat,
            const Answers& log) {
  const std::size_t bytes =
      answer.place.size() + answer.question.size() + deed_text(answer.deed).size();
  if (room.pack.empty() || seat.is_removed || !is_in_time(answer, seat.left) ||
      bytes > longest_answer_bytes) {
    return false;
  }
  return answer.mode == Mode::Test ? counts_in_test(answer, room, log)
                                   : !room.sittings.contains(answer.lesson());
}

/// The date is only the device's word, and a device that was off the network cannot be told from
/// one that lies. The answer must be one that `counts`.
bool is_late(const GivenAnswer& answer, const book::RoomRow& room, Arrival arrival) {
  if (answer.mode != Mode::Test) {
    return false;
  }
  const book::Sitting& sitting = room.sittings.at(answer.lesson());
  const std::optional<std::int64_t> end = end_of(sitting, room);
  return sitting.is_released ||
         (end && arrival.time > std::max(*end, arrival.listening_since.value_or(*end)) +
                                    allowance_for_delivery);
}

bool holds(const Answers& log, const GivenAnswer& answer) {
  const auto same_time = std::equal_range(
      log.begin(), log.end(), answer,
      [](const GivenAnswer& left, const GivenAnswer& right) { return left.time < right.time; });
  return std::count(same_time.first, same_time.second, answer) > 0;
}

}  // namespace

const PupilLog& Ledger::keep(const book::Database& database, const book::Seat& seat,
                             const std::string& pack, const Answers& given) {
  return logs_[{seat.id, pack}] = {
             given, book::with_showings(given, book::read_showings(database, seat.pupil, pack))};
}

const PupilLog& Ledger::log_of(const book::Database& database, const book::Seat& seat,
                               const std::string& pack) {
  const auto found = logs_.find({seat.id, pack});
  return found != logs_.end()
             ? found->second
             : keep(database, seat, pack, book::read_live_answers(database, seat, pack));
}

PupilLog Ledger::known_log_of(const book::Seat& seat, const std::string& pack) const {
  const auto found = logs_.find({seat.id, pack});
  return found == logs_.end() ? PupilLog() : found->second;
}

Answers Ledger::enter(const book::Database& database, const book::RoomRow& room,
                      const book::Seat& seat, const Answers& answers, Arrival arrival) {
  const Shared<Answers> log = log_of(database, seat, room.pack).given;
  const Answers waiting =
      room.sittings.empty() ? Answers() : book::read_late_answers(database, seat, room.pack);
  Answers fresh;
  Answers late;
  Answers refused;
  for (const GivenAnswer& answer : answers) {
    if (holds(*log, answer) || holds(waiting, answer)) {
      continue;
    }
    if (log->size() + waiting.size() + fresh.size() + late.size() >= most_answers_of_pupil ||
        !counts(answer, room, seat, *log)) {
      refused.push_back(answer);
    } else {
      (is_late(answer, room, arrival) ? late : fresh).push_back(answer);
    }
  }
  if (!late.empty()) {
    book::append_late_answers(database, seat, room.pack, united(std::move(late), {}), arrival.time);
  }
  if (!fresh.empty()) {
    fresh = united(std::move(fresh), {});
    book::append_answers(database, seat.key, fresh, arrival.time);
    keep(database, seat, room.pack, united(*log, fresh));
  }
  return refused;
}

}  // namespace mangala::live

#include "classroom/live/ledger.hpp"

#include <algorithm>

#include "pack/limits.hpp"

namespace mangala::live {
namespace {

/// A device learns the teacher's time only as well as the network lets it.
constexpr std::int64_t allowance_for_clocks = 2000;
constexpr std::size_t longest_answer_bytes = 2 * limits::id_characters + 2 * limits::moves + 500;

bool is_in_time(const GivenAnswer& answer, const std::optional<std::int64_t>& end) {
  return !end || answer.time <= *end + allowance_for_clocks;
}

/// The earliest answer counts, so one that came later must not be dated before it.
bool counts_in_test(const GivenAnswer& answer, const book::RoomRow& room, const Answers& log) {
  const auto sitting = room.sittings.find(answer.lesson());
  const auto is_as_late = [&](const GivenAnswer& known) {
    return known.place == answer.place && known.time >= answer.time;
  };
  return sitting != room.sittings.end() && !sitting->second.is_released &&
         is_in_time(answer, sitting->second.closed ? sitting->second.closed : room.setting.until) &&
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

}  // namespace

const Shared<Answers>& Ledger::log_of(const book::Database& database, const book::Seat& seat,
                                      const std::string& pack) {
  const std::pair key(seat.id, pack);
  if (!logs_.contains(key)) {
    logs_.emplace(key, book::read_live_answers(database, seat, pack));
  }
  return logs_.at(key);
}

Shared<Answers> Ledger::known_log_of(const book::Seat& seat, const std::string& pack) const {
  const auto found = logs_.find({seat.id, pack});
  return found == logs_.end() ? Shared<Answers>() : found->second;
}

std::vector<std::size_t> Ledger::enter(const book::Database& database, const book::RoomRow& room,
                                       const book::Seat& seat, const Answers& answers,
                                       std::int64_t now) {
  const Answers& log = *log_of(database, seat, room.pack);
  Answers fresh;
  std::vector<std::size_t> refused;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const GivenAnswer& answer = answers[index];
    const auto same_time = std::equal_range(
        log.begin(), log.end(), answer,
        [](const GivenAnswer& left, const GivenAnswer& right) { return left.time < right.time; });
    if (std::count(same_time.first, same_time.second, answer) > 0) {
      continue;
    }
    if (log.size() + fresh.size() < most_answers_of_pupil && counts(answer, room, seat, log)) {
      fresh.push_back(answer);
    } else {
      refused.push_back(index);
    }
  }
  if (!fresh.empty()) {
    fresh = united(std::move(fresh), {});
    book::append_answers(database, seat.key, fresh, now);
    logs_.at({seat.id, room.pack}) = united(log, fresh);
  }
  return refused;
}

}  // namespace mangala::live

#include "classroom/term/day.hpp"

#include <ctime>
#include <mutex>

namespace mangala {

Message describe_day(std::int64_t time) {
  static std::mutex calendar;
  const std::lock_guard lock(calendar);
  const std::time_t seconds = time / 1000;
  // A pupil's clock may give a time that has no date.
  const std::tm* const local = std::localtime(&seconds);
  if (local == nullptr) {
    return Message::literal("?");
  }
  return msg("day")
      .with("day", local->tm_mday)
      .with("month", msg("day.month." + std::to_string(local->tm_mon + 1)));
}

}  // namespace mangala

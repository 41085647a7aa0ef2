#include "classroom/term/day.hpp"

#include <ctime>
#include <mutex>

namespace mangala {

std::optional<std::chrono::year_month_day> local_date(std::int64_t time) {
  static std::mutex calendar;
  const std::lock_guard lock(calendar);
  const std::time_t seconds = time / 1000;
  const std::tm* const local = std::localtime(&seconds);
  if (local == nullptr) {
    return std::nullopt;
  }
  return std::chrono::year(1900 + local->tm_year) / (local->tm_mon + 1) / local->tm_mday;
}

Message describe_day(std::int64_t time) {
  const std::optional<std::chrono::year_month_day> date = local_date(time);
  if (!date) {
    return Message::literal("?");
  }
  return msg("day")
      .with("day", static_cast<int>(unsigned{date->day()}))
      .with("month", msg("day.month." + std::to_string(unsigned{date->month()})));
}

}  // namespace mangala

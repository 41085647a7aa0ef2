#include "screens/countdown.hpp"

#include <algorithm>

#include "screens/clocks.hpp"

namespace mangala::view {

Countdown::Countdown(Context& context, const StepRef& step)
    : context_(&context),
      step_(step),
      deadline_(end_of_sitting(*step.pack, step.lesson(), context.workbook().log())) {
  if (deadline_) {
    // On a PC whose clock has fallen behind its log, the log's time stands still.
    *deadline_ += context.host().clock() - context.workbook().now();
  }
}

std::optional<ClockTime> Countdown::left() const {
  if (!deadline_) {
    return std::nullopt;
  }
  const std::int64_t now = waiting_since_.value_or(context_->host().clock());
  return ClockTime(std::max<std::int64_t>(0, *deadline_ - now));
}

std::optional<double> Countdown::next_frame_in() const {
  return until_figures_change(left());
}

void Countdown::set(TestClock clock) {
  const bool waits = clock == TestClock::Waits;
  if (left().value_or(ClockTime::zero()) == ClockTime::zero() ||
      waits == waiting_since_.has_value()) {
    return;
  }
  const std::int64_t now = context_->host().clock();
  *deadline_ += now - waiting_since_.value_or(now);
  waiting_since_ = waits ? std::optional(now) : std::nullopt;
  context_->workbook().write(*step_.pack, clock_fact(*step_.pack, step_.lesson(), clock));
}

}  // namespace mangala::view

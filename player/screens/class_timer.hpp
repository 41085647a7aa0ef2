#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "match/match.hpp"
#include "screens/host.hpp"

namespace mangala::view {

/// The time that a teacher gives the class for a step.
class ClassTimer {
 public:
  explicit ClassTimer(Host& host) : host_(host) {}

  void start(ClockTime length) { end_ = now() + length.count(); }
  void stop() { end_.reset(); }
  void set_paused(bool paused) {
    const std::optional<ClockTime> rest = left();
    paused_at_ = paused ? std::optional(now()) : std::nullopt;
    if (rest) {
      start(*rest);
    }
  }

  [[nodiscard]] bool is_paused() const { return paused_at_.has_value(); }
  [[nodiscard]] std::optional<ClockTime> left() const {
    return end_ ? std::optional(ClockTime(std::max<std::int64_t>(0, *end_ - now()))) : std::nullopt;
  }
  /// By the host's clock. Empty unless it is running.
  [[nodiscard]] std::optional<std::int64_t> end() const {
    return is_paused() ? std::nullopt : end_;
  }

 private:
  [[nodiscard]] std::int64_t now() const { return paused_at_.value_or(host_.clock()); }

  Host& host_;
  std::optional<std::int64_t> end_;
  std::optional<std::int64_t> paused_at_;
};

}  // namespace mangala::view

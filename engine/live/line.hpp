#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/dice.hpp"
#include "live/link.hpp"
#include "live/protocol.hpp"

namespace mangala::live {

/// Keeps the time for one link after another: when to give one up, and when to try the next.
/// Times are milliseconds, by the device's clock.
class Line {
 public:
  explicit Line(std::uint64_t seed) : dice_(seed) {}

  [[nodiscard]] bool is_up() const { return link_ != nullptr; }
  /// Since the class last accepted this device.
  [[nodiscard]] int failures() const { return failures_; }
  [[nodiscard]] bool is_time_to_dial(std::int64_t now) const;
  [[nodiscard]] bool is_time_for_a_sign(std::int64_t now) const;
  [[nodiscard]] std::optional<std::int64_t> next_event() const;

  void open(std::unique_ptr<Link> link) { link_ = std::move(link); }
  void send(const Request& request, std::int64_t now);
  /// The link is dead unless something comes in time.
  void await_reply(std::int64_t now);
  /// The same, with the time that lessons with pictures need on a crowded network.
  void await_lessons(std::int64_t now);
  /// Hangs up if the link has ended or is silent, and only after giving all that came by it.
  std::vector<Reply> listen(std::int64_t now);

  /// The class has said all that a Hello or a Join calls for.
  void succeed();
  /// The next try comes later each time, and at another moment on each device.
  void fail(std::int64_t now, std::int64_t least_wait = 0);
  void redial();
  void hang_up();

 private:
  SeededDice dice_;
  std::unique_ptr<Link> link_;
  std::optional<std::int64_t> dial_at_;
  std::optional<std::int64_t> reply_by_;
  std::int64_t last_sent_ = 0;
  std::int64_t last_listened_ = 0;
  int failures_ = 0;
};

}  // namespace mangala::live

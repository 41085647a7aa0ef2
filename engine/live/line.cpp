#include "live/line.hpp"

#include <algorithm>
#include <utility>

namespace mangala::live {
namespace {

constexpr std::int64_t reply_patience = 8'000;
constexpr std::int64_t lessons_patience = 30'000;
constexpr std::int64_t sign_interval = std::int64_t{1000} * seconds_between_signs;
constexpr int first_wait = 500;
constexpr int most_doublings = 4;

}  // namespace

bool Line::is_time_to_dial(std::int64_t now) const {
  return !link_ && dial_at_ && now >= *dial_at_;
}

bool Line::is_time_for_a_sign(std::int64_t now) const {
  return now >= last_sent_ + sign_interval;
}

std::optional<std::int64_t> Line::next_event() const {
  return link_ ? std::optional(reply_by_.value_or(last_sent_ + sign_interval)) : dial_at_;
}

void Line::send(const Request& request, std::int64_t now) {
  link_->send(write_request(request));
  last_sent_ = now;
}

void Line::await_reply(std::int64_t now) {
  reply_by_ = reply_by_.value_or(now + reply_patience);
}

void Line::await_lessons(std::int64_t now) {
  reply_by_ = now + lessons_patience * (1 + std::min(failures_, most_doublings));
}

std::vector<Reply> Line::listen(std::int64_t now) {
  // A clock that was set back would put off every deadline.
  if (const std::int64_t back = std::exchange(last_listened_, now) - now; back > 0) {
    last_sent_ -= back;
    dial_at_ = dial_at_ ? std::optional(*dial_at_ - back) : std::nullopt;
    reply_by_ = reply_by_ ? std::optional(*reply_by_ - back) : std::nullopt;
  }
  if (!link_) {
    return {};
  }
  const bool has_ended = link_->is_closed();
  std::vector<Reply> replies;
  for (const std::string& text : link_->take()) {
    if (std::optional<Reply> reply = read_reply(text)) {
      replies.push_back(std::move(*reply));
      reply_by_.reset();
    }
  }
  if (has_ended || (reply_by_ && now >= *reply_by_)) {
    fail(now);
  }
  return replies;
}

void Line::succeed() {
  failures_ = 0;
  reply_by_.reset();
}

void Line::fail(std::int64_t now, std::int64_t least_wait) {
  const int most = first_wait << std::min(failures_++, most_doublings);
  hang_up();
  dial_at_ = now + least_wait + most / 2 + dice_.below(most / 2);
}

void Line::redial() {
  hang_up();
  dial_at_ = 0;
}

void Line::hang_up() {
  link_.reset();
  dial_at_.reset();
  reply_by_.reset();
}

}  // namespace mangala::live

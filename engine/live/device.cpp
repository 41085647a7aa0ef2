#include "live/device.hpp"

#include <algorithm>
#include <cstdlib>

#include "pack/file.hpp"

namespace mangala::live {
namespace {

constexpr std::int64_t an_hour = 3'600'000;
/// No room lasts longer.
constexpr std::int64_t ticket_life = 12 * an_hour;
/// Longer than the summer holiday.
constexpr std::int64_t stub_life = an_hour * 24 * 120;
constexpr std::int64_t wait_after_refusal = 3'000;
/// So many of the longest answers still fit a request.
constexpr std::size_t answers_in_batch = 50;
/// Each State gives a slightly different offset, which is not worth a write.
constexpr std::int64_t offset_jitter = 250;

}  // namespace

Device::Device(Storage& storage, Dial dial, Workbook::Clock clock, std::uint64_t seed)
    : storage_(storage),
      dial_(std::move(dial)),
      clock_(std::move(clock)),
      dice_(seed),
      line_(dice_.next()) {
  if (const auto stored = load_ticket(storage_); stored && clock_() - stored->time > ticket_life) {
    give_up(storage_, *stored);
  }
  find_stubs();
}

void Device::enter(Invitation invitation) {
  const std::optional<Ticket> stored = load_ticket(storage_);
  if (invitation.code.empty() && stored && stored->invitation.address == invitation.address) {
    invitation.code = stored->invitation.code;
  }
  step_back();
  invitation_ = std::move(invitation);
  hold(stored_ticket());
  reconnect();
}

void Device::step_back() {
  line_ = Line(dice_.next());
  invitation_.code.clear();
  refusal_.reset();
  lobby_.reset();
  joining_.reset();
  has_asked_ = false;
  hold(std::nullopt);
}

void Device::join(Join join) {
  if (follow_other_tabs()) {
    return;
  }
  joining_ = std::move(join);
  refusal_.reset();
  if (line_.is_up() && standing_ == Standing::InLobby) {
    send_join();
  }
}

void Device::send_join() {
  if (const std::optional<Ticket> stored = load_ticket(storage_)) {
    give_up(storage_, *stored);
    find_stubs();
  }
  hold(Ticket{invitation_, lobby().token});
  is_vouched_ = true;
  keep_ticket();
  line_.send(joining_.value(), clock_());
  line_.await_reply(clock_());
}

void Device::give_up_seat() {
  drop_ticket();
  reconnect();
}

void Device::reconnect() {
  if (!invitation_.code.empty() && refusal_ != Refusal::Ended) {
    line_.redial();
  }
}

void Device::refresh() {
  if (!follow_other_tabs() && outbox_) {
    outbox_->refresh();
  }
}

bool Device::follow_other_tabs() {
  const std::optional<Ticket> stored = stored_ticket();
  const auto identity = [](const std::optional<Ticket>& ticket) {
    return std::pair(ticket ? ticket->token : "", ticket && ticket->seat);
  };
  if (identity(stored) == identity(ticket_)) {
    return false;
  }
  lobby_.reset();
  joining_.reset();
  hold(stored);
  find_stubs();
  reconnect();
  return true;
}

void Device::update() {
  const std::vector<Reply> replies = line_.listen(clock_());
  // Replies are out of date if another tab has taken a seat or left one meanwhile.
  if (!replies.empty() && !follow_other_tabs()) {
    has_asked_ = true;
    for (const Reply& reply : replies) {
      std::visit([this](const auto& each) { hear(each); }, reply);
    }
  }
  has_asked_ = has_asked_ || has_failed_to_connect();
  if (line_.is_time_to_dial(clock_())) {
    dial();
  } else if (is_online() && standing_ != Standing::Loading) {
    speak();
  }
}

std::optional<std::int64_t> Device::next_update_in() const {
  const std::optional<std::int64_t> event = line_.next_event();
  return event ? std::optional(std::max<std::int64_t>(0, *event - clock_())) : std::nullopt;
}

Stage Device::stage() const {
  if (invitation_.code.empty()) {
    return Stage::NeedsCode;
  }
  if (refusal_ == Refusal::OtherProtocol) {
    return Stage::TurnedAway;
  }
  if (outbox_ && pack_ && (is_vouched_ || has_asked_)) {
    return is_vouched_ ? Stage::Seated : Stage::Returning;
  }
  if (lobby_ && !joining_) {
    return Stage::Choosing;
  }
  return refusal_ && refusal_ != Refusal::Freed ? Stage::TurnedAway : Stage::Connecting;
}

void Device::dial() {
  standing_ = Standing::Greeting;
  in_flight_.reset();
  told_place_.reset();
  play_.start_again();
  line_.open(dial_(invitation_.address));
  line_.send(Hello{protocol_version, invitation_.code, ticket_ ? ticket_->token : "", edition_},
             clock_());
  line_.await_reply(clock_());
}

void Device::speak() {
  const std::int64_t time = clock_();
  if (!in_flight_) {
    in_flight_ = next_batch();
    if (in_flight_) {
      line_.send(*in_flight_, time);
    }
  }
  const bool is_seated = standing_ == Standing::Seated;
  for (const Act& act : is_seated ? play_.take_unsent() : std::vector<Act>()) {
    line_.send(act, time);
    line_.await_reply(time);
  }
  const bool says_here = line_.is_time_for_a_sign(time) || (is_seated && told_place_ != place_);
  if (says_here) {
    told_place_ = place_;
    line_.send(Here{place_}, time);
  }
  if (in_flight_ || joining_ || (says_here && is_seated)) {
    line_.await_reply(time);
  }
}

std::optional<Batch> Device::next_batch() {
  const auto batch_of = [this](const std::string& token, Answers answers) {
    answers.resize(std::min(answers.size(), answers_in_batch));
    return Batch{++batches_, token, std::move(answers)};
  };
  if (outbox_ && !outbox_->unsent().empty()) {
    return batch_of(ticket().token, outbox_->unsent());
  }
  for (; !stubs_.empty(); stubs_.pop_back()) {
    if (const Outbox left = outbox_of(stubs_.back()); !left.unsent().empty()) {
      return batch_of(stubs_.back().token, left.unsent());
    }
    remove_stub(storage_, stubs_.back());
  }
  return std::nullopt;
}

void Device::hear(const Lobby& lobby) {
  if (outbox_) {
    drop_ticket();
    refusal_ = Refusal::Freed;
  }
  if (refusal_ != Refusal::Taken && refusal_ != Refusal::Freed) {
    refusal_.reset();
  }
  const bool is_first = std::exchange(standing_, Standing::InLobby) == Standing::Greeting;
  lobby_ = lobby;
  line_.succeed();
  if (joining_ && line_.is_up() && is_first) {
    send_join();
  }
}

void Device::hear(const Seated& seated) {
  if (!ticket_) {
    return;
  }
  const Seated seat{seated.id, seated.pupil, seated.pack};
  if (ticket_->seat != seat) {
    ticket_->seat = seat;
    outbox_.emplace(outbox_of(*ticket_));
    keep_ticket();
  }
  outbox().take_in(seated.answers);
  standing_ = Standing::Loading;
  refusal_.reset();
  lobby_.reset();
  joining_.reset();
  line_.await_lessons(clock_());
}

void Device::hear(const Lessons& lessons) {
  if (!outbox_) {
    return;
  }
  if (take_lessons(lessons)) {
    save_lessons(storage_, lessons);
    line_.await_reply(clock_());
  } else {
    hear(Refused{Refusal::OtherProtocol});
  }
}

void Device::hear(const State& state) {
  if (!outbox_) {
    return;
  }
  Ticket& ticket = ticket_.value();
  const std::int64_t offset = state.now - clock_();
  const bool is_news = standing_ != Standing::Seated || ticket.setting != state.setting ||
                       ticket.team != state.team ||
                       std::abs(ticket.offset - offset) > offset_jitter;
  standing_ = Standing::Seated;
  line_.succeed();
  if (is_news) {
    ticket.setting = state.setting;
    ticket.team = state.team;
    ticket.offset = offset;
    keep_ticket();
  }
}

void Device::hear(const Saved& saved) {
  if (!in_flight_ || in_flight_->number != saved.number) {
    return;
  }
  const Batch batch = std::exchange(in_flight_, std::nullopt).value();
  const auto stub = std::find_if(stubs_.begin(), stubs_.end(),
                                 [&](const Ticket& each) { return each.token == batch.token; });
  if (outbox_ && ticket().token == batch.token) {
    outbox_->acknowledge(batch.answers, saved.refused);
    refused_ += static_cast<int>(saved.refused.size());
  } else if (stub != stubs_.end()) {
    // The teacher whose answers these are may have another computer.
    if (saved.refused == batch.answers && stub->invitation.address != invitation_.address) {
      stubs_.erase(stub);
    } else {
      outbox_of(*stub).acknowledge(batch.answers, saved.refused);
    }
  }
}

void Device::hear(const Refused& refused) {
  const Refusal reason = refused.reason;
  if (reason == Refusal::NotSaved || reason == Refusal::Wait || reason == Refusal::Full ||
      reason == Refusal::Locked) {
    lobby_.reset();
    line_.fail(clock_(), wait_after_refusal);
  } else if (reason == Refusal::WrongCode) {
    step_back();
  } else if (reason == Refusal::Taken || reason == Refusal::Freed) {
    joining_.reset();
    drop_ticket();
    line_.await_reply(clock_());
  } else {
    const std::string token = ticket_ ? ticket_->token : "";
    line_.hang_up();
    lobby_.reset();
    joining_.reset();
    if (reason != Refusal::OtherProtocol) {
      drop_ticket();
    }
    // With the token, a reload is turned away too, until the teacher frees the name.
    if (reason == Refusal::Removed) {
      hold(Ticket{invitation_, token});
      keep_ticket();
    }
  }
  refusal_ = reason;
}

std::optional<Ticket> Device::stored_ticket() const {
  const std::optional<Ticket> stored = load_ticket(storage_);
  return stored && stored->invitation.code == invitation_.code ? stored : std::nullopt;
}

void Device::hold(std::optional<Ticket> ticket) {
  is_vouched_ = is_vouched_ && ticket && ticket_ && ticket->token == ticket_->token;
  ticket_ = std::move(ticket);
  outbox_.reset();
  pack_.reset();
  edition_.clear();
  play_ = {};
  refused_ = 0;
  if (ticket_ && ticket_->seat) {
    outbox_.emplace(outbox_of(*ticket_));
    if (const std::optional<Lessons> lessons = load_lessons(storage_)) {
      take_lessons(*lessons);
    }
  }
}

void Device::keep_ticket() {
  Ticket& ticket = ticket_.value();
  ticket.invitation = invitation_;
  ticket.time = clock_();
  save_ticket(storage_, ticket);
}

void Device::drop_ticket() {
  if (ticket_) {
    give_up(storage_, *ticket_);
    hold(std::nullopt);
    find_stubs();
  }
}

bool Device::take_lessons(const Lessons& lessons) {
  try {
    pack_ = Shared<Pack>(load_pack(lessons.pack));
    edition_ = lessons.edition;
    return true;
  } catch (const Error&) {
    return false;
  }
}

Outbox Device::outbox_of(const Ticket& ticket) {
  return {storage_, ticket, [this] { return now(); }, dice_.next()};
}

void Device::find_stubs() {
  stubs_.clear();
  for (const Ticket& stub : load_stubs(storage_)) {
    if (outbox_of(stub).unsent().empty() || clock_() - stub.time > stub_life) {
      remove_stub(storage_, stub);
    } else {
      stubs_.push_back(stub);
    }
  }
}

}  // namespace mangala::live

#include "tests/player/live/school.hpp"

#include <algorithm>

#include "classroom/report.hpp"

namespace mangala::test {
namespace {

constexpr std::int64_t handsets_are_slow_by = 3'600'000;

}  // namespace

struct School::Wire {
  live::Connection connection{};
  std::shared_ptr<Wifi> wifi;
  std::deque<std::string> requests;
  std::deque<live::Outgoing> replies;
  std::vector<std::string> arrived;
  bool is_closed = false;
  bool is_hung_up = false;
};

class School::WireLink final : public live::Link {
 public:
  explicit WireLink(std::shared_ptr<Wire> wire) : wire_(std::move(wire)) {}
  WireLink(const WireLink&) = delete;
  WireLink& operator=(const WireLink&) = delete;
  ~WireLink() override { wire_->is_hung_up = true; }

  void send(const std::string& text) override {
    const bool is_batch = std::holds_alternative<live::Batch>(live::read_request(text).value());
    wire_->requests.insert(wire_->requests.end(), is_batch && wire_->wifi->repeats ? 2 : 1, text);
  }
  std::vector<std::string> take() override { return std::exchange(wire_->arrived, {}); }
  [[nodiscard]] bool is_closed() const override { return wire_->is_closed; }

 private:
  std::shared_ptr<Wire> wire_;
};

School::School(Shared<Pack> pack, const std::vector<Pupil>& list) : pack_(std::move(pack)) {
  key_ = Gradebook(file_).enrol({{"5-A", list}}).at(0).key;
  start_server();
}

void School::start_server() {
  stop_server();
  code_ = room_.emplace(file_, key_, pack_, [this] { return now; }).view().code;
}

void School::stop_server() {
  room_.reset();
  for (const auto& [connection, wire] : std::exchange(wires_, {})) {
    wire->is_closed = true;
  }
}

void School::tell(const live::Order& order) {
  // A teacher's hand is slower than the network.
  now += 100;
  room_.value().obey(order);
  settle();
}

live::PupilView School::pupil(const std::string& name) const {
  const std::vector<live::PupilView> pupils = view().pupils;
  const auto found = std::find_if(pupils.begin(), pupils.end(),
                                  [&](const auto& each) { return each.pupil.name == name; });
  REQUIRE_MESSAGE(found != pupils.end(), name, " is not in the class");
  return *found;
}

std::vector<WaitingResult> School::paste(const std::string& message) {
  Inbox inbox;
  inbox.add(Message::literal("chat"), message);
  Gradebook book(file_);
  book.file_results(key_, inbox, {});
  return book.load(key_).tray;
}

Inbox School::results_of(const std::string& name) const {
  Inbox inbox;
  for (const PupilRecord& record : Gradebook(file_).load(key_).pupils) {
    for (const FiledResult& result : record.results) {
      if (record.pupil.name == name) {
        inbox.received.push_back(result.received);
      }
    }
  }
  return inbox;
}

Answers School::answers_of(const std::string& name) const {
  Answers all;
  for (const Received& each : results_of(name).received) {
    all.insert(all.end(), each.submission.answers.begin(), each.submission.answers.end());
  }
  return all;
}

std::string School::marks_of(const std::string& name) const {
  std::string marks;
  for (const PupilReport& pupil : make_report(pack_, results_of(name)).pupils) {
    for (const GradedAnswer& answer : pupil.answers) {
      marks += (marks.empty() ? "" : " ") + grade_names.of(answer.grade);
    }
  }
  return marks;
}

std::unique_ptr<live::Link> School::dial(std::shared_ptr<Wifi> wifi) {
  const auto wire = std::make_shared<Wire>(Wire{live::Connection{++dialled_}, std::move(wifi)});
  wires_.emplace(wire->connection, wire);
  return std::make_unique<WireLink>(wire);
}

bool School::carry_requests(Wire& wire) {
  if (!room_ || wire.wifi->signal == Wifi::Signal::Lost) {
    wire.is_closed = true;
    return true;
  }
  if (wire.wifi->signal == Wifi::Signal::Stalled) {
    return false;
  }
  const std::deque<std::string> requests = std::exchange(wire.requests, {});
  for (const std::string& text : requests) {
    room_->hear(wire.connection, "192.168.1.20", text);
  }
  wire.is_closed = wire.is_hung_up;
  return !requests.empty();
}

bool School::carry() {
  bool has_moved = false;
  for (const auto& [connection, wire] : wires_) {
    has_moved = carry_requests(*wire) || has_moved;
  }
  for (const live::Outgoing& reply : room_ ? room_->settle() : std::vector<live::Outgoing>()) {
    if (wires_.contains(reply.to)) {
      wires_.at(reply.to)->replies.push_back(reply);
    }
  }
  for (const auto& [connection, wire] : std::map(wires_)) {
    while (!wire->is_closed && !wire->replies.empty() && wire->wifi->signal == Wifi::Signal::Good) {
      wire->arrived.push_back(*wire->replies.front().text);
      wire->wifi->heard += wire->arrived.back();
      wire->is_closed = wire->replies.front().closes;
      wire->replies.pop_front();
      has_moved = true;
    }
    if (wire->is_closed && wires_.erase(connection) > 0 && room_) {
      room_->lose(connection);
    }
  }
  return has_moved;
}

void School::settle() {
  int rounds = 0;
  do {
    REQUIRE_MESSAGE(++rounds < 100, "the class never falls silent");
    for (Handset* const handset : handsets) {
      handset->keep_time();
    }
  } while (carry());
}

void School::wait(int seconds) {
  for (int count = 0; count < seconds; ++count) {
    now += 1000;
    settle();
  }
}

Handset::Handset(School& school, Storage* storage) : Driver({}, storage), school_(school) {
  host().milliseconds = school.now - handsets_are_slow_by;
  host().dialler = [&school, wifi = wifi_](const std::string& address) {
    return school.dial(
        address == School::address ? wifi : std::make_shared<Wifi>(Wifi{Wifi::Signal::Lost}));
  };
  school.handsets.push_back(this);
  resize(360, 640);
}

Handset::~Handset() {
  std::erase(school_.handsets, this);
}

void Handset::keep_time() {
  school_.now = std::max(school_.now, host().milliseconds + handsets_are_slow_by);
  wait(static_cast<double>(school_.now - handsets_are_slow_by - host().milliseconds) / 1000);
}

void Handset::open_page(const view::Entrance& entrance) {
  app().context().close_all_but(0);
  app().context().join_class(entrance);
  school_.settle();
  settle();
}

void Handset::reload() {
  const live::Device& device = app().context().attendance()->device();
  const std::optional<StepRef> step = app().context().open_step();
  const bool is_seated = app().context().attendance()->is_seated();
  open_page({device.invitation(), is_seated ? device.seat_id() : "", step ? step->place() : ""});
}

void Handset::pick(const std::string& name) {
  use({"name." + std::to_string(static_cast<std::int64_t>(school_.pupil(name).key)), "me"});
}

void Handset::join_as(const std::string& name) {
  scan();
  pick(name);
  REQUIRE(text("pupil") == name);
}

void Handset::use(const std::vector<std::string>& ids) {
  for (const std::string& id : ids) {
    settle();
    tap(id);
    school_.settle();
  }
}

}  // namespace mangala::test

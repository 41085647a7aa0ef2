#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "classroom/live/room.hpp"
#include "screens/live_attendance.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {

/// One device's way to the teacher's computer.
struct Wifi {
  enum class Signal : std::uint8_t {
    Good,
    /// Connections end, with what was on its way.
    Lost,
    /// Messages wait, and neither end is told.
    Stalled,
    /// The same, for replies alone.
    Deaf,
  };

  Signal signal = Signal::Good;
  /// Batches and their receipts come twice.
  bool repeats = false;
  /// All that has reached the device.
  std::string heard;
};

class Handset;

/// A real room and gradebook, on a network that is only queues and a clock that the test winds.
class School {
 public:
  static constexpr const char* address = "192.168.1.5:8640";

  explicit School(Shared<Pack> pack, const std::vector<Pupil>& list = {{"Ada"}, {"Bora"}, {"Can"}});

  void start_server();
  /// With no goodbye.
  void stop_server();
  void tell(const live::Order& order);
  void set(const live::Setting& setting) { tell(live::SetTo{setting}); }
  /// The teacher pastes a pupil's message. Returns what then waits in the tray.
  std::vector<WaitingResult> paste(const std::string& message);
  [[nodiscard]] live::RoomView view() const { return room_->view(); }
  [[nodiscard]] live::Invitation invitation() const { return {address, code_}; }
  [[nodiscard]] live::PupilView pupil(const std::string& name) const;
  /// As the gradebook has them.
  [[nodiscard]] Answers answers_of(const std::string& name) const;
  /// Their grades for the lessons that they have begun, with spaces between.
  [[nodiscard]] std::string marks_of(const std::string& name) const;

  std::unique_ptr<live::Link> dial(std::shared_ptr<Wifi> wifi);
  /// Passes on all that can be. Returns whether there was anything.
  bool carry();
  /// Until the room and the handsets have nothing more to say.
  void settle();
  void wait(int seconds);

  std::int64_t now = 1'800'000'000'000;
  std::vector<Handset*> handsets;

 private:
  struct Wire;
  class WireLink;

  [[nodiscard]] Inbox results_of(const std::string& name) const;
  bool carry_requests(Wire& wire);

  TemporaryFolder folder_;
  std::filesystem::path file_ = folder_.path() / "book.sqlite";
  Shared<Pack> pack_;
  ClassKey key_{};
  std::string code_;
  std::optional<live::Room> room_;
  std::map<live::Connection, std::shared_ptr<Wire>> wires_;
  std::uint64_t dialled_ = 0;
};

/// A player on the school's network, whose clock is an hour slow.
class Handset : public Driver {
 public:
  explicit Handset(School& school, Storage* storage = nullptr);
  Handset(const Handset&) = delete;
  Handset& operator=(const Handset&) = delete;
  ~Handset();

  /// As a browser does, with no home screen under the class.
  void scan() { open_page({school_.invitation()}); }
  void open_page(const view::Entrance& entrance);
  void reload();
  /// From the list of names.
  void pick(const std::string& name);
  void join_as(const std::string& name);
  /// Taps each in turn, and lets the class hear of it.
  void use(const std::vector<std::string>& ids);
  /// Brings its clock and the school's to the later of the two, and draws a frame.
  void keep_time();

  [[nodiscard]] Wifi& wifi() { return *wifi_; }

 private:
  School& school_;
  std::shared_ptr<Wifi> wifi_ = std::make_shared<Wifi>();
};

}  // namespace mangala::test

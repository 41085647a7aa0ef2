#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "live/line.hpp"
#include "live/outbox.hpp"
#include "live/play.hpp"

namespace mangala::live {

enum class Stage : std::uint8_t {
  NeedsCode,
  Connecting,
  TurnedAway,
  Choosing,
  /// The device has a seat, but whoever holds it now has not said that it is theirs.
  Returning,
  Seated,
};

/// A pupil's side of a live class, with no network and no screen in it. All that a reload needs is
/// in the storage, which any number of tabs may share.
class Device {
 public:
  using Dial = std::function<std::unique_ptr<Link>(const std::string& address)>;

  /// Writing to `storage` must not throw. `seed` must differ from every other device's.
  Device(Storage& storage, Dial dial, Workbook::Clock clock, std::uint64_t seed);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  /// With no code, it goes back to the class that it was last in at that address.
  void enter(Invitation invitation);
  /// Forgets the code, to be given another.
  void step_back();
  void join(Join join);
  void vouch() { is_vouched_ = outbox_.has_value(); }
  /// Answers that are unsent are still delivered in that pupil's name.
  void give_up_seat();
  void set_place(std::string place) { place_ = std::move(place); }
  /// Connects afresh at once, since the network may be back or the link may have died unseen.
  void reconnect();

  /// Takes in what other tabs have saved.
  void refresh();
  /// Takes in what the class has said, and sends what is due.
  void update();
  /// In milliseconds. Empty if only a message or the pupil can change anything.
  [[nodiscard]] std::optional<std::int64_t> next_update_in() const;

  [[nodiscard]] Stage stage() const;
  [[nodiscard]] const Invitation& invitation() const { return invitation_; }
  /// Why the class last turned this device or its chosen name away.
  [[nodiscard]] std::optional<Refusal> refusal() const { return refusal_; }
  [[nodiscard]] bool is_online() const { return line_.is_up() && standing_ > Standing::Greeting; }
  [[nodiscard]] bool has_failed_to_connect() const { return line_.failures() > 0; }
  /// Answers of a seat that has been given up are still to be delivered.
  [[nodiscard]] bool owes_answers() const { return !stubs_.empty(); }
  /// How many of the seat's answers the class has refused since the last call.
  int take_refused() { return std::exchange(refused_, 0); }
  /// By the teacher's clock.
  [[nodiscard]] std::int64_t now() const { return clock_() + (ticket_ ? ticket_->offset : 0); }

  /// Tells one seat from another, and is no secret. Empty if there is none.
  [[nodiscard]] std::string seat_id() const { return outbox_ ? prefix_of(ticket()) : ""; }

  /// While choosing.
  [[nodiscard]] const Lobby& lobby() const { return lobby_.value(); }
  // From `Returning` on.
  [[nodiscard]] const Ticket& ticket() const { return ticket_.value(); }
  [[nodiscard]] const Shared<Pack>& pack() const { return pack_.value(); }
  [[nodiscard]] const std::string& edition() const { return edition_; }
  [[nodiscard]] Outbox& outbox() { return outbox_.value(); }
  [[nodiscard]] Play& play() { return play_; }
  [[nodiscard]] const Play& play() const { return play_; }

 private:
  /// How far the present link has got.
  enum class Standing : std::uint8_t { Greeting, InLobby, Loading, Seated };

  void hear(const Lobby& lobby);
  void hear(const Seated& seated);
  void hear(const Lessons& lessons);
  void hear(const State& state);
  void hear(const Saved& saved);
  void hear(const Refused& refused);
  void hear(const Hall& hall) { play_.hear(hall); }
  void hear(const Post& post) { play_.hear(post); }
  void hear(const Table& table) { play_.hear(table); }

  void dial();
  void speak();
  void send_join();
  std::optional<Batch> next_batch();

  /// Returns whether one of them has taken a seat or left it.
  bool follow_other_tabs();
  [[nodiscard]] std::optional<Ticket> stored_ticket() const;
  void hold(std::optional<Ticket> ticket);
  void keep_ticket();
  void drop_ticket();
  bool take_lessons(const Lessons& lessons);
  Outbox outbox_of(const Ticket& ticket);
  void find_stubs();

  Storage& storage_;
  Dial dial_;
  Workbook::Clock clock_;
  SeededDice dice_;
  Line line_;
  Invitation invitation_;
  Standing standing_ = Standing::Greeting;
  std::optional<Refusal> refusal_;
  /// Never stored, since it holds the names of the class.
  std::optional<Lobby> lobby_;
  std::optional<Join> joining_;

  std::optional<Ticket> ticket_;
  std::optional<Outbox> outbox_;
  std::optional<Shared<Pack>> pack_;
  std::string edition_;
  Play play_;
  bool is_vouched_ = false;
  /// The class has had its chance to say that the stored seat has ended.
  bool has_asked_ = false;

  std::vector<Ticket> stubs_;
  std::optional<Batch> in_flight_;
  std::int64_t batches_ = 0;
  std::string place_;
  std::optional<std::string> told_place_;
  int refused_ = 0;
};

}  // namespace mangala::live

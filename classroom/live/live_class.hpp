#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/live/room.hpp"

namespace mangala::live {

struct ClassOptions {
  std::filesystem::path book;
  ClassKey key{};
  /// Left as it is for a room with games and no lesson.
  Shared<Pack> pack;
  /// The HTML that every visitor gets. It holds no lesson and no name.
  std::string page;
  /// With none, every network card of this computer that is on a private network.
  std::optional<std::string> bind;
  /// With none, that of the room's last run, else the usual one or the next that is free.
  std::optional<std::uint16_t> port;
  /// Called on another thread whenever the view has changed.
  std::function<void()> on_change;
};

struct Doorway {
  /// The network card's name.
  std::string card;
  /// `http://192.168.1.5:8640/483920`.
  std::string url;
};

/// A room on the network, with threads of its own. It listens from its making to its end.
class LiveClass {
 public:
  /// Throws Error.
  explicit LiveClass(ClassOptions options);
  ~LiveClass();

  /// The likeliest first. Never empty.
  [[nodiscard]] const std::vector<Doorway>& doorways() const;
  /// Whether any device but this computer has reached the server.
  [[nodiscard]] bool has_been_reached() const;
  [[nodiscard]] RoomView view() const;
  /// Ready once the view shows it. It holds the Error of an order that was refused.
  std::future<void> tell(Order order);

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace mangala::live

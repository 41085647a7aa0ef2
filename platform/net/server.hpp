#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "base/shared.hpp"
#include "mangala/error.hpp"

namespace mangala::net {

enum class Socket : std::uint64_t {};

/// docs/protocol.md states the same numbers. A school's router may give a whole class one address.
struct ServerLimits {
  std::size_t connections = 900;
  std::size_t connections_of_address = 600;
  std::size_t message_bytes = std::size_t{128} * 1024;
  /// A client for which more is waiting is dropped. One message counts as at most a quarter of it.
  std::size_t unsent_bytes = std::size_t{256} * 1024;
  /// A client that sends more is read more slowly. Each message counts as at least `least_cost`.
  std::size_t bytes_a_second = std::size_t{64} * 1024;
  std::size_t bytes_a_second_of_address = std::size_t{1024} * 1024;
  std::size_t least_cost = 1024;
  std::chrono::milliseconds first_message{10'000};
  std::chrono::milliseconds silence{30'000};
  std::chrono::milliseconds download{120'000};
};

struct ServerOptions {
  /// IPv4. With none it listens on every card, but only to addresses of private networks.
  std::string address;
  /// With 0 the system picks one.
  std::uint16_t port = 0;
  /// What a GET of `/` gives, with or without digits after it.
  std::string page;
  std::string socket_path;
  ServerLimits limits;
  // Both are called on the server's thread.
  std::function<void(Socket from, const std::string& peer, std::string text)> on_message;
  std::function<void(Socket socket)> on_close;
};

struct PortInUse : Error {
  using Error::Error;
};

/// One page and one WebSocket, on a thread of its own. It reads no file.
class Server {
 public:
  /// Throws Error.
  explicit Server(ServerOptions options);
  /// Gives what has been sent a moment to leave.
  ~Server();

  [[nodiscard]] std::uint16_t port() const;
  /// By any computer but this one.
  [[nodiscard]] bool has_been_reached() const;

  // These do not wait, and do nothing to a socket that has closed.
  void send(Socket to, Shared<std::string> text);
  void close(Socket socket);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Whether an IPv4 address is of a range that the internet does not route.
bool is_private(const std::string& address);

}  // namespace mangala::net

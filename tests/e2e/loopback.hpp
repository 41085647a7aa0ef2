#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <string>

namespace mangala::test {

/// A TCP socket that reaches this machine alone.
class Loopback {
 public:
  Loopback() {
    const timeval patience{.tv_sec = 120};
    setsockopt(descriptor_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  }
  Loopback(const Loopback&) = delete;
  Loopback& operator=(const Loopback&) = delete;
  ~Loopback() { close(descriptor_); }

  static int free_port() {
    const Loopback probe;
    sockaddr_in address = address_of(0);
    socklen_t size = sizeof address;
    if (bind(probe.descriptor_, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        getsockname(probe.descriptor_, reinterpret_cast<sockaddr*>(&address), &size) != 0) {
      throw std::runtime_error("No port is free");
    }
    return ntohs(address.sin_port);
  }

  [[nodiscard]] bool connect_to(int port) const {
    const sockaddr_in address = address_of(port);
    return connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }

  void send(const std::string& bytes) const {
    if (::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) < 0) {
      throw std::runtime_error("Cannot write to the browser");
    }
  }

  std::string receive(std::size_t count) {
    while (unread_.size() < count) {
      read_more();
    }
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    return bytes;
  }

  std::string receive_through(const std::string& end) {
    while (unread_.find(end) == std::string::npos) {
      read_more();
    }
    return receive(unread_.find(end) + end.size());
  }

 private:
  static sockaddr_in address_of(int port) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
  }

  void read_more() {
    std::array<char, 4096> block{};
    const ssize_t count = read(descriptor_, block.data(), block.size());
    if (count <= 0) {
      throw std::runtime_error("The browser does not answer");
    }
    unread_.append(block.data(), static_cast<std::size_t>(count));
  }

  int descriptor_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  std::string unread_;
};

}  // namespace mangala::test

#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <string>

namespace mangala::test {

/// A bare connection to a port of the loopback, which may say anything.
class Wire {
 public:
  explicit Wire(std::uint16_t port) : host_("127.0.0.1:" + std::to_string(port)) {
    const timeval patience{60, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    is_open_ = connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  }
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  ~Wire() { close(socket_); }

  /// As far as it has been read.
  [[nodiscard]] bool is_open() const { return is_open_; }

  void write(const std::string& bytes) const {
    send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  /// Until that has come, or else the end.
  std::string read(const std::string& until = "") {
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (until.empty() || bytes.find(until) == std::string::npos) {
      const ssize_t count = recv(socket_, chunk.data(), chunk.size(), 0);
      if (count <= 0) {
        is_open_ = count < 0 && errno == EAGAIN;
        break;
      }
      bytes.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return bytes;
  }

  /// Each header ends with a line break.
  std::string ask(const std::string& request, const std::string& headers = "") {
    const std::string host = headers.starts_with("Host") ? "" : "Host: " + host_ + "\r\n";
    write(request + " HTTP/1.1\r\n" + host + headers + "\r\n");
    return read(headers.find("Upgrade") == std::string::npos ? "" : "\r\n\r\n");
  }

  std::string upgrade(const std::string& headers = "") {
    return ask("GET /live", headers +
                                "Upgrade: websocket\r\nConnection: upgrade\r\n"
                                "Sec-WebSocket-Version: 13\r\n"
                                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
  }

  /// A WebSocket message of under 126 bytes.
  void say(const std::string& text) const {
    write(std::string{'\x81', static_cast<char>(0x80 + text.size()), 0, 0, 0, 0} + text);
  }

 private:
  std::string host_;
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  bool is_open_ = false;
};

}  // namespace mangala::test

#include "net/server.hpp"

#include <atomic>
#include <deque>
#include <optional>

#include "tests/e2e/child.hpp"
#include "tests/live/wire.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// Says each message back, and answers `flood` with far more than a connection can hold.
struct Echo {
  explicit Echo(const net::ServerLimits& limits = {}) {
    const auto answer = [this](net::Socket from, const std::string&, const std::string& text) {
      ++heard;
      const Shared<std::string> reply = text == "flood" ? std::string(1'000'000, 'x') : text;
      for (int count = text == "flood" ? 200 : 1; count > 0; --count) {
        server->send(from, reply);
      }
    };
    server.emplace(
        net::ServerOptions{"127.0.0.1", 0, page, "/live", limits, answer, [this](net::Socket) {
                             ++closed;
                           }});
  }

  [[nodiscard]] std::uint16_t port() const { return server->port(); }
  [[nodiscard]] std::string ask(const std::string& request, const std::string& headers = "") const {
    return Wire(port()).ask(request, headers);
  }
  [[nodiscard]] bool answers() const {
    Wire wire(port());
    wire.upgrade();
    wire.say("hello");
    return contains(wire.read("hello"), "hello");
  }

  std::string page = "<html>" + std::string(50'000, 'p');
  std::atomic<int> heard = 0;
  std::atomic<int> closed = 0;
  std::optional<net::Server> server;
};

}  // namespace

TEST_CASE("the page is compressed and cacheable") {
  const Echo echo;
  const std::string plain = echo.ask("GET /483920");
  CHECK(plain.ends_with("\r\n\r\n" + echo.page));
  CHECK(echo.ask("HEAD /").ends_with("\r\n\r\n"));
  const std::string packed = echo.ask("GET /?from=qr", "Accept-Encoding: br, gzip\r\n");
  CHECK(contains(packed, "Content-Encoding: gzip"));
  CHECK(contains(packed, "\r\n\r\n\x1F\x8B"));
  CHECK(packed.size() < 1000);
  const std::size_t start = plain.find("ETag: ") + 6;
  const std::string tag = plain.substr(start, plain.find('\r', start) - start);
  const std::string cached = echo.ask("GET /", "If-None-Match: " + tag + "\r\n");
  CHECK(cached.starts_with("HTTP/1.1 304"));
  CHECK(cached.ends_with("\r\n\r\n"));
}

TEST_CASE("the server has no other path, host or origin") {
  const Echo echo;
  for (const std::string path : {"/../CMakeLists.txt", "/%2e%2e/book.sqlite", "/book.sqlite",
                                 "/1/..", "/live", "/teacher", "*"}) {
    CHECK(echo.ask("GET " + path).starts_with("HTTP/1.1 404"));
  }
  CHECK(echo.ask("POST /").starts_with("HTTP/1.1 405"));
  const std::string port = ":" + std::to_string(echo.port()) + "\r\n";
  for (const std::string& header :
       {"Host: other.test" + port, "Origin: http://other.test" + port,
        std::string("Origin: http://127.0.0.1\r\n"), std::string("Origin: null\r\n")}) {
    CHECK(echo.ask("GET /", header).starts_with("HTTP/1.1 403"));
    CHECK(Wire(echo.port()).upgrade(header).starts_with("HTTP/1.1 403"));
  }
  CHECK(Wire(echo.port()).upgrade("Origin: http://127.0.0.1" + port).starts_with("HTTP/1.1 101"));
  CHECK(echo.ask("GET /", "Padding: " + std::string(20'000, 'x') + "\r\n").empty());
  CHECK(echo.ask("\x16\x03\x01").empty());
  CHECK(echo.answers());
  CHECK_FALSE(echo.server->has_been_reached());
}

TEST_CASE("the server listens only while it lives, and names a port that is taken") {
  Echo echo;
  const std::uint16_t port = echo.port();
  CHECK_THROWS_AS(net::Server({"127.0.0.1", port}), net::PortInUse);
  CHECK(contains(error_of([] { net::Server({"no address"}); }), "not an IPv4 address"));
  echo.server.reset();
  CHECK_NOTHROW(net::Server({"127.0.0.1", port}));
  CHECK(net::is_private("192.168.1.5"));
  CHECK_FALSE(net::is_private("203.0.113.5"));
}

TEST_CASE("connections that say nothing are dropped") {
  using std::chrono::milliseconds;
  const Echo impatient({.first_message = milliseconds(50)});
  Wire mute(impatient.port());
  mute.write("GET / HT");
  Wire upgraded(impatient.port());
  upgraded.upgrade();
  const Echo watchful({.silence = milliseconds(100)});
  Wire asleep(watchful.port());
  asleep.upgrade();
  asleep.say("hello");
  for (Wire* wire : {&mute, &upgraded, &asleep}) {
    wire->read();
    CHECK_FALSE(wire->is_open());
  }
}

TEST_CASE("an address has only so many connections") {
  const Echo echo({.connections_of_address = 3});
  std::deque<Wire> wires;
  for (int count = 0; count < 3; ++count) {
    CHECK(wires.emplace_back(echo.port()).upgrade().starts_with("HTTP/1.1 101"));
  }
  CHECK(echo.ask("GET /").empty());
  wires.pop_back();
  wait_until("a free connection", [&] { return echo.answers(); });
}

TEST_CASE("a client that says too much, or never listens, holds up nobody") {
  const Echo echo({.message_bytes = 100, .bytes_a_second = 1024});
  Wire wire(echo.port());
  wire.upgrade();
  SUBCASE("a long message") {
    wire.say(std::string(101, 'x'));
    wire.read("\x88");
    CHECK(echo.heard == 0);
  }
  SUBCASE("many messages") {
    for (int count = 0; count < 1000; ++count) {
      wire.say("noise");
    }
    wire.read("noise");
  }
  SUBCASE("no listening") {
    wire.say("flood");
    wait_until("the client to be dropped", [&] { return echo.closed == 1; });
  }
  CHECK(echo.answers());
  CHECK(echo.heard < 500);
}

}  // namespace mangala::test

#include "net/server.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <boost/asio/ip/network_v4.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <map>
#include <thread>

#include "i18n/message.hpp"
#include "net/site.hpp"

namespace mangala::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using Steady = std::chrono::steady_clock;

/// Spreads what comes in over time, after a first burst.
class Allowance {
 public:
  /// Gives the time before which nothing more is to be read.
  Steady::time_point spend(std::size_t bytes, std::size_t bytes_a_second) {
    constexpr std::chrono::seconds burst(4);
    paid_until_ = std::max(paid_until_, Steady::now() - burst) +
                  std::chrono::microseconds(bytes * 1'000'000 / bytes_a_second);
    return paid_until_;
  }

 private:
  Steady::time_point paid_until_ = Steady::time_point::min();
};

class Visit;

/// What the visits share. Only the server's thread uses it.
struct Hall {
  ServerOptions options;
  Site site{std::move(options.page), options.socket_path};
  std::map<Socket, std::weak_ptr<Visit>> visits;
  /// Each visit holds its address's, so the count of holders is that of its connections.
  std::map<std::string, std::weak_ptr<Allowance>> addresses;
};

/// One connection, which lives as long as something is awaited on it.
class Visit : public std::enable_shared_from_this<Visit> {
 public:
  Visit(Hall& hall, Socket id, tcp::socket socket, std::string peer,
        std::shared_ptr<Allowance> of_address)
      : hall_(hall),
        id_(id),
        peer_(std::move(peer)),
        of_address_(std::move(of_address)),
        stream_(std::move(socket)),
        timer_(stream_.get_executor()) {}

  ~Visit() {
    hall_.visits.erase(id_);
    if (of_address_.use_count() == 1) {
      hall_.addresses.erase(peer_);
    }
    if (has_spoken_) {
      hall_.options.on_close(id_);
    }
  }

  void start() {
    stream_.next_layer().expires_after(limits().first_message);
    beast::http::async_read(stream_.next_layer(), buffer_, request_, then(&Visit::respond));
  }

  void send(Shared<std::string> text) {
    if (unsent_cost_ >= limits().unsent_bytes) {
      drop();
    } else if (!is_closing_) {
      unsent_cost_ += cost_of(*text);
      unsent_.push_back(std::move(text));
      if (unsent_.size() == 1) {
        write();
      }
    }
  }

  void close() {
    if (!has_spoken_) {
      drop();
    } else if (!std::exchange(is_closing_, true) && unsent_.empty()) {
      write();
    }
  }

 private:
  /// Takes the next step, unless the last one has failed.
  struct Then {
    std::shared_ptr<Visit> visit;
    void (Visit::*step)();

    void operator()(beast::error_code failure, std::size_t /*bytes*/ = 0) const {
      ((*visit).*(failure ? &Visit::drop : step))();
    }
  };

  Then then(void (Visit::*step)()) { return {shared_from_this(), step}; }
  [[nodiscard]] const ServerLimits& limits() const { return hall_.options.limits; }

  [[nodiscard]] std::size_t cost_of(const std::string& text) const {
    return std::clamp(text.size(), limits().least_cost, limits().unsent_bytes / 4);
  }

  void drop() {
    stream_.next_layer().close();
    timer_.cancel();
  }

  void respond() {
    beast::error_code gone;
    response_ = hall_.site.respond(request_, stream_.next_layer().socket().local_endpoint(gone));
    if (response_) {
      stream_.next_layer().expires_after(limits().download);
      beast::http::async_write(stream_.next_layer(), *response_, then(&Visit::drop));
      return;
    }
    stream_.next_layer().expires_never();
    stream_.set_option(
        beast::websocket::stream_base::timeout{limits().first_message, limits().silence, true});
    stream_.read_message_max(limits().message_bytes);
    stream_.auto_fragment(false);
    timer_.expires_after(limits().first_message);
    timer_.async_wait([visit = shared_from_this()](beast::error_code cancelled) {
      if (!cancelled && !visit->has_spoken_) {
        visit->drop();
      }
    });
    stream_.async_accept(request_, then(&Visit::read));
  }

  void read() {
    buffer_.clear();
    stream_.async_read(buffer_, then(&Visit::take));
  }

  void take() {
    const std::size_t cost = std::max(buffer_.size(), limits().least_cost);
    has_spoken_ = true;
    if (!is_closing_) {
      hall_.options.on_message(id_, peer_, beast::buffers_to_string(buffer_.data()));
    }
    timer_.expires_at(std::max(own_.spend(cost, limits().bytes_a_second),
                               of_address_->spend(cost, limits().bytes_a_second_of_address)));
    timer_.async_wait(then(&Visit::read));
  }

  void write() {
    if (!unsent_.empty()) {
      stream_.async_write(asio::buffer(*unsent_.front()), then(&Visit::write_next));
    } else if (is_closing_) {
      stream_.async_close(beast::websocket::close_code::normal, then(&Visit::drop));
    }
  }

  void write_next() {
    unsent_cost_ -= cost_of(*unsent_.front());
    unsent_.pop_front();
    write();
  }

  Hall& hall_;
  Socket id_;
  std::string peer_;
  std::shared_ptr<Allowance> of_address_;
  Allowance own_;
  beast::websocket::stream<beast::tcp_stream, false> stream_;
  asio::steady_timer timer_;
  beast::flat_buffer buffer_;
  WebRequest request_;
  std::optional<WebResponse> response_;
  std::deque<Shared<std::string>> unsent_;
  std::size_t unsent_cost_ = 0;
  bool has_spoken_ = false;
  bool is_closing_ = false;
};

void listen_at(tcp::acceptor& acceptor, const std::string& address, std::uint16_t port) {
  try {
    acceptor.open(tcp::v4());
#ifndef _WIN32
    // A restart gets its port back at once. Windows needs no asking, and would share the port.
    acceptor.set_option(tcp::acceptor::reuse_address(true));
#endif
    acceptor.bind({asio::ip::make_address_v4(address.empty() ? "0.0.0.0" : address), port});
    acceptor.listen();
  } catch (const boost::system::system_error& failure) {
    if (failure.code() == asio::error::address_in_use) {
      throw PortInUse(msg("live.port-in-use").with("port", std::to_string(port)));
    }
    const bool is_forbidden = failure.code() == asio::error::access_denied;
    throw Error(is_forbidden ? msg("live.port-forbidden").with("port", std::to_string(port))
                             : msg("live.bad-address").with("address", address));
  }
}

}  // namespace

struct Server::Parts {
  void accept() {
    acceptor.async_accept([this](beast::error_code failure, tcp::socket socket) {
      if (!failure) {
        admit(std::move(socket));
      }
      // A failure, such as having too many files open, would only come again at once.
      pause.expires_after(std::chrono::milliseconds(failure ? 100 : 0));
      pause.async_wait([this](beast::error_code /*cancelled*/) {
        if (acceptor.is_open()) {
          accept();
        }
      });
    });
  }

  void admit(tcp::socket socket) {
    const ServerLimits& limits = hall.options.limits;
    beast::error_code gone;
    const asio::ip::address address = socket.remote_endpoint(gone).address();
    const std::string peer = address.to_string();
    if (gone || (hall.options.address.empty() && !is_private(peer)) ||
        hall.visits.size() >= limits.connections) {
      return;
    }
    if (!address.is_loopback() && address != socket.local_endpoint(gone).address()) {
      has_been_reached = true;
    }
    std::weak_ptr<Allowance>& known = hall.addresses[peer];
    if (static_cast<std::size_t>(known.use_count()) >= limits.connections_of_address) {
      return;
    }
    auto of_address = known.expired() ? std::make_shared<Allowance>() : known.lock();
    known = of_address;
    socket.set_option(tcp::no_delay(true), gone);
    const Socket id{++visits_made};
    const auto visit = std::make_shared<Visit>(hall, id, std::move(socket), peer, of_address);
    hall.visits[id] = visit;
    visit->start();
  }

  void post_to(Socket socket, std::function<void(Visit&)> act) {
    asio::post(context, [this, socket, act = std::move(act)] {
      if (const auto found = hall.visits.find(socket); found != hall.visits.end()) {
        act(*found->second.lock());
      }
    });
  }

  Hall hall;
  asio::io_context context{1};
  tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  std::uint64_t visits_made = 0;
  std::uint16_t port = 0;
  std::atomic<bool> has_been_reached = false;
  std::thread thread;
};

Server::Server(ServerOptions options) : parts_(new Parts{.hall = {std::move(options)}}) {
  listen_at(parts_->acceptor, parts_->hall.options.address, parts_->hall.options.port);
  parts_->port = parts_->acceptor.local_endpoint().port();
  parts_->accept();
  parts_->thread = std::thread([this] {
    parts_->context.run();
    parts_->context.restart();
    parts_->acceptor.close();
    for (const auto& [id, visit] : parts_->hall.visits) {
      parts_->post_to(id, &Visit::close);
    }
    parts_->context.run_for(std::chrono::milliseconds(200));
  });
}

Server::~Server() {
  parts_->context.stop();
  parts_->thread.join();
}

std::uint16_t Server::port() const {
  return parts_->port;
}

bool Server::has_been_reached() const {
  return parts_->has_been_reached;
}

void Server::send(Socket to, Shared<std::string> text) {
  parts_->post_to(to, [text = std::move(text)](Visit& visit) { visit.send(text); });
}

void Server::close(Socket socket) {
  parts_->post_to(socket, &Visit::close);
}

bool is_private(const std::string& address) {
  constexpr std::array ranges{"10.0.0.0/8",     "172.16.0.0/12", "192.168.0.0/16",
                              "169.254.0.0/16", "100.64.0.0/10", "127.0.0.0/8"};
  beast::error_code unusable;
  const asio::ip::network_v4 host(asio::ip::make_address_v4(address, unusable), 32);
  return std::any_of(ranges.begin(), ranges.end(), [&](const char* range) {
    return host.is_subnet_of(asio::ip::make_network_v4(range));
  });
}

}  // namespace mangala::net

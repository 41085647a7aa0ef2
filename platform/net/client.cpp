#include "net/client.hpp"

#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "rules/notation.hpp"

namespace mangala::net {
namespace {

/// The largest pack, with room for the escapes that it needs inside a message.
constexpr std::size_t largest_reply_bytes = std::size_t{64} * 1024 * 1024;

class ClientLink final : public live::Link {
 public:
  ClientLink(std::string address, std::string_view path, std::function<void()> wake)
      : address_(std::move(address)), path_(path), wake_(std::move(wake)), thread_([this] {
          connect();
          io_.run();
        }) {}
  ClientLink(const ClientLink&) = delete;
  ClientLink& operator=(const ClientLink&) = delete;
  ~ClientLink() override {
    io_.stop();
    thread_.join();
  }

  void send(const std::string& text) override {
    boost::asio::post(io_, [this, text] {
      unsent_.push_back(text);
      write();
    });
  }

  std::vector<std::string> take() override {
    const std::lock_guard lock(mutex_);
    return std::exchange(received_, {});
  }

  [[nodiscard]] bool is_closed() const override { return is_closed_; }

 private:
  using Failure = boost::system::error_code;

  /// A handler that ends the link on any failure.
  auto then(void (ClientLink::*next)()) {
    return [this, next](Failure failure, auto... /*bytes*/) {
      if (failure) {
        end();
      } else {
        (this->*next)();
      }
    };
  }

  void end() {
    is_closed_ = true;
    wake_();
  }

  void connect() {
    const std::size_t colon = address_.rfind(':');
    Failure failure;
    const auto computer = boost::asio::ip::make_address(address_.substr(0, colon), failure);
    const std::optional<int> port = parse_count(address_.substr(colon + 1));
    if (failure || !port) {
      end();
      return;
    }
    socket_.next_layer().async_connect({computer, static_cast<std::uint16_t>(*port)},
                                       then(&ClientLink::shake_hands));
  }

  void shake_hands() {
    namespace websocket = boost::beast::websocket;
    Failure ignored;
    socket_.next_layer().set_option(boost::asio::ip::tcp::no_delay(true), ignored);
    socket_.read_message_max(largest_reply_bytes);
    socket_.set_option(websocket::stream_base::decorator([this](websocket::request_type& request) {
      request.set(boost::beast::http::field::origin, "http://" + address_);
    }));
    socket_.async_handshake(address_, path_, then(&ClientLink::begin));
  }

  void begin() {
    can_write_ = true;
    write();
    read();
  }

  void write() {
    if (can_write_ && !unsent_.empty()) {
      can_write_ = false;
      socket_.async_write(boost::asio::buffer(unsent_.front()), then(&ClientLink::write_next));
    }
  }

  void write_next() {
    unsent_.pop_front();
    can_write_ = true;
    write();
  }

  void read() { socket_.async_read(buffer_, then(&ClientLink::pass_on)); }

  void pass_on() {
    {
      const std::lock_guard lock(mutex_);
      received_.push_back(boost::beast::buffers_to_string(buffer_.data()));
    }
    buffer_.clear();
    wake_();
    read();
  }

  std::string address_;
  std::string path_;
  std::function<void()> wake_;
  std::mutex mutex_;
  std::vector<std::string> received_;
  std::atomic<bool> is_closed_ = false;

  // Only the thread uses these.
  std::deque<std::string> unsent_;
  bool can_write_ = false;
  boost::beast::flat_buffer buffer_;
  boost::asio::io_context io_;
  boost::beast::websocket::stream<boost::asio::ip::tcp::socket, false> socket_{io_};
  std::thread thread_;
};

}  // namespace

std::unique_ptr<live::Link> dial(const std::string& address, std::string_view path,
                                 std::function<void()> wake) {
  return std::make_unique<ClientLink>(address, path, std::move(wake));
}

}  // namespace mangala::net

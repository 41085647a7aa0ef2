#include "classroom/live/live_class.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "classroom/book/store.hpp"
#include "net/cards.hpp"
#include "net/server.hpp"

namespace mangala::live {
namespace {

constexpr std::chrono::milliseconds time_between_views(100);
constexpr int ports_to_try = 20;

std::vector<net::Card> cards_for(const std::optional<std::string>& bind) {
  if (bind && *bind != "0.0.0.0") {
    return {{"", *bind}};
  }
  std::vector<net::Card> cards = net::network_cards();
  std::erase_if(cards,
                [&](const net::Card& card) { return !bind && !net::is_private(card.address); });
  std::stable_partition(cards.begin(), cards.end(), [](const net::Card& card) {
    // A card gives itself such an address when it has found no network.
    return !card.is_virtual && !card.address.starts_with("169.254.");
  });
  return cards.empty() ? std::vector<net::Card>{{"", "127.0.0.1"}} : cards;
}

}  // namespace

/// The room has a thread of its own, so that waiting for the disk holds up no socket. All that
/// comes in meanwhile is saved together.
class LiveClass::Parts {
 public:
  explicit Parts(ClassOptions options) : on_change_(std::move(options.on_change)) {
    // Opening the room assigns its pack and ends the class's other rooms, so it comes last.
    listen(options);
    room_ = std::make_unique<Room>(options.book, options.key, options.pack, time_now);
    room_->note_port(server_->port());
    view_ = room_->view();
    for (const net::Card& card : cards_for(options.bind)) {
      doorways.push_back({card.name, "http://" + card.address + ":" +
                                         std::to_string(server_->port()) + "/" + view_.code});
    }
    thread_ = std::thread([this] { work(); });
  }

  ~Parts() {
    post([this] { is_stopping_ = true; });
    thread_.join();
    server_.reset();
  }

  [[nodiscard]] bool has_been_reached() const { return server_->has_been_reached(); }

  [[nodiscard]] RoomView view() const {
    const std::lock_guard lock(mutex_);
    return view_;
  }

  std::future<void> tell(Order order) {
    const auto task =
        std::make_shared<std::packaged_task<void()>>([this, order = std::move(order)] {
          room_->obey(order);
          publish();
        });
    std::future<void> outcome = task->get_future();
    post([task] { (*task)(); });
    return outcome;
  }

  std::vector<Doorway> doorways;

 private:
  void listen(const ClassOptions& options) {
    net::ServerOptions wanted{.address = options.bind.value_or(""),
                              .page = options.page,
                              .socket_path = std::string(socket_path),
                              .limits = {.message_bytes = largest_request_bytes}};
    wanted.on_message = [this](net::Socket from, const std::string& peer, std::string text) {
      post([this, from, peer, text = std::move(text)] {
        room_->hear(static_cast<Connection>(from), peer, text);
      });
    };
    wanted.on_close = [this](net::Socket socket) {
      post([this, socket] { room_->lose(static_cast<Connection>(socket)); });
    };
    // A browser keeps a pupil's seat and unsent work under the address, port and all.
    const std::uint16_t last_port = last_port_of(options.book, options.key, *options.pack);
    wanted.port = options.port.value_or(last_port == 0 ? usual_port : last_port);
    wanted.port = wanted.port == 0 ? last_port : wanted.port;
    for (int tried = 1; !server_; ++tried) {
      try {
        server_.emplace(wanted);
      } catch (const net::PortInUse&) {
        if (options.port == 0 && wanted.port != 0) {
          wanted.port = 0;
        } else if (options.port || last_port != 0 || tried == ports_to_try) {
          throw;
        } else {
          ++wanted.port;
        }
      }
    }
  }

  void post(std::function<void()> task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    has_tasks_.notify_one();
  }

  std::vector<std::function<void()>> take_tasks() {
    std::unique_lock lock(mutex_);
    has_tasks_.wait_for(lock, time_between_views, [this] { return !tasks_.empty(); });
    return std::exchange(tasks_, {});
  }

  void work() {
    auto published = std::chrono::steady_clock::now();
    while (!is_stopping_) {
      for (const std::function<void()>& task : take_tasks()) {
        task();
      }
      for (Outgoing& each : room_->settle()) {
        server_->send(static_cast<net::Socket>(each.to), std::move(each.text));
        if (each.closes) {
          server_->close(static_cast<net::Socket>(each.to));
        }
      }
      if (std::chrono::steady_clock::now() - published >= time_between_views) {
        published = std::chrono::steady_clock::now();
        publish();
      }
    }
  }

  void publish() {
    RoomView latest = room_->view();
    if (looks_the_same(latest, view_)) {
      return;
    }
    {
      const std::lock_guard lock(mutex_);
      view_ = std::move(latest);
    }
    if (on_change_) {
      on_change_();
    }
  }

  static bool looks_the_same(const RoomView& left, const RoomView& right) {
    return left.class_name == right.class_name && left.setting == right.setting &&
           left.is_locked == right.is_locked && left.has_ended == right.has_ended &&
           left.pupils == right.pupils && left.games == right.games &&
           left.failure.empty() == right.failure.empty();
  }

  std::function<void()> on_change_;
  std::unique_ptr<Room> room_;
  bool is_stopping_ = false;
  mutable std::mutex mutex_;
  std::condition_variable has_tasks_;
  std::vector<std::function<void()>> tasks_;
  RoomView view_;
  std::optional<net::Server> server_;
  std::thread thread_;
};

LiveClass::LiveClass(ClassOptions options) : parts_(std::make_unique<Parts>(std::move(options))) {}

LiveClass::~LiveClass() = default;

const std::vector<Doorway>& LiveClass::doorways() const {
  return parts_->doorways;
}

bool LiveClass::has_been_reached() const {
  return parts_->has_been_reached();
}

RoomView LiveClass::view() const {
  return parts_->view();
}

std::future<void> LiveClass::tell(Order order) {
  return parts_->tell(std::move(order));
}

}  // namespace mangala::live

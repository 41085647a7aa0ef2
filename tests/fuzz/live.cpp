#include <unistd.h>

#include <filesystem>
#include <map>
#include <set>

#include "base/letters.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/live/room.hpp"
#include "classroom/term/term.hpp"
#include "pack/file.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

using namespace live;

constexpr std::string_view room_pack = R"({"format": "mangala-pack", "version": 2, "id": "f",
  "lessons": [{"id": "p", "steps": [{"id": "a", "type": "sow", "move": 4, "notes": "SECRET"}]},
    {"id": "t", "mode": "test", "steps": [{"id": "m", "type": "task", "hints": ["HIDDEN"],
      "goal": {"type": "move", "pits": [3]}}]}]})";

std::string filled_in(std::string text, std::string_view blank, const std::string& value) {
  const std::size_t at = text.find(blank);
  return at == std::string::npos ? text : text.replace(at, blank.size(), value);
}

/// Plays a script on a room. A line starts with the digit of the device that says the rest, with
/// `$code`, `$token` and `"$match"` filled in, or with the letter of an order.
class RoomScript {
 public:
  explicit RoomScript(std::filesystem::path file)
      : file_(std::move(file)), key_(Gradebook(file_).enrol({{"5-A"}}).front().key) {
    restart();
  }

  void play(std::string_view line) {
    now_ += 300;
    const char who = line.front();
    if (who >= '0' && who <= '9') {
      speak_as(devices_[who], std::string(line.substr(1)));
    } else if (who == 'k') {
      restart();
    } else if (const std::optional<Order> order = order_for(who)) {
      const bool is_done = unless_refused([&] { return room_->obey(*order), true; }).has_value();
      is_released_ = is_released_ || (is_done && who == 'r');
    }
    for (const Outgoing& each : room_->settle()) {
      check(each);
    }
    require(room_->view().failure.empty() || room_->view().has_ended, "the book takes everything");
  }

  void mark() const {
    const ClassRecord record = Gradebook(file_).load(key_);
    make_report(record, record.assignments.at(0), {}, {.budget = small_budget});
  }

 private:
  struct Device {
    std::optional<Connection> connection;
    std::string token;
  };

  void restart() {
    room_.reset();
    room_.emplace(file_, key_, pack_, [this] { return now_; });
    for (auto& each : devices_) {
      each.second.connection.reset();
    }
  }

  [[nodiscard]] static std::optional<Order> order_for(char letter) {
    static const std::map<char, Order> orders{{'o', SetTo{{Way::OwnPace}}},
                                              {'g', SetTo{{Way::Together, "p", "a"}}},
                                              {'t', SetTo{{Way::Test, "t"}}},
                                              {'c', SetTo{{Way::Test, "t", "", Phase::Closed}}},
                                              {'r', SetTo{{Way::Test, "t", "", Phase::Revealed}}},
                                              {'l', Lock{true}},
                                              {'u', Lock{false}},
                                              {'f', Free{PupilKey{1}}},
                                              {'d', Free{PupilKey{1}, true}},
                                              {'x', Remove{PupilKey{1}}},
                                              {'a', SetGames{{Access::Open}}},
                                              {'p', PairEverybody{}},
                                              {'v', StartVote{}},
                                              {'w', CloseVote{}},
                                              {'m', MoveAsTeacher{1, 1}},
                                              {'e', End{}}};
    const auto found = orders.find(letter);
    return found == orders.end() ? std::nullopt : std::optional(found->second);
  }

  void speak_as(Device& device, std::string text) {
    const Connection connection = device.connection.value_or(Connection{++connections_});
    device.connection = connection;
    const std::string code = room_->view().code;
    text = filled_in(filled_in(std::move(text), "$code", code), "$token", device.token);
    text = filled_in(std::move(text), "\"$match\"", std::to_string(match_));
    const std::optional<Request> request = read_request(text);
    if (const Hello* const hello = request ? std::get_if<Hello>(&*request) : nullptr) {
      if (hello->code == code || (!device.token.empty() && hello->token == device.token)) {
        invited_.insert(connection);
      }
    }
    room_->hear(connection, "10.0.0.2", text);
  }

  void check(const Outgoing& sent) {
    const std::optional<Reply> reply = read_reply(*sent.text);
    require(reply.has_value(), "a reply can be read");
    require(invited_.contains(sent.to) || std::holds_alternative<Refused>(reply.value()),
            "a stranger is told nothing");
    if (const auto* const lessons = std::get_if<Lessons>(&reply.value())) {
      require(lessons->pack.find("SECRET") == std::string::npos, "notes are never sent");
      require(is_released_ || lessons->pack.find("HIDDEN") == std::string::npos,
              "a test's hints wait for its release");
    }
    if (const auto* const table = std::get_if<Table>(&reply.value())) {
      match_ = table->id;
    }
    for (auto& [digit, device] : devices_) {
      const auto* const lobby = std::get_if<Lobby>(&reply.value());
      if (device.connection == sent.to && lobby != nullptr) {
        device.token = lobby->token;
      } else if (device.connection == sent.to && sent.closes) {
        room_->lose(sent.to);
        device.connection.reset();
      }
    }
  }

  std::filesystem::path file_;
  ClassKey key_;
  Shared<Pack> pack_ = load_pack(room_pack);
  std::int64_t now_ = 1000;
  std::optional<Room> room_;
  std::map<char, Device> devices_;
  std::set<Connection> invited_;
  std::uint64_t connections_ = 0;
  MatchId match_ = 0;
  bool is_released_ = false;
};

}  // namespace

void try_message(std::string_view text) {
  if (const std::optional<Request> request = read_request(text)) {
    require(read_request(write_request(*request)) == request, "a request reads back");
  }
  if (const std::optional<Reply> reply = read_reply(text)) {
    require(read_reply(write_reply(*reply)) == reply, "a reply reads back");
  }
}

void try_room(std::string_view script) {
  const std::filesystem::path file =
      std::filesystem::temp_directory_path() / ("mangala-room-" + std::to_string(getpid()));
  std::filesystem::remove(file);
  {
    RoomScript room(file);
    for (const std::string_view line : split_at(script, "\n")) {
      room.play(line);
    }
    room.mark();
  }
  std::filesystem::remove(file);
}

}  // namespace mangala::fuzz

// A live class in a process of its own, and its pupils on the loopback. The times are the clock's.
// With a gradebook's path, it is that server.

#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <future>
#include <iostream>

#include "base/dice.hpp"
#include "classroom/book/gradebook.hpp"
#include "classroom/book/rooms.hpp"
#include "classroom/book/store.hpp"
#include "classroom/live/live_class.hpp"
#include "classroom/live/referee.hpp"
#include "live/invitation.hpp"
#include "net/client.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "tests/e2e/child.hpp"
#include "tests/live/wire.hpp"

namespace {

using namespace mangala;
using namespace mangala::live;
using namespace std::chrono_literals;
using Steady = std::chrono::steady_clock;

constexpr int small_class = 40;
constexpr int large_class = 400;
constexpr int answers_each = 30;
constexpr std::chrono::microseconds between_answers = 2s;
constexpr int games_at_once = 100;
constexpr int moves_each = 60;
constexpr std::chrono::microseconds between_moves = 1s;

[[noreturn]] void serve(const std::filesystem::path& file) {
  LiveClass live_class({.book = file,
                        .key = Gradebook(file).classes().at(0).key,
                        .pack = load_pack_file(shipped_pack_files().at(0)),
                        .page = read_file(shipped_data_folder() / "web" / "runtime.html"),
                        .bind = "127.0.0.1",
                        .port = 0});
  live_class.tell(SetTo{{Way::OwnPace}}).get();
  live_class.tell(SetGames{{Access::Open, {.clock = 10min}}}).get();
  std::printf("%s %d\n", live_class.doorways().at(0).url.c_str(), getpid());
  std::fflush(stdout);
  std::this_thread::sleep_for(10min);
  std::_Exit(1);
}

double milliseconds_since(Steady::time_point start) {
  return std::chrono::duration<double, std::milli>(Steady::now() - start).count();
}

class BenchPupil {
 public:
  /// Fetches the page, and takes that name.
  BenchPupil(const Invitation& invitation, int key) {
    const std::string port = invitation.address.substr(invitation.address.find(':') + 1);
    page_bytes = test::Wire(static_cast<std::uint16_t>(std::stoi(port)))
                     .ask("GET /" + invitation.code, "Accept-Encoding: gzip\r\n")
                     .size();
    link_ = net::dial(invitation.address, socket_path, [this] {
      ++news_;
      news_.notify_one();
    });
    link_->send(write_request(Hello{.code = invitation.code}));
    token_ = await<Lobby>().token;
    link_->send(write_request(Join{key}));
    await<State>();
  }

  /// How long each acknowledgement took.
  std::vector<double> answer_from(Steady::time_point start) {
    std::vector<double> waits;
    for (int count = 0; count < answers_each; ++count) {
      std::this_thread::sleep_until(start + count * between_answers);
      const std::string place = "lesson/step-" + std::to_string(count);
      const GivenAnswer answer{place, "0123456789abcdef", Mode::Practice, time_now(),
                               Picked{"5f1c09aa"}};
      const Steady::time_point sent = Steady::now();
      link_->send(write_request(Batch{count, token_, {answer}}));
      await<Saved>();
      waits.push_back(milliseconds_since(sent));
      link_->send(write_request(Here{place}));
    }
    return waits;
  }

  void say(const Act& act) { link_->send(write_request(act)); }

  /// Passes over all that comes before it.
  template <typename Kind>
  Kind await(const std::function<bool(const Kind&)>& suits = nullptr) {
    for (int seen = news_; !link_->is_closed(); seen = news_) {
      for (const std::string& text : link_->take()) {
        // Reading the long lists of names is work for a device, and not for this computer.
        const bool is_skipped = (!token_.empty() && text.starts_with(R"({"type":"lobby")")) ||
                                text.starts_with(R"({"type":"hall")");
        const std::optional<Reply> reply = is_skipped ? std::nullopt : read_reply(text);
        if (reply && std::holds_alternative<Kind>(*reply) &&
            (!suits || suits(std::get<Kind>(*reply)))) {
          return std::get<Kind>(*reply);
        }
      }
      news_.wait(seen);
    }
    throw std::runtime_error("The server hung up.");
  }

  std::size_t page_bytes = 0;

 private:
  std::atomic<int> news_ = 0;
  std::unique_ptr<Link> link_;
  std::string token_;
};

using BenchPupils = std::vector<std::unique_ptr<BenchPupil>>;

/// Adds so many at once, and gives the seconds that the last one took.
double join(BenchPupils& pupils, const Invitation& invitation, int count) {
  const Steady::time_point start = Steady::now();
  std::vector<std::future<std::unique_ptr<BenchPupil>>> joining;
  for (int key = static_cast<int>(pupils.size()) + 1; count > 0; --count, ++key) {
    joining.push_back(std::async(
        std::launch::async, [&, key] { return std::make_unique<BenchPupil>(invitation, key); }));
  }
  for (auto& each : joining) {
    pupils.push_back(each.get());
  }
  return milliseconds_since(start) / 1000;
}

/// How long each move took to reach the opponent. The pupils at `row` and the next begin a new game
/// whenever one is over.
std::vector<double> play_from(BenchPupils& pupils, std::size_t row, Steady::time_point start) {
  SeededDice dice(row);
  std::optional<Table> table;
  std::vector<double> waits;
  for (int count = 0; count < moves_each; ++count) {
    if (!table || table->is_over()) {
      const auto key = static_cast<std::int64_t>(row) + 1;
      pupils[row]->say({.deal = Deal::Challenge, .pupil = key + 1});
      pupils[row + 1]->say({.deal = Deal::Challenge, .pupil = key});
      const MatchId last = table ? table->id : 0;
      table = pupils[row]->await<Table>([&](const Table& next) { return next.id != last; });
    }
    const std::size_t side = table->match.to_move() == Side::South ? 0 : 1;
    const auto pupil_at = [&](std::size_t each) -> BenchPupil& {
      return *pupils[static_cast<std::size_t>(table->players.at(each).key - 1)];
    };
    Act move = table->act(Deal::Move);
    while (!is_playable(*table, move)) {
      move.pit = 1 + dice.below(max_pits);
    }
    std::this_thread::sleep_until(start + count * between_moves);
    const Steady::time_point sent = Steady::now();
    pupil_at(side).say(move);
    table = pupil_at(1 - side).await<Table>(
        [&](const Table& next) { return next.id == move.match && next.ply() > move.ply; });
    waits.push_back(milliseconds_since(sent));
  }
  return waits;
}

/// Runs so many at once, their starts spread evenly over `spread`, and gives all their waits,
/// sorted.
std::vector<double> waits_of(
    int count, std::chrono::microseconds spread,
    const std::function<std::vector<double>(std::size_t, Steady::time_point)>& work) {
  std::vector<std::future<std::vector<double>>> working;
  const Steady::time_point start = Steady::now() + 2s;
  working.reserve(static_cast<std::size_t>(count));
  for (int index = 0; index < count; ++index) {
    working.push_back(std::async(std::launch::async, work, static_cast<std::size_t>(index),
                                 start + spread * index / count));
  }
  std::vector<double> waits;
  for (auto& each : working) {
    const std::vector<double> own = each.get();
    waits.insert(waits.end(), own.begin(), own.end());
  }
  std::sort(waits.begin(), waits.end());
  return waits;
}

double peak_megabytes_of(int process) {
  std::ifstream status("/proc/" + std::to_string(process) + "/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1000;
}

bool show(const char* what, double figure, const char* unit, double most = 1e9) {
  std::printf("%-52s %7.2f %s%s\n", what, figure, unit, figure < most ? "" : "  MISSED");
  std::fflush(stdout);
  return figure < most;
}

bool show_waits(const char* what, const std::vector<double>& waits) {
  show(what, waits[waits.size() / 2], "ms");
  const bool is_met = show("  99th percentile", waits[waits.size() * 99 / 100], "ms", 50);
  show("  worst", waits.back(), "ms");
  return is_met;
}

int moves_in(const std::filesystem::path& file) {
  const book::Database database = book::Store(file).read();
  int moves = 0;
  for (const std::string& state : database.list<std::string>("SELECT state FROM matches")) {
    moves += book::message_in<Table>(database, state).ply();
  }
  return moves;
}

}  // namespace

int main(int count, char** arguments) try {
  if (count > 1) {
    serve(arguments[1]);
  }
  // Each pupil's link has several files open.
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);

  const std::filesystem::path file = program_folder() / "live.sqlite";
  std::filesystem::remove(file);
  ListedClass list{"5-A"};
  for (int number = 1; number <= large_class; ++number) {
    list.pupils.push_back({"Öğrenci " + std::to_string(number), std::to_string(number)});
  }
  Gradebook(file).enrol({list});
  test::Child server({arguments[0], file.string()});
  test::wait_until("the server", [&] { return server.output().ends_with('\n'); });
  const std::size_t space = server.output().find(' ');
  const Invitation invitation = read_invitation(server.output().substr(0, space)).value();

  BenchPupils pupils;
  bool met =
      show("40 pupils fetch the page and join", join(pupils, invitation, small_class), "s", 5);
  show("  the page, compressed", static_cast<double>(pupils[0]->page_bytes) / 1000, "kB");
  show("160 more do", join(pupils, invitation, 2 * games_at_once - small_class), "s");
  met &= show_waits("A move reaches the opponent in 100 games: median",
                    waits_of(games_at_once, between_moves, [&](std::size_t game, auto start) {
                      return play_from(pupils, 2 * game, start);
                    }));
  show("200 more join", join(pupils, invitation, large_class - 2 * games_at_once), "s");
  met &= show_waits("An answer is acknowledged: median",
                    waits_of(large_class, between_answers, [&](std::size_t row, auto start) {
                      return pupils[row]->answer_from(start);
                    }));
  met &= show("The server's peak memory",
              peak_megabytes_of(std::stoi(server.output().substr(space))), "MB", 200);
  server.send_signal(SIGKILL);
  server.finish();
  const auto stored = book::Store(file).read().find<int>("SELECT count(*) FROM answers");
  met &= show("Answers lost or doubled once it is killed",
              std::abs(stored.value_or(0) - large_class * answers_each), "", 1);
  met &=
      show("Moves lost or doubled", std::abs(moves_in(file) - games_at_once * moves_each), "", 1);
  return met ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}

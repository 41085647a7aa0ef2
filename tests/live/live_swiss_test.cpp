#include <algorithm>
#include <deque>
#include <thread>

#include "classroom/book/gradebook.hpp"
#include "classroom/book/store.hpp"
#include "classroom/live/live_tournament.hpp"
#include "classroom/tournament/standings.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "tests/live/contestant.hpp"

namespace mangala::test {
namespace {

/// Points, Buchholz and Sonneborn-Berger by name, from nothing but the moves that devices saw.
class OwnTally {
 public:
  void add(const live::Table& table) {
    const RuleSet rules = preset("mangala");
    Position position = start_position(rules);
    for (const Move& move : table.match.game().record.moves()) {
      position = play(rules, position, move.pit).after;
    }
    REQUIRE_FALSE(position.to_move());
    const int lead = position.store(Side::South) - position.store(Side::North);
    const double first = (std::clamp(lead, -1, 1) + 1) / 2.0;
    games_[table.players[0].pupil.name].emplace_back(table.players[1].pupil.name, first);
    games_[table.players[1].pupil.name].emplace_back(table.players[0].pupil.name, 1 - first);
  }

  [[nodiscard]] std::array<double, 3> of(const std::string& name) const {
    std::array<double, 3> sums{points(name), 0, 0};
    for (const auto& [opponent, score] : games_.at(name)) {
      sums[1] += points(opponent);
      sums[2] += points(opponent) * score;
    }
    return sums;
  }

 private:
  [[nodiscard]] double points(const std::string& name) const {
    double sum = 0;
    for (const auto& game : games_.at(name)) {
      sum += game.second;
    }
    return sum;
  }

  std::map<std::string, std::vector<std::pair<std::string, double>>> games_;
};

struct LiveSwiss {
  static constexpr unsigned players = 32;
  static constexpr int rounds = 5;

  LiveSwiss() {
    std::vector<tournament::Entrant> entrants;
    for (unsigned number = 1; number <= players; ++number) {
      entrants.push_back({{"Player " + std::to_string(number)}});
    }
    tournament::create_tournament(file, {.rounds = rounds, .seed = 19}, entrants);
    start_server();
    for (const tournament::Entrant& each : entrants) {
      devices.emplace_back(server->doorways().front().url, each.person.name,
                           static_cast<unsigned>(devices.size()));
    }
  }

  void start_server() {
    director.reset();
    server.reset();
    server = std::make_unique<live::LiveClass>(
        live::ClassOptions{.book = book,
                           .key = live::class_for_tournament(file, book, Language::English).value(),
                           .bind = "127.0.0.1",
                           .port = 0});
    director.emplace(*server, file, book, Language::English, std::chrono::milliseconds(20));
  }

  /// Now and then a device loses its connection.
  void play_until(const std::function<bool()>& is_done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(3);
    while (!is_done()) {
      REQUIRE(std::chrono::steady_clock::now() < deadline);
      for (int turn = 0; turn < 10; ++turn) {
        std::for_each(devices.begin(), devices.end(), [](Contestant& each) { each.step(); });
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
      }
      Contestant& unlucky = devices.at(static_cast<std::size_t>(random.between(0, players - 1)));
      if (unlucky.table() != nullptr && disconnections < 12 * state().rounds_paired()) {
        unlucky.drop_out();
        ++disconnections;
      }
    }
  }

  [[nodiscard]] tournament::State state() const {
    return tournament::load_tournament(file).state();
  }

  [[nodiscard]] std::map<live::MatchId, live::Table> finished_tables() const {
    std::map<live::MatchId, live::Table> tables;
    for (const Contestant& device : devices) {
      std::copy_if(device.tables.begin(), device.tables.end(), std::inserter(tables, tables.end()),
                   [](const auto& each) { return each.second.is_over(); });
    }
    return tables;
  }

  TemporaryFolder folder;
  std::filesystem::path file = folder.path() / "cup.json";
  std::filesystem::path book = folder.path() / "book.sqlite";
  Random random{7};
  int disconnections = 0;
  std::unique_ptr<live::LiveClass> server;
  std::optional<live::LiveTournament> director;
  std::deque<Contestant> devices;
};

}  // namespace

TEST_CASE_FIXTURE(LiveSwiss, "a live Swiss of 32 outlasts disconnections and a restart") {
  for (int round = 1; round <= rounds; ++round) {
    tournament::change_tournament(file, [](tournament::Tournament& cup) {
      cup.record(pair_next(cup.state(), time_now()), time_now());
    });
    if (round == 3) {
      // Two devices sit on their moves, so the server stops with games both over and under way.
      devices.front().moves_by_itself = devices.back().moves_by_itself = false;
      play_until([&] { return state().open_boards().size() < players / 2 - 2; });
      start_server();
      devices.front().moves_by_itself = devices.back().moves_by_itself = true;
    }
    play_until([&] { return state().open_boards().empty(); });
  }
  play_until([&] {
    return std::all_of(devices.begin(), devices.end(), [](const Contestant& each) {
      return each.post.notice.is_over && each.table() == nullptr;
    });
  });
  CHECK(disconnections >= rounds);

  OwnTally tally;
  const std::map<live::MatchId, live::Table> tables = finished_tables();
  CHECK(tables.size() == players / 2 * rounds);
  for (const auto& each : tables) {
    tally.add(each.second);
  }
  const tournament::Tournament cup = tournament::load_tournament(file);
  CHECK(std::count_if(cup.events().begin(), cup.events().end(), [](const auto& event) {
          return std::holds_alternative<tournament::Reported>(event.change);
        }) == std::ssize(tables));
  std::array<double, 3> above{rounds + 1};
  for (const tournament::Placing& placing : standings(cup.state())) {
    const std::array<double, 3> own = tally.of(cup.state().player(placing.id).entrant.person.name);
    CHECK(own == std::array{placing.points, placing.value(tournament::TieBreak::Buchholz),
                            placing.value(tournament::TieBreak::SonnebornBerger)});
    CHECK(own <= std::exchange(above, own));
    CHECK(devices.at(place_of(placing.id)).post.notice.rank == placing.rank);
  }
}

}  // namespace mangala::test

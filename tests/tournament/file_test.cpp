#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <atomic>
#include <csignal>
#include <thread>

#include "classroom/book/gradebook.hpp"
#include "classroom/tournament/tournament_file.hpp"
#include "classroom/tournament/tournament_json.hpp"
#include "classroom/tournament/words.hpp"
#include "platform/files.hpp"
#include "tests/tournament/club.hpp"

namespace mangala::test {
namespace {

namespace fs = std::filesystem;

Change any_change(const State& state, Random& random, std::int64_t now) {
  const auto anybody = [&] {
    return random.pick(state.players).id;
  };
  const int round = random.between(1, std::max(1, state.rounds_paired()));
  switch (random.between(0, 17)) {
    case 0:
      return Entered{{{{"Işıl " + std::to_string(now), "7"}, "5-Ç"}}};
    case 1:
      return random.coin() ? Change(Withdrew{anybody()}) : Returned{anybody()};
    case 2:
      return Amended{anybody(), {{"\"Ada\" " + std::to_string(now)}}};
    case 3:
    case 4:
      return pair_by_hand(state, anybody(),
                          random.coin() ? std::optional(anybody()) : std::nullopt);
    case 5:
      return Reported{round, random.between(1, 3), parse_score("0-1")};
    case 6:
      return random.coin() ? Change(Rearranged{}) : Reported{round, 1, {}};
    case 7:
      return Excused{anybody(), random.coin()};
    case 8:
      return random.coin() ? Change(Restarted{round, 1, random.coin()})
                           : Linked{{{anybody(), PupilKey{now}}}};
    default:
      break;
  }
  const std::vector<Board> open = state.open_boards();
  if (open.empty() || random.between(0, 3) == 0) {
    return pair_next(state, now);
  }
  return Reported{open[0].round, open[0].number,
                  random.pick(std::vector<Result>{{.half_points = {2, 0}, .stones = {{30, 18}}},
                                                  {.half_points = {1, 1}},
                                                  {.half_points = {1, 1}, .decider = Side::North},
                                                  Result::forfeit({})})};
}

std::string picture_of(const State& state) {
  std::string text = english(describe_progress(state, 0));
  for (const auto& row : cross_table(state).rows) {
    for (const TextTable::Cell& cell : row) {
      text += "|" + english(cell.words);
    }
  }
  return text;
}

/// A round robin of the class 5-A.
struct ClassEvent {
  ClassEvent() {
    key = book.enrol({{"5-A",
                       {{"Ada Ak", "1"}, {"Bora Bal", "2"}, {"Can Çam", "3"}, {"Ece Er", "4"}}}})
              .front()
              .key;
    std::vector<Entrant> players;
    for (const PupilRecord& each : book.load(key).pupils) {
      players.push_back({each.pupil, "5-A", each.key});
      pupils.push_back(each.key);
    }
    create_tournament(file, {.system = System::RoundRobin, .book = book_file}, players);
    change_tournament(file, [](Tournament& each) { each.record(pair_next(each.state(), 1), 1); });
  }

  Saved report(int board, const char* score) const {
    return change_tournament(file, [&](Tournament& each) {
      each.record(Reported{1, board, parse_score(score)}, 2);
    });
  }

  /// "Ada Ak 1016, Ece Er 984".
  [[nodiscard]] std::string ladder(std::int64_t since = 0) const {
    std::string text;
    for (const Rung& each : book.ladder(key, since)) {
      if (each.games() > 0) {
        text += (text.empty() ? "" : ", ") + each.pupil.name + " " + std::to_string(each.rating);
      }
    }
    return text;
  }

  TemporaryFolder folder;
  fs::path file = folder.path() / "cup.json";
  fs::path book_file = folder.path() / "book.sqlite";
  Gradebook book{book_file};
  ClassKey key{};
  std::vector<PupilKey> pupils;
};

}  // namespace

TEST_CASE("whatever happens is saved whole, and can be undone and redone step by step") {
  for (unsigned seed = 0; seed < 16; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Format format{.title = "Kupa", .system = system_names.values().at(seed % 4), .seed = seed};
    format.rounds = format.system == System::Swiss ? std::optional(5) : std::nullopt;
    format.length = format.system == System::Arena ? std::optional(longest_arena) : std::nullopt;
    Club club(format, random.between(3, 8));
    std::vector<std::string> pictures{picture_of(club.state())};
    for (club.now = 1; club.now <= 60; ++club.now) {
      bool has_changed = false;
      error_of([&] { has_changed = club.record(any_change(club.state(), random, club.now)); });
      if (has_changed) {
        pictures.push_back(picture_of(club.state()));
      }
      REQUIRE(picture_of(club.state()) == pictures.back());
    }
    REQUIRE(pictures.size() > 5);
    for (std::size_t step = pictures.size() - 1; step > 0; --step) {
      club.event.undo();
      REQUIRE(picture_of(club.state()) == pictures[step - 1]);
    }
    Tournament loaded = parse_tournament(tournament_text(club.event));
    CHECK(loaded.origin().format == club.event.origin().format);
    CHECK(loaded.undone() == club.event.undone());
    for (std::size_t step = 1; step < pictures.size(); ++step) {
      loaded.redo();
    }
    CHECK(picture_of(parse_tournament(tournament_text(loaded)).state()) == pictures.back());
  }
}

TEST_CASE("programs that report at once lose none of each other's results") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "cup.json";
  create_tournament(file, {.rounds = 1}, entrants(48));
  change_tournament(file, [](Tournament& each) { each.record(pair_next(each.state(), 1), 1); });
  std::atomic<int> next_board = 1;
  {
    std::vector<std::jthread> programs(4);
    for (std::jthread& program : programs) {
      program = std::jthread([&] {
        for (int board = next_board++; board <= 24; board = next_board++) {
          change_tournament(file, [&](Tournament& each) {
            each.record(Reported{1, board, parse_score("1-0")}, 2);
          });
        }
      });
    }
  }
  CHECK(load_tournament(file).state().open_boards().empty());
  CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
  CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
}

#ifndef _WIN32
TEST_CASE("a writer that is killed at any point of a save loses only its own change") {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "cup.json";
  create_tournament(file, {.rounds = 1}, entrants(16));
  change_tournament(file, [](Tournament& each) { each.record(pair_next(each.state(), 1), 1); });
  for (int board = 1; board <= 8; ++board) {
    const auto report = [&] {
      change_tournament(file, [&](Tournament& each) {
        each.record(Reported{1, board, parse_score("1-0")}, 2);
      });
    };
    const std::string before = read_file(file);
    const pid_t writer = fork();
    if (writer == 0) {
      // The system stops the write at this size, with a signal.
      const rlim_t most = before.size() * static_cast<rlim_t>(board) / 8;
      const rlimit tight{most, most};
      std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
      setrlimit(RLIMIT_FSIZE, &tight);
      report();
      _exit(0);
    }
    int status = 0;
    REQUIRE(waitpid(writer, &status, 0) == writer);
    CHECK(WTERMSIG(status) == SIGKILL);
    CHECK(read_file(file) == before);
    report();
  }
  CHECK(is_over(load_tournament(file).state(), 3));
  CHECK(json_files_in(folder.path()) == std::vector{file});
}
#endif

TEST_CASE("an excuse lasts for one round, and holds again if that round is taken back") {
  Club club({.rounds = 3}, 5);
  club.record(Excused{id(1)});
  CHECK(club.pair() == "2-4 5-3");
  club.record(Rearranged{});
  CHECK(club.pair() == "2-4 5-3");
  club.report({"1-0", "1-0"});
  CHECK(contains(club.pair(), "1"));
}

TEST_CASE("a file that is damaged, newer or foreign is refused with the cause") {
  Club club({.rounds = 2}, 4);
  club.pair();
  club.report({"1-0"});
  const std::string text = tournament_text(club.event);
  const auto error_with = [&](const std::string& part, const std::string& other) {
    return error_of(
        [&] { parse_tournament(std::string(text).replace(text.find(part), part.size(), other)); });
  };
  CHECK(contains(error_with("\"version\": 1", "\"version\": 2"), "newer version"));
  CHECK(contains(error_with("mangala-tournament", "pack"), "not a tournament"));
  CHECK(contains(error_with("\"1-0\"", "\"1\""), "/events/1/score"));
  CHECK(contains(error_with("\"score\"", "\"skore\""), "damaged"));
  CHECK(contains(error_with("\"first\":1", "\"first\":9"), "no player 9"));
  CHECK(contains(error_with("\"first\":1", "\"first\":2"), "twice"));
  for (std::size_t length = 0; length + 2 < text.size(); length += 13) {
    CHECK(!error_of([&] { parse_tournament(text.substr(0, length)); }).empty());
  }
}

TEST_CASE_FIXTURE(ClassEvent, "a tournament feeds the ladder once, with corrections and undo") {
  report(1, "1-0");
  report(2, "+-");
  const std::string bytes = read_file(book_file);
  report(1, "1-0");
  CHECK(read_file(book_file) == bytes);
  CHECK(ladder() == "Ada Ak 1016, Ece Er 984");
  report(1, "0-1");
  CHECK(ladder() == "Ece Er 1016, Ada Ak 984");
  change_tournament(file, [](Tournament& each) { each.undo(); });
  CHECK(ladder() == "Ada Ak 1016, Ece Er 984");

  const RatedGameKey casual = book.add_casual_game({pupils[3], pupils[0], 2, 50});
  CHECK(ladder() == "Ece Er 1001, Ada Ak 999");
  CHECK(ladder(50) == "Ece Er 1016, Ada Ak 984");
  book.back_up(folder.path() / "copy");
  book.delete_casual_game(casual);
  CHECK(ladder() == "Ada Ak 1016, Ece Er 984");
  book.restore(folder.path() / "copy");
  CHECK(ladder() == "Ece Er 1001, Ada Ak 999");
}

TEST_CASE_FIXTURE(ClassEvent, "the ladder follows pupils who are renamed, merged and deleted") {
  report(1, "1-0");
  const PupilKey twin = book.add_pupil(key, {"Ada Su Ak"});
  book.merge_pupils(twin, pupils[0]);
  book.rename_pupil(pupils[1], {"Boran Bal", "2"});
  CHECK(ladder() == "Ada Su Ak 1016, Ece Er 984");
  report(2, "0.5-0.5");
  CHECK(ladder() == "Ada Su Ak 1016, Boran Bal 1000, Can Çam 1000, Ece Er 984");
  book.delete_pupil(pupils[3]);
  book.merge_pupils(pupils[1], pupils[2]);
  CHECK(ladder().empty());
  CHECK(report(2, "1-0").ladder_trouble.empty());
  CHECK(ladder().empty());
}

TEST_CASE_FIXTURE(ClassEvent, "a result is saved without its gradebook, and rates no stranger") {
  fs::remove(book_file);
  CHECK(contains(english(report(1, "1-0").ladder_trouble), "ladder is not up to date"));
  CHECK(!fs::exists(book_file));
  CHECK(load_tournament(file).state().open_boards().size() == 1);
  book.enrol({{"6-B", {{"A A", "1"}, {"B B", "2"}, {"C C", "3"}, {"D D", "4"}}}});
  report(2, "1-0");
  CHECK(ladder().empty());
}

}  // namespace mangala::test

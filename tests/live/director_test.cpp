#include "classroom/live/director.hpp"

#include <set>

#include "classroom/tournament/tournament_file.hpp"
#include "tests/cli/command.hpp"
#include "tests/live/school.hpp"

namespace mangala::test {
namespace {

using tournament::PlayerId;
using tournament::System;

/// A tournament of a class of five, in the order of its list. The first four have devices.
struct DirectedCup : School {
  explicit DirectedCup(tournament::Format format = {.rounds = 2})
      : School({{"Ada Ak"}, {"Bora Bal"}, {"Can Çam"}, {"Defne Su"}, {"Ece Er"}}) {
    std::vector<tournament::Entrant> entrants;
    for (const PupilRecord& each : book.load(key).pupils) {
      entrants.push_back({each.pupil, "5-A", each.key});
    }
    format.seeding = tournament::Seeding::List;
    format.book = std::filesystem::weakly_canonical(file);
    tournament::create_tournament(cup_file, format, entrants);
    pass(1000);
    for (std::size_t row = 0; row < 4; ++row) {
      devices.push_back(&seat(row));
    }
    order(live::SetGames{{.access = live::Access::Paired}});
    hire_director();
  }

  void hire_director() {
    director.emplace(cup_file, file, Language::English,
                     [this](const live::GameOrder& each) { order(each); });
  }

  void direct(int seconds = 1) {
    for (int second = 0; second < seconds; ++second) {
      pass(1000);
      director.value().step(view(), now);
      REQUIRE(english(director.value().direction().trouble) == "");
    }
  }

  void change(const std::function<void(tournament::Tournament&)>& work) {
    tournament::change_tournament(cup_file, work);
    direct(2);
  }
  void record(const tournament::Change& deed) {
    change([&](tournament::Tournament& cup) { cup.record(deed, now); });
  }
  void pair(const tournament::PairingWishes& wishes = {}) {
    record(pair_next(state(), now, wishes));
  }

  [[nodiscard]] live::RoomView view() const { return room.value().view(); }
  [[nodiscard]] tournament::State state() const {
    return tournament::load_tournament(cup_file).state();
  }
  [[nodiscard]] live::Table table_of(std::size_t row) const {
    const live::GamesView games = view().games;
    REQUIRE(games.match_of(pupil(row)) != nullptr);
    return *games.match_of(pupil(row))->table;
  }
  void resign(std::size_t row) { say(*devices.at(row), table_of(row).act(live::Deal::Resign)); }

  /// "A-C B-D", by the players' initials.
  [[nodiscard]] std::string playing() const {
    std::set<std::string> pairs;
    for (const live::MatchView& match : view().games.matches) {
      if (const auto& [first, second] = match.table->players; !match.table->is_over()) {
        pairs.insert({first.pupil.name[0], '-', second.pupil.name[0]});
      }
    }
    std::string text;
    for (const std::string& each : pairs) {
      text += (text.empty() ? "" : " ") + each;
    }
    return text;
  }
  [[nodiscard]] std::string score(int board, int round = 1) const {
    const std::optional<tournament::Result> result = state().board(round, board).result;
    return result ? score_text(*result) : "";
  }

  std::filesystem::path cup_file = folder.path() / "cup.json";
  std::vector<Phone*> devices;
  std::optional<live::Director> director;
};

}  // namespace

TEST_CASE_FIXTURE(DirectedCup, "a result comes once, and one that is taken back stays away") {
  pair();
  CHECK(playing() == "A-C D-B");
  CHECK(devices[0]->last<live::Post>().value().notice.board == 1);
  resign(2);
  // The server stops before the result is written down.
  restart();
  hire_director();
  direct();
  CHECK(score(1) == "1-0");
  CHECK(book.ladder(key).front().wins == 1);

  devices = {&come_back(*devices[0]), &come_back(*devices[1]), &come_back(*devices[2])};
  change(&tournament::Tournament::undo);
  hire_director();
  record(tournament::Excused{PlayerId{5}});
  CHECK(score(1).empty());
  CHECK(playing() == "D-B");
  CHECK(book.ladder(key).front().games() == 0);

  record(tournament::Restarted{1, 1});
  resign(0);
  direct(10);
  CHECK(score(1) == "0-1");
  record(tournament::Reported{1, 1, tournament::parse_score("0.5-0.5")});
  CHECK(score(1) == "0.5-0.5");
  CHECK(view().games.matches.size() == 1);
}

TEST_CASE_FIXTURE(DirectedCup, "games follow a pairing by hand, a typed result and a withdrawal") {
  pair();
  const live::MatchId untouched = table_of(1).id;
  record(pair_by_hand(state(), PlayerId{1}, PlayerId{5}));
  CHECK(playing() == "D-B");
  seat(4);
  direct();
  CHECK(playing() == "A-E D-B");
  record(tournament::Restarted{1, 1, true});
  CHECK(playing() == "D-B");
  CHECK(table_of(1).id == untouched);
  record(tournament::Reported{1, 2, tournament::parse_score("1-0")});
  CHECK(playing().empty());
  change(&tournament::Tournament::undo);
  CHECK(playing() == "D-B");
  record(tournament::Withdrew{PlayerId{2}});
  CHECK(playing().empty());
  CHECK(score(2) == "+-");
}

TEST_CASE_FIXTURE(DirectedCup, "a board waits for a player who is away or in another game") {
  order(live::StartMatches{{{pupil(0), pupil(3), {}}}});
  room.value().lose(devices[2]->connection);
  pair();
  CHECK(playing() == "A-D");
  resign(0);
  direct(60);
  CHECK(playing() == "D-B");
  CHECK(score(1).empty());
  order(live::SetGames{});
  come_back(*devices[2]);
  direct();
  CHECK(playing() == "D-B");
  order(live::SetGames{{.access = live::Access::Paired}});
  direct();
  CHECK(playing() == "A-C D-B");
}

TEST_CASE("the teacher's ruling is a score that the format allows") {
  DirectedCup cup({.rounds = 1, .scoring = tournament::Scoring::Games, .games = 3});
  cup.pair();
  cup.resign(2);
  cup.order(live::RuleOn{cup.table_of(0).id, live::Ruling::SecondWins});
  const live::MatchId called_off = cup.table_of(1).id;
  cup.order(live::RuleOn{called_off, live::Ruling::CalledOff});
  cup.direct(2);
  CHECK(cup.table_of(1).id != called_off);
  cup.order(live::RuleOn{cup.table_of(1).id, live::Ruling::Drawn});
  cup.direct();
  CHECK(cup.score(1) == "1-2");
  CHECK(cup.score(2) == "1.5-1.5");
}

TEST_CASE("a round robin and a knock-out are played to their ends, on devices and on wood") {
  for (const System system : {System::RoundRobin, System::KnockOut}) {
    DirectedCup cup({.system = system});
    for (int round = 0; round < 6 && !is_over(cup.state(), cup.now); ++round) {
      cup.pair();
      for (const tournament::Board& board : cup.state().open_boards()) {
        const PlayerId loser = std::max(board.first, board.second);
        if (loser == PlayerId{5}) {
          cup.record(
              tournament::Reported{board.round, board.number,
                                   tournament::parse_score(loser == board.first ? "0-1" : "1-0")});
        } else {
          cup.resign(place_of(loser));
        }
      }
      cup.direct();
    }
    const live::Notice notice = cup.devices[0]->last<live::Post>().value().notice;
    CHECK(notice.is_over);
    CHECK(notice.rank == 1);
    CHECK(cup.book.ladder(cup.key).front().wins == (system == System::RoundRobin ? 4 : 2));
  }
}

TEST_CASE("an arena pairs those who are present, after a rest, until its time is up") {
  DirectedCup cup({.system = System::Arena, .length = std::chrono::minutes(1)});
  cup.direct();
  CHECK(cup.playing().empty());
  cup.pair({.absent = {PlayerId{5}}});
  cup.resign(0);
  cup.direct(4);
  cup.resign(1);
  cup.direct(7);
  CHECK(cup.playing().empty());
  cup.direct(5);
  CHECK(cup.playing().size() == 7);
  CHECK(cup.state().open_boards().size() == 2);
  CHECK_FALSE(cup.table_of(0).side_of(static_cast<std::int64_t>(cup.pupil(2))));

  cup.seat(4);
  cup.resign(0);
  cup.direct(12);
  CHECK_FALSE(cup.table_of(4).is_over());
  cup.direct(40);
  for (const live::MatchView& match : cup.view().games.matches) {
    cup.order(live::RuleOn{match.table->id, live::Ruling::Drawn});
  }
  cup.direct(12);
  CHECK(cup.playing().empty());
  CHECK(is_over(cup.state(), cup.now));
}

TEST_CASE_FIXTURE(DirectedCup, "a player is a pupil by key, and never by name") {
  record(tournament::Withdrew{PlayerId{5}});
  record(tournament::Entered{{{{"Ece Er"}}}});
  book.rename_pupil(pupil(0), {"Ada Su Ak"});
  direct();
  const live::PlayerSeats& seats = director.value().direction().seats;
  CHECK(seats.at(PlayerId{1}) == pupil(0));
  CHECK_FALSE(seats.contains(PlayerId{6}));

  const PupilKey typed = book.add_pupil(key, {"ece"});
  change([&](tournament::Tournament& cup) {
    live::link_player(cup, file, PlayerId{6}, PupilRecord{typed, {"ece"}});
  });
  CHECK(seats.at(PlayerId{6}) == typed);

  live::Director elsewhere(cup_file, folder.path() / "other.sqlite", Language::English,
                           [](const live::GameOrder& /*order*/) { FAIL("It gave an order"); });
  elsewhere.step(view(), now);
  CHECK(contains(english(elsewhere.direction().trouble), "another gradebook"));
}

TEST_CASE_FIXTURE(DirectedCup, "players of no one class get a class of their own, once") {
  CHECK(live::class_for_tournament(cup_file, file, Language::English) == key);
  record(tournament::Entered{{{{"Ada Ak"}, "Kale"}}});
  const ClassKey made = live::class_for_tournament(cup_file, file, Language::English).value();
  std::set<std::string> names;
  for (const PupilRecord& each : book.load(made).pupils) {
    names.insert(each.pupil.name);
  }
  CHECK(names == std::set<std::string>{"Ada Ak 5-A", "Ada Ak Kale", "Bora Bal", "Can Çam",
                                       "Defne Su", "Ece Er"});
  CHECK(live::class_for_tournament(cup_file, file, Language::English) == made);
  CHECK(book.load(key).pupils.size() == 5);
}

TEST_CASE_FIXTURE(DirectedCup, "what somebody else played under a name is played afresh") {
  pair();
  resign(2);
  direct(12);
  REQUIRE(score(1) == "1-0");
  const live::MatchId second_board = table_of(1).id;
  SUBCASE("after a restart") {
    restart();
    hire_director();
    devices = {&come_back(*devices[0]), &come_back(*devices[1]), &come_back(*devices[2]),
               &come_back(*devices[3])};
  }
  SUBCASE("in the same room") {}
  order(live::Free{pupil(0), true});
  order(live::Free{pupil(1), true});
  direct(2);
  CHECK(score(1).empty());
  CHECK(playing().empty());
  CHECK(book.ladder(key).front().wins == 0);

  devices[0] = &seat(0);
  devices[1] = &seat(1);
  direct(2);
  CHECK(playing() == "A-C D-B");
  CHECK(table_of(1).id != second_board);
  resign(0);
  direct(12);
  CHECK(score(1) == "0-1");
}

TEST_CASE("in a knock-out, only those who have lost are told that they are out") {
  DirectedCup cup({.system = System::KnockOut});
  const auto is_out = [&cup](std::size_t row) {
    return cup.devices.at(row)->last<live::Post>().value().notice.is_out;
  };
  cup.pair();
  const tournament::Board board = cup.state().open_boards().at(0);
  REQUIRE(board.has(PlayerId{4}));
  cup.record(tournament::Reported{1, board.number, tournament::parse_score("0.5-0.5")});
  CHECK_FALSE(is_out(3));
  cup.record(tournament::Reported{
      1, board.number, tournament::parse_score(board.first == PlayerId{4} ? "0-1" : "1-0")});
  CHECK(is_out(3));
  CHECK_FALSE(is_out(0));
}

TEST_CASE_FIXTURE(DirectedCup, "a typed result outlasts the freeing of a name") {
  pair();
  resign(2);
  direct();
  record(tournament::Reported{1, 1, tournament::parse_score("0-1")});
  order(live::Free{pupil(0), true});
  order(live::Free{pupil(1), false});
  direct(2);
  CHECK(score(1) == "0-1");
  CHECK(playing() == "D-B");
}

TEST_CASE_FIXTURE(DirectedCup, "the command stops a live game only if it is told to") {
  pair();
  std::vector<std::string> typed{"tournament", "result", "--file",  cup_file.string(),
                                 "--board",    "1",      "--score", "1-0"};
  CHECK(contains(run_command(typed).err, "would stop 1 match"));
  CHECK(contains(run_command({"tournament", "undo", "--file", cup_file.string()}).err,
                 "would stop 2 matches"));
  CHECK(score(1).empty());
  typed.emplace_back("--stop-games");
  CHECK(run_command(typed).status == 0);
  direct(2);
  CHECK(playing() == "D-B");
}

TEST_CASE_FIXTURE(DirectedCup, "a file that has long been still is read again once it changes") {
  std::filesystem::last_write_time(
      cup_file, std::filesystem::last_write_time(cup_file) - std::chrono::hours(1));
  direct(2);
  pair();
  CHECK(playing() == "A-C D-B");
}

}  // namespace mangala::test

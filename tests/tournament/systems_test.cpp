#include <algorithm>
#include <map>
#include <set>

#include "classroom/tournament/words.hpp"
#include "tests/tournament/club.hpp"

namespace mangala::test {
namespace {

using Meetings = std::map<std::pair<PlayerId, PlayerId>, int>;

Meetings meetings_in(const State& state) {
  Meetings meetings;
  for (const Round& round : state.rounds) {
    for (const Board& board : round.boards) {
      ++meetings[std::minmax(board.first, board.second)];
    }
  }
  return meetings;
}

void play_to_the_end(Club& club, Random& random) {
  for (int round = 0; round < 40 && !is_over(club.state(), 0); ++round) {
    if (club.state().open_boards().empty()) {
      club.pair();
    }
    club.report_by_lot(random, {"1-0", "0-1"});
  }
  REQUIRE(is_over(club.state(), 0));
}

void check_all_met_once(const State& state) {
  const Meetings meetings = meetings_in(state);
  CHECK(meetings.size() == state.players.size() * (state.players.size() - 1) / 2);
  CHECK(std::all_of(meetings.begin(), meetings.end(), [](auto each) { return each.second == 1; }));
}

}  // namespace

TEST_CASE("a round robin follows Berger's table") {
  Club club({.system = System::RoundRobin}, 6);
  for (const char* round :
       {"1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"}) {
    CHECK(club.pair() == round);
    club.report({"1-0", "1-0", "1-0"});
  }
  CHECK(is_over(club.state(), 0));
}

TEST_CASE("in a round robin everybody meets once, and a rest scores nothing") {
  Random random(1);
  for (int players = 2; players <= 11; ++players) {
    Club club({.system = System::RoundRobin}, players);
    const std::optional<int> expected = rounds_expected(club.state());
    play_to_the_end(club, random);
    check_all_met_once(club.state());
    CHECK(club.state().rounds_paired() == players - 1 + players % 2);
    CHECK(club.state().rounds_paired() == expected);
    CHECK(club.placing(1).points == club.placing(1).value(TieBreak::Wins));
  }
}

TEST_CASE("a round robin makes up the games of a late entry, an absence and a change by hand") {
  Random random(2);
  for (int players = 4; players <= 9; ++players) {
    CAPTURE(players);
    Club club({.system = System::RoundRobin}, players);
    club.pair();
    club.seat(2, 1);
    club.report_by_lot(random, {"1-0"});
    club.record(Entered{{{{"Late"}}}});
    club.pair({.absent = {id(3)}});
    club.report_by_lot(random, {"1-0"});
    club.record(Withdrew{id(2)});
    play_to_the_end(club, random);
    check_all_met_once(club.state());
    CHECK(club.placing(2).played <= 2);
  }
}

TEST_CASE("a knock-out gives its byes to the best seeds, who meet last") {
  Club club({.system = System::KnockOut}, 6);
  CHECK(club.pair() == "5-4 6-3 1 2");
  club.report({"0-1", "0-1"});
  CHECK(club.pair() == "4-1 3-2");
  CHECK(english(describe_round(club.state(), 2)) == "Semi-finals");
  club.report({"0-1", "0-1"});
  club.pair();
  club.report({club.latest().boards[0].first == id(2) ? "1-0" : "0-1"});
  CHECK(is_over(club.state(), 0));
  CHECK(club.order() == "2 1 3=4 5=6");
}

TEST_CASE("every size of knock-out leaves one winner") {
  Random random(3);
  for (int players = 2; players <= 17; ++players) {
    Club club({.system = System::KnockOut, .seed = 5}, players);
    play_to_the_end(club, random);
    CHECK(std::ssize(meetings_in(club.state())) == players - 1);
    CHECK(club.state().rounds_paired() == rounds_expected(club.state()));
    CHECK(standings(club.state())[1].rank == 2);
  }
}

TEST_CASE("a drawn knock-out match waits for its decider") {
  Club club({.system = System::KnockOut}, 2);
  club.pair();
  club.report({"0.5-0.5"});
  CHECK(contains(error_of([&] { club.pair(); }), "is drawn"));
  CHECK(!is_over(club.state(), 0));
  club.record(Reported{1, 1, Result{.half_points = {1, 1}, .decider = Side::North}});
  CHECK(is_over(club.state(), 0));
  CHECK(club.order() == "2 1");
}

TEST_CASE("a corrected knock-out result sends the true winner on, unless the other has played") {
  Club club({.system = System::KnockOut}, 4);
  CHECK(club.pair() == "1-4 3-2");
  club.report({"1-0", "1-0"});
  CHECK(club.pair() == "3-1");
  club.record(Reported{1, 1, parse_score("0-1")});
  CHECK(club.outline() == "3-4");
  club.report({"1-0"});
  CHECK(contains(error_of([&] {
                   club.record(Reported{1, 1, parse_score("1-0")});
                 }),
                 "Clear its result first"));
  CHECK(club.order() == "3 4 1=2");
}

TEST_CASE("a knock-out takes a late entry into a bye, and goes on after a double forfeit") {
  Club club({.system = System::KnockOut}, 3);
  CHECK(club.pair() == "3-2 1");
  club.record(Entered{{{{"Late"}}}});
  CHECK(club.outline() == "3-2 1-4");
  CHECK(contains(error_of([&] { club.record(Entered{{{{"Later"}}}}); }), "no free place"));
  club.report({"--", "0-1"});
  CHECK(club.pair() == "4");
  CHECK(is_over(club.state(), 0));
  CHECK(club.order() == "4 1=2=3");
}

TEST_CASE("an arena pairs whoever is free, longest waiting first, until its time is up") {
  Club club({.system = System::Arena, .length = std::chrono::minutes(10)}, 4);
  CHECK(club.pair() == "1-3 4-2");
  club.report({"1-0"});
  CHECK(contains(error_of([&] { club.pair(); }), "No two players"));
  club.record(Entered{{{{"Late"}}}});
  CHECK(club.pair() == "3-5");
  CHECK(club.latest().boards[0].number == 3);
  club.record(Reported{club.state().board({}, 2).round, 2, parse_score("1-0")});
  CHECK(club.pair() == "4-1");

  club.now += std::int64_t{10} * 60'000;
  CHECK(contains(error_of([&] { club.pair(); }), "No more games begin"));
  CHECK(!is_over(club.state(), club.now));
  Random random(4);
  club.report_by_lot(random, {"0-1"});
  CHECK(is_over(club.state(), club.now));
  CHECK(club.placing(1).points == 2);
  CHECK(club.placing(2).outings.size() == 1);
}

}  // namespace mangala::test

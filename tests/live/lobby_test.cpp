#include <set>

#include "classroom/live/challenges.hpp"
#include "classroom/live/unfinished.hpp"
#include "pack/file.hpp"
#include "tests/live/club.hpp"

namespace mangala::test {

using namespace live;
using namespace std::chrono_literals;

TEST_CASE("a room with no lesson has open games, and assigns nothing") {
  Club club;
  CHECK(load_pack(club.phone(0).last<Lessons>().value().pack).lessons.empty());
  const Hall hall = club.phone(0).last<Hall>().value();
  CHECK(hall.setting.access == Access::Open);
  REQUIRE(hall.players.size() == 3);
  CHECK(hall.players[2] == Player{club.key_of(2), {"Pupil C"}, true});
  CHECK(club.hand_in(club.phone(0), club.answer_in(load_pack(live_pack()), "a", "option-1")) == 1);
  CHECK(club.count("assignments") == 0);
  club.room.reset();
  CHECK(find_unfinished_class(club.file).value().pack->id.empty());
}

TEST_CASE("a challenge is accepted by one on the same terms, and a rematch swaps the starter") {
  Club club;
  const MatchSettings three{.games = 3, .clock = 5min};
  club.challenge(0, 1, three);
  CHECK(club.post(2).challenges.empty());
  club.challenge(1, 0);
  CHECK(club.post(0).challenges.size() == 2);
  CHECK(club.post(0).match == 0);
  club.challenge(2, 1);
  club.challenge(1, 0, club.post(1).challenges.front().terms);
  const Table first = club.table(0);
  CHECK(first.match.settings().games == 3);
  CHECK(club.post(1).match == first.id);
  CHECK(club.post(2).challenges.empty());
  club.challenge(1, 0, three);
  club.challenge(2, 0);
  CHECK(club.games().matches.size() == 1);
  CHECK(club.post(0).challenges.empty());

  club.order(RuleOn{first.id, Ruling::Drawn});
  club.challenge(1, 0, first.match.settings());
  club.challenge(0, 1, first.match.settings());
  const Table second = club.table(0);
  const auto starts = [&](const Table& table) {
    return table.match.to_move() == table.side_of(club.key_of(0));
  };
  CHECK(second.id != first.id);
  CHECK(starts(second) != starts(first));
}

TEST_CASE("nobody can be pestered") {
  Club club;
  const auto gets_through = [&] {
    club.challenge(0, 1);
    return !club.post(1).challenges.empty();
  };
  REQUIRE(gets_through());
  club.decline(0, 1);
  CHECK_FALSE(gets_through());
  club.wait(wait_after_withdrawing);
  for (int noes = 1; noes <= 2; ++noes) {
    REQUIRE(gets_through());
    club.decline(1, 0);
    CHECK(club.post(0).barred == std::vector{club.key_of(1)});
    club.wait(noes * wait_after_no - 1000);
    CHECK_FALSE(gets_through());
    club.wait(1000);
  }
  REQUIRE(gets_through());
  club.wait(life_of_challenge);
  CHECK_FALSE(gets_through());
  club.challenge(1, 0);
  club.challenge(0, 1);
  CHECK(club.post(0).match != 0);
}

TEST_CASE("terms carry no words, and only what the teacher allows") {
  Club club;
  club.challenge(0, 1, MatchSettings{.rules = parse_rules(R"({"base": "kalah", "name": "RUDE"})")});
  CHECK(club.post(1).challenges.at(0).terms.rules == parse_rules("kalah"));
  club.decline(1, 0);
  club.challenge(2, 1, MatchSettings{.games = 2});
  club.challenge(2, 1, MatchSettings{.move_limit = 1ms});
  club.challenge(2, 2);
  CHECK(club.post(2).challenges.empty());
  club.order(SetGames{{Access::Open, {.games = 5}, false}});
  club.challenge(2, 1, MatchSettings{.games = 3});
  CHECK(club.post(1).challenges.at(0).terms.games == 5);
  club.drop(2);
  club.wait(500);
  CHECK(club.post(1).challenges.empty());
  club.order(SetGames{{Access::Paired}});
  club.challenge(1, 0);
  CHECK(club.post(0).challenges.empty());
}

TEST_CASE("games are closed in a lesson until opened, and a test stops them with their clocks") {
  Club club(2, live_pack());
  CHECK_FALSE(club.phone(0).last<Hall>());
  club.challenge(0, 1);
  club.challenge(1, 0);
  CHECK(club.games().matches.empty());
  club.start({.clock = 20s});
  CHECK(club.games().setting.access == Access::Paired);
  club.wait(8'000);
  club.set(Way::Test, "t");
  CHECK(club.phone(0).last<Hall>().value().setting.access == Access::Closed);
  CHECK(contains(club.refusal_of(SetGames{{Access::Open}}), "during a test"));
  club.act(0, Deal::Move, 1);
  club.wait(30'000);
  club.set(Way::OwnPace);
  CHECK(club.table(0).is_halted);
  club.order(SetGames{{Access::Open}});
  CHECK(club.table(0).ply() == 0);
  CHECK(club.table(0).match.clock_left(Side::South) == 17s);
  club.order(SetTo{{.way = Way::OwnPace, .is_paused = true}});
  CHECK(club.table(1).is_halted);
  club.order(SetTo{{Way::Together, "p", "a"}});
  CHECK(club.games().setting.access == Access::Closed);
}

TEST_CASE("pairing everybody changes opponents and who sits out") {
  Club club(5);
  std::set<std::int64_t> idle;
  std::set<std::pair<std::int64_t, std::int64_t>> before;
  for (int round = 0; round < 5; ++round) {
    club.order(PairEverybody{});
    CHECK(contains(club.refusal_of(PairEverybody{}), "two pupils"));
    const GamesView games = club.games();
    std::set<std::pair<std::int64_t, std::int64_t>> pairs;
    for (const PupilKey pupil : club.keys) {
      if (const MatchView* const match = games.match_of(pupil); match == nullptr) {
        idle.insert(static_cast<std::int64_t>(pupil));
      } else if (pairs.insert({match->table->players[0].key, match->table->players[1].key})
                     .second) {
        CHECK_FALSE(before.contains({match->table->players[0].key, match->table->players[1].key}));
        CHECK_FALSE(before.contains({match->table->players[1].key, match->table->players[0].key}));
        club.order(RuleOn{match->table->id, Ruling::Drawn});
      }
    }
    before = pairs;
  }
  CHECK(idle.size() == 5);
}

TEST_CASE("a tournament's match starts once, and is listed until it is collected") {
  Club club;
  club.start({}, "r1b1");
  club.start({}, "r1b1");
  CHECK(contains(club.refusal_of(StartMatches{{{club.keys[2], club.keys[1]}}}),
                 "Pupil B is playing"));
  club.order(RuleOn{club.table(0).id});
  club.order(Collect{club.table(0).id});
  club.start({}, "r1b1");
  club.act(0, Deal::Move, 1);
  club.act(1, Deal::Move, 1);
  club.act(1, Deal::Resign);
  club.order(Announce{{{club.keys[2], {.title = "Cup", .round = 1, .has_bye = true}}}});
  CHECK(club.post(2).notice.has_bye);
  club.order(End{});
  club.restart();
  REQUIRE(club.games().matches.size() == 1);
  const MatchView match = club.games().matches[0];
  CHECK(match.tag == "r1b1");
  CHECK(match.table->match.result(Side::South) == GameResult::Win);
  club.order(Collect{match.table->id});
  club.restart();
  club.start({}, "r1b1");
  CHECK(club.games().matches.empty());
  CHECK(club.count("rated_games") == 0);
}

TEST_CASE("the class votes once each, and the teacher or the timer closes it") {
  Club club(4);
  club.start({.clock = 1min});
  club.order(StartVote{.time = 10s});
  const MatchId id = club.games().vote.value().table->id;
  CHECK(club.post(0).match == id);
  CHECK(club.games().matches.at(0).table->is_halted);
  const auto vote = [&](std::size_t row, int pit) {
    club.say(club.phone(row), club.games().vote.value().table->act(Deal::Move, pit));
  };
  club.wait(30'000);
  CHECK(contains(club.refusal_of(CloseVote{0}), "Nobody"));
  CHECK(contains(club.refusal_of(MoveAsTeacher{0, 1}), "class's move"));
  vote(0, 9);
  vote(0, 1);
  vote(0, 2);
  vote(1, 2);
  CHECK(club.post(0).vote == 1);
  club.restart();
  for (std::size_t row = 0; row < 4; ++row) {
    club.rejoin(row);
  }
  vote(2, 2);
  CHECK(club.games().vote.value().open.votes == std::map<int, int>{{1, 1}, {2, 2}});
  club.order(CloseVote{0});
  club.order(CloseVote{0});
  CHECK(club.games().vote.value().closed.chosen == 2);
  CHECK(club.post(0).vote == 0);
  vote(0, 1);
  CHECK_FALSE(club.refusal_of(MoveAsTeacher{1, 9}).empty());
  club.order(MoveAsTeacher{1, 1});
  vote(0, 5);
  vote(1, 6);
  club.wait(13'000);
  const VoteCount closed = club.games().vote.value().closed;
  CHECK(closed.was_by_lot);
  CHECK(closed.chosen >= 5);
  CHECK(club.table(3).ply() == 3);
  club.order(RuleOn{id});
  CHECK(club.post(0).match == club.games().matches.at(0).table->id);
  CHECK(club.games().matches.at(0).table->match.clock_left(Side::South) == 1min);
  CHECK_FALSE(club.games().matches.at(0).table->is_halted);
}

}  // namespace mangala::test

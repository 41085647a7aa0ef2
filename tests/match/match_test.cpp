#include "match/match.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "match/match_json.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

using namespace std::chrono_literals;

/// One pit and one stone each: the only move ends the game 1–1.
RulesSpec drawn_rules() {
  return {.base = Preset::Kalah, .switches = {{Switch::Pits, 1}, {Switch::Stones, 1}}};
}

std::string refusal(const Json& json) {
  Problems problems;
  CHECK_THROWS_AS(read_match(Value(json, "", problems)), Unusable);
  REQUIRE(has_errors(problems));
  return problems.front().path + " " + english(problems.front().message);
}

void act_at_random(Match& match, Random& random) {
  const int choice = random.between(0, 40);
  if (match.game().over()) {
    match.start_next_game();
  } else if (choice == 0) {
    match.resign(random.coin() ? Side::South : Side::North);
  } else if (choice < 4 && match.can_take_back()) {
    match.take_back();
  } else if (choice < 20) {
    match.pass_time(ClockTime(random.between(0, 900)));
  } else {
    match.play(
        random.pick(legal_moves(match.game().record.rules(), match.game().record.position())));
  }
}

}  // namespace

TEST_CASE("starters alternate, and a match ends once it cannot be caught") {
  Match match({.starter = Starter::Second, .games = 3});
  CHECK(match.computer_to_move() == Level::Easy);
  CHECK_THROWS_AS(match.start_next_game(), Error);
  match.resign(Side::North);
  CHECK_FALSE(match.result(Side::South).has_value());
  CHECK_THROWS_AS(match.play(Pit{1}), Error);
  match.start_next_game();
  CHECK(match.to_move() == Side::South);
  CHECK_FALSE(match.computer_to_move().has_value());
  match.resign(Side::North);
  CHECK(match.result(Side::South) == GameResult::Win);
  CHECK(match.half_points(Side::South) == 4);
  CHECK_THROWS_AS(match.start_next_game(), Error);
}

TEST_CASE("a draw is worth half, and a match can be drawn") {
  Match match({.rules = drawn_rules(), .games = 3});
  match.resign(Side::South);
  match.start_next_game();
  match.play(Pit{1});
  CHECK(match.half_points(Side::South) == 1);
  CHECK_FALSE(match.over());
  match.start_next_game();
  match.resign(Side::North);
  CHECK(match.result(Side::North) == GameResult::Draw);
}

TEST_CASE("the lot falls on either player") {
  std::set<std::optional<Side>> starters;
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    starters.insert(Match({.starter = Starter::ByLot, .seed = seed}).to_move());
  }
  CHECK(starters.size() == 2);
}

TEST_CASE("impossible settings are refused") {
  CHECK(contains(error_of([] { return Match({.games = 2}); }), "1, 3 or 5"));
  CHECK(contains(error_of([] { return Match({.clock = 0s}); }), "more than zero"));
}

TEST_CASE("a clock runs for the side to move, and loses the game") {
  Match match({.games = 3, .clock = 10s});
  match.pass_time(4s);
  match.play(Pit{1});
  match.pass_time(-5s);
  match.pass_time(9999ms);
  CHECK((match.clock_left(Side::South) == 6s));
  CHECK((match.clock_left(Side::North) == 1ms));
  CHECK_FALSE(match.can_take_back());
  match.pass_time(1ms);
  CHECK(match.game().forfeit == Forfeit{Side::North, ForfeitCause::Clock});
  CHECK(contains(english(describe_game_end(match.game(), Side::South)), "you win"));
  match.start_next_game();
  CHECK((match.clock_left(Side::North) == 10s));
}

TEST_CASE("the limit for a move starts afresh with each sowing") {
  Match match({.clock = 60s, .move_limit = 5s});
  match.pass_time(4s);
  match.play(Pit{4});
  CHECK((match.move_time_left() == 5s));
  match.pass_time(1h);
  CHECK(match.game().forfeit == Forfeit{Side::South, ForfeitCause::MoveLimit});
  CHECK((match.clock_left(Side::South) == 51s));
}

TEST_CASE("taking back undoes the computer's reply too, but only one move of a person's") {
  for (const Opponent other : {Opponent::Hard, Opponent::Person}) {
    Match match({.opponent = other});
    CHECK_THROWS_AS(match.take_back(), Error);
    match.play(Pit{1});
    match.play(Pit{1});
    match.take_back();
    CHECK(match.game().record.moves().size() == (other == Opponent::Person ? 1 : 0));
  }
  Match match({.starter = Starter::Second});
  match.play(Pit{1});
  CHECK_FALSE(match.can_take_back());
}

TEST_CASE("a match resumes from any moment") {
  Random random(6);
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    Match match({.rules = {.base = random.pick(preset_names.values()),
                           .switches = {{Switch::Stones, random.between(3, 6)}}},
                 .opponent = random.pick(opponent_names.values()),
                 .starter = random.pick(starter_names.values()),
                 .seed = ~seed,
                 .games = 1 + 2 * random.between(0, 2),
                 .clock = random.coin() ? std::optional<ClockTime>(6s) : std::nullopt,
                 .move_limit = random.coin() ? std::optional<ClockTime>(2s) : std::nullopt});
    while (!match.over()) {
      act_at_random(match, random);
      Problems problems;
      const Json json = parse_json(compact_json(write_match(match)), problems);
      const Match copy = read_match(Value(json, "", problems));
      REQUIRE(problems.empty());
      REQUIRE(copy.settings() == match.settings());
      REQUIRE(copy.game().record.position() == match.game().record.position());
      REQUIRE(copy.game().forfeit == match.game().forfeit);
      REQUIRE(copy.time_used() == match.time_used());
      REQUIRE(copy.half_points(Side::South) == match.half_points(Side::South));
    }
    CHECK(is_translated(describe_game_end(match.game(), Side::South)));
  }
}

TEST_CASE("a damaged match is refused") {
  const Json sound = write_match(Match({.games = 3, .clock = 10s}));
  const auto refusal_with = [&](const char* key, const char* json) {
    Json damaged = sound;
    damaged[key] = Json::parse(json);
    return refusal(damaged);
  };
  CHECK(contains(refusal_with("games", R"([{"moves": "4 4 9"}])"), "Game 1: Move 3"));
  CHECK(contains(refusal_with("games", R"([{"moves": "x"}])"), "/games/0/moves"));
  CHECK(contains(refusal_with("games", R"([{"moves": "1"}, {"moves": ""}])"), "Game 2"));
  CHECK(contains(
      refusal_with("games", R"([{"moves": "", "forfeit": {"loser": "north", "cause": "clock"}}])"),
      "do not fit"));
  CHECK(contains(refusal_with("used_ms", R"({"south": 10000, "north": 0, "move": 0})"),
                 "do not fit"));
  CHECK(contains(refusal_with("clock_ms", R"("soon")"), "/clock_ms"));
  CHECK(contains(refusal_with("length", "2"), "1, 3 or 5"));
  CHECK(contains(refusal_with("rules", R"({"base": "kale", "castles": 0})"), "/rules"));
  CHECK(contains(refusal(Json::object()), "missing"));
}

TEST_CASE("finished games add up to statistics, and survive as JSON") {
  Match match({.rules = drawn_rules(), .opponent = Opponent::Hard});
  CHECK(match.entry(0).ending == HowEnded::Unfinished);
  match.play(Pit{1});
  const std::vector<GameEntry> entries{
      match.entry(4'000'000'000),
      {.store = 30, .opponent_store = 18, .result = GameResult::Win},
      {.opponent = Opponent::Hard, .store = 20, .opponent_store = 28, .result = GameResult::Loss}};
  CHECK(game_stats(entries) == GameStats{1, 1, 1, 30});
  CHECK(game_stats(entries, std::nullopt, Opponent::Hard) == GameStats{0, 1, 1, 20});
  CHECK(game_stats(entries, drawn_rules().rule_set()) == GameStats{0, 1, 0, 1});
  for (const GameEntry& entry : entries) {
    Problems problems;
    CHECK(read_game_entry(Value(write_game_entry(entry), "", problems)) == entry);
  }
}

}  // namespace mangala::test

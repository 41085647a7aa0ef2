#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/packed.hpp"
#include "rules/position.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::string after(const RuleSet& rules, std::string_view start, int pit) {
  return to_string(play(rules, parse_position(start, rules), Pit{pit}).after);
}

/// Drawn from the table, so that a new switch is tried with no change here.
RuleSet any_rules(Random& random) {
  while (true) {
    RuleSet rules;
    for (const SwitchRow& row : switch_table) {
      if (random.between(0, 3) > 0) {
        row.values.set(rules,
                       random.between(row.values.least, std::min(row.values.most, max_pits)));
      }
    }
    if (is_playable(rules)) {
      return rules;
    }
  }
}

/// Calls `check` with every legal move of many random positions under random switches.
template <typename Check>
void for_random_moves(unsigned seed, Check check) {
  Random random(seed);
  for (int round = 0; round < 1500; ++round) {
    const RuleSet rules = any_rules(random);
    const Position start = random.position(rules, round % 10 == 0 ? 40 : 5);
    for (const Pit pit : legal_moves(rules, start)) {
      INFO("round ", round, ": ", to_string(start), " pit ", pit.number);
      check(rules, play(rules, start, pit));
    }
  }
}

}  // namespace

TEST_CASE("a move conserves stones and leaves a valid position") {
  for_random_moves(1, [](const RuleSet& rules, const Move& move) {
    REQUIRE(move.after.total_stones() == move.before.total_stones());
    REQUIRE_NOTHROW(validate(move.after, rules));
  });
}

TEST_CASE("a move's events account for every stone") {
  for_random_moves(2, [](const RuleSet& /*rules*/, const Move& move) {
    Position replayed = move.before;
    for (const Event& event : move.events) {
      apply(event, replayed);
    }
    replayed.set_to_move(move.after.to_move());
    REQUIRE(replayed == move.after);
    REQUIRE(static_cast<int>(sowing_path(move).size()) ==
            move.before.stones({move.mover, move.pit}));
    for (const Side side : both_sides) {
      REQUIRE(tally(move, side).gain() == move.after.store(side) - move.before.store(side));
    }
  });
}

TEST_CASE("the packed move equals the plain one") {
  for_random_moves(3, [](const RuleSet& rules, const Move& move) {
    const PackedBoard board(move.before);
    const PackedRules twin(rules, board.stones_in_play());
    for (const Pit pit : row_pits(rules.pits)) {
      REQUIRE(twin.can_play(board, pit) == is_legal(rules, move.before, pit));
    }
    for (const PackedMove& packed :
         {twin.play(board, move.pit), twin.play_plainly(board, move.pit)}) {
      REQUIRE(packed.after == PackedBoard(move.after));
      REQUIRE(packed.captured == tally(move, move.mover).captured);
      for (const Side side : both_sides) {
        REQUIRE(packed.gain[index_of(side)] == tally(move, side).gain());
        REQUIRE(packed.collected[index_of(side)] == tally(move, side).collected);
      }
      for (const Rule rule : rule_names.values()) {
        REQUIRE(packed.fired(rule) == fired(move, rule));
      }
    }
  });
}

TEST_CASE("every position survives its notation") {
  for_random_moves(4, [](const RuleSet& rules, const Move& move) {
    REQUIRE(parse_position(to_string(move.before), rules) == move.before);
    REQUIRE(parse_position(to_string(move.after), rules) == move.after);
  });
}

TEST_CASE("a move is reported stone by stone") {
  const Move move = play(preset("mangala"), position("2,0,5,1,5,2/2,3,4,0,2,6 8-8 S"), Pit{5});
  std::string path;
  for (const Hole hole : sowing_path(move)) {
    path += to_string(hole) + " ";
  }
  CHECK(path == "S5 S6 S-store N1 N2 ");
  CHECK(move.events.back() ==
        Event{EventKind::Capture, {Side::North, Pit{2}}, Hole::store(Side::South), 4});
}

TEST_CASE("the switches that no preset uses do what the rules say") {
  const std::string last_stone = "0,0,0,0,0,1/2,3,0,0,5,1 17-19 S";
  CHECK(after({.leftovers = Leftovers::Owner}, last_stone, 6) == "0,0,0,0,0,0/0,0,0,0,0,0 18-30 -");
  CHECK(after({.leftovers = Leftovers::Mover}, "0,0,0,0,0,3/1,0,0,0,0,0 22-22 S", 6) ==
        "0,0,0,0,0,0/0,0,0,0,0,0 26-22 -");
  CHECK(after({.repeat_turn = false}, "start", 4) == "4,4,4,1,5,5/4,4,4,4,4,4 1-0 N");
  CHECK(after({.pits = 1, .stones = 3}, "start", 1) == "0/0 5-1 -");

  const RuleSet club{.castles = 1, .castle_last_pit = false};
  CHECK(after(club, "1,0,0,0,0,3/2,1,1,1,1,2 0-0 S", 6) == "1,0,0,0,0,1/K,1,1,1,1,2 4-0 N");
  CHECK(after(club, "1,0,0,0,0,3/2,1,K,1,1,2 0-0 S", 6) == "1,0,0,0,0,1/3,1,K,1,1,2 1-0 N");
  CHECK(after(club, "1,0,0,0,0,8/2,1,1,1,1,2 0-0 S", 6) == "1,0,0,0,0,1/3,2,2,2,2,3 1-0 N");
}

TEST_CASE("rule sets with which no game can be played are refused") {
  CHECK(contains(error_of([] { validate(RuleSet{.pits = 10}); }), "\"pits\" is 10"));
  CHECK(contains(error_of([] { validate(RuleSet{.stones = 22}); }), "from 1 to 21"));
  RuleSet barren = preset("kale");
  barren.castles = 0;
  CHECK(contains(error_of([&] { validate(barren); }), "no stone could ever be won"));
}

TEST_CASE("a position is read through loose spacing, any case and typographic dashes") {
  const Position clean = position("2,K,0,5,1,1/3,0,K,4,4,2 14-12 N", "kale");
  CHECK(position(" 2, k, 0,5,1,1 / 3,0,K,4,4,2\u00A014 – 12  n\r\n", "kale") == clean);
  CHECK(position("Start") == start_position({}));
}

TEST_CASE("a bad position is refused with its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "ends too early"},
      {"4,4,x,4,4,4/4,4,4,4,4,4 0-0 S", "character 5"},
      {"4,4,4,4,4,4/4,4,4,4,4,4 0-0", "side to move"},
      {"4,4,4,4,4,4/4,4,4,4,4,4 0-0 S 3", "nothing more"},
      {"4,4,4,4,4,4/4,4,4,4,4 0-0 S", "equally long"},
      {"4,4,4/4,4,4 0-0 S", "these rules have 6"},
      {"1,1,1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1,1,1 0-0 S", "from 1 to 9"},
      {"256,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "256 stones"},
      {"200,4,4,4,4,4/4,4,4,4,4,4 12-0 S", "256 stones"},
      {"99999999999,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "character 1"},
      {"0,0,0,0,0,0/4,4,4,4,4,4 0-0 N", "The bottom row is empty"},
      {"K,4,4,4,4,4/4,4,4,4,4,4 0-0 S", "these rules have none"},
      {"4,4,4,4,4,4/4,4,4,4,4,4 0-0 -", "still stones"},
  };
  for (const auto& each : cases) {
    const std::string error = error_of([&] { position(each.first); });
    CHECK_MESSAGE(contains(error, each.second), each.first, ": ", error);
  }
}

TEST_CASE("a whole game ends when a position occurs for the third time") {
  RuleSet small = preset("kale");
  small.pits = 2;
  GameRecord game(small, parse_position("1,1/1,1 5-3 S", small));
  // Each player sends a stone over and steps the other forward, which restores the board.
  const std::vector<Pit> round_trip = parse_moves("2 2 1 1");
  int moves = 0;
  for (; game.position().to_move() && moves < 40; ++moves) {
    game.play(round_trip[static_cast<std::size_t>(moves) % round_trip.size()]);
  }
  CHECK(moves == 8);
  CHECK(ended_by_repetition(game.moves().back()));
  CHECK(to_string(game.position()) == "0,0/0,0 7-5 -");
}

}  // namespace mangala::test

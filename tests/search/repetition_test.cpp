#include <algorithm>

#include "rules/game_record.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "search/assess.hpp"
#include "search/opponent.hpp"
#include "search/prove.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// Plays every line of a whole game, so that each one counts its own repetitions.
class WholeGames {
 public:
  WholeGames(GameRecord game, Side side) : game_(std::move(game)), side_(side) {}

  /// Whether the side can force a win in that many moves of its own.
  bool wins_in(int moves) {
    const Position now = game_.position();
    if (decided_winner(now) || !now.to_move()) {
      return decided_winner(now) == side_;
    }
    const bool is_own = now.to_move() == side_;
    return (moves > 0 || !is_own) && forces([&] { return wins_in(moves - (is_own ? 1 : 0)); });
  }

  /// Whether it can force a final lead of at least `margin`.
  bool leads_by(int margin) {
    const Position now = game_.position();
    const int lead = now.store(side_) - now.store(opponent(side_));
    if (lead - stones_in_play(now) >= margin || lead + stones_in_play(now) < margin) {
      return lead >= margin;
    }
    return forces([&] { return leads_by(margin); });
  }

  [[nodiscard]] bool has_met_a_repetition() const { return has_met_a_repetition_; }

 private:
  template <typename Holds>
  bool forces(Holds holds) {
    const bool is_own = game_.position().to_move() == side_;
    for (const Pit pit : legal_moves(game_.rules(), game_.position())) {
      has_met_a_repetition_ |= ended_by_repetition(game_.play(pit));
      const bool held = holds();
      game_.take_back();
      if (held == is_own) {
        return is_own;
      }
    }
    return !is_own;
  }

  GameRecord game_;
  Side side_;
  bool has_met_a_repetition_ = false;
};

/// A close game on a board so small that its positions soon come again.
GameRecord circling_game(Random& random) {
  while (true) {
    RuleSet rules = random.any_rules(2);
    rules.sow_store = false;
    if (!is_playable(rules)) {
      continue;
    }
    Position start = random.position(rules, 2);
    for (const Side side : both_sides) {
      start.set_stones(Hole::store(side), random.between(0, 2));
    }
    if (stones_in_play(start) <= 4 && !decided_winner(start)) {
      return {rules, start};
    }
  }
}

}  // namespace

TEST_CASE("a proved win holds in a whole game, which a repetition would end") {
  Random random(31);
  int wins = 0;
  int among_repetitions = 0;
  for (int round = 0; round < 1000; ++round) {
    const GameRecord game = circling_game(random);
    INFO(to_string(game.start()), " under", rules_key(game.rules(), " "));
    const Proof proof = prove_fastest(game.rules(), game.start(), {.moves = 6}, {});
    const bool is_win = proof.reachable == Answer::Yes;
    WholeGames truth(game, game.start().to_move().value());
    const bool holds = truth.wins_in(is_win ? proof.shortest : 6);
    REQUIRE((holds == is_win || (holds && truth.has_met_a_repetition())));
    wins += is_win ? 1 : 0;
    among_repetitions += truth.has_met_a_repetition() ? 1 : 0;
  }
  CHECK(wins > 100);
  CHECK(among_repetitions > 20);
}

TEST_CASE("a move's proved value is its value in the game that has been played") {
  Random random(32);
  int changed_by_the_past = 0;
  for (int round = 0; round < 400; ++round) {
    GameRecord game = circling_game(random);
    for (int moves = 0; moves < 10 && game.position().to_move(); ++moves) {
      INFO(to_string(game.start()), " under", rules_key(game.rules(), " "), " after ",
           to_string(game.pits()));
      const std::vector<MoveValue> values = assess(game, {300});
      for (const auto& [pit, outlook] : values) {
        GameRecord longer = game;
        const Side mover = longer.play(pit).mover;
        WholeGames truth(longer, mover);
        REQUIRE((!outlook.exact ||
                 (truth.leads_by(outlook.margin) && !truth.leads_by(outlook.margin + 1))));
        REQUIRE((!outlook.result || (truth.leads_by(1) == (outlook.result == GameResult::Win) &&
                                     truth.leads_by(0) == (outlook.result != GameResult::Loss))));
      }
      const Outlook afresh = assess(game.rules(), game.position(), {300}).front().outlook;
      changed_by_the_past += afresh == values.front().outlook ? 0 : 1;
      game.play(random.pick(values).pit);
    }
  }
  CHECK(changed_by_the_past > 20);
}

TEST_CASE("no level that plays to win loses by repetition when another move wins") {
  const RuleSet oware = preset("oware");
  GameRecord game(oware, position("0,1,0,0,0,1/0,1,0,0,1,0 23-21 S", "oware"));
  game.play_all(parse_moves("2 5 3 2 4 6 1 3 6 1 5"));
  const std::vector<MoveValue> values = assess(game, {20'000});
  REQUIRE(values.front().outlook.result == GameResult::Win);
  REQUIRE(values.back().outlook.result == GameResult::Loss);
  REQUIRE(ended_by_repetition(GameRecord(game).play(values.back().pit)));
  for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      CHECK(choose_move(game, level, seed).pit != values.back().pit);
    }
  }
}

}  // namespace mangala::test

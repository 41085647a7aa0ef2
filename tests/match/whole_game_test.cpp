#include "match/whole_game.hpp"

#include <algorithm>

#include "match/advice.hpp"
#include "match/game_text.hpp"
#include "match/match.hpp"
#include "match/review.hpp"
#include "tests/match/random_game.hpp"

namespace mangala::test {
namespace {

bool can_end_by_repetition(const GameRecord& game) {
  const std::vector<Pit> pits = legal_moves(game.rules(), game.position());
  return std::any_of(pits.begin(), pits.end(),
                     [&](Pit pit) { return ended_by_repetition(GameRecord(game).play(pit)); });
}

}  // namespace

TEST_CASE("a game that outlasts an empty row stops as soon as it is decided") {
  Random random(8);
  const RulesSpec fed_kalah{.base = Preset::Kalah, .switches = {{Switch::MustFeed, 1}}};
  for (const RulesSpec& rules :
       {RulesSpec{.base = Preset::Oware}, RulesSpec{.base = Preset::Togyzqumalaq}, fed_kalah}) {
    int stopped_early = 0;
    for (int round = 0; round < 8; ++round) {
      Match match({.rules = rules, .opponent = Opponent::Person});
      while (match.to_move()) {
        REQUIRE_FALSE(decided_winner(match.game().record.position()));
        match.play(random.pick(legal_moves(rules.rule_set(), match.game().record.position())));
      }
      const Position& end = match.game().record.position();
      stopped_early += end.to_move() ? 1 : 0;
      CHECK((match.result(Side::South) == GameResult::Win) == (decided_winner(end) == Side::South));
      CHECK(match.entry(0).ending == HowEnded::PlayedOut);
    }
    CHECK(stopped_early > 0);
  }
  CHECK_FALSE(has_ended(parse_game("mangala [2,2,0,0,0,3/5,1,1,1,1,1 24-7 S]: 6")));
}

TEST_CASE("hints, the review and the computer see a repetition that is one move away") {
  // The two stones chase each other round the board.
  GameRecord game = parse_game("oware [0,0,0,0,0,1/0,0,0,0,0,1 23-23 S]: FfAaBbCcDdE");
  REQUIRE(can_end_by_repetition(game));
  CHECK(advise_move(game, {2000}).outlook == exact_outlook(0));
  game.play(choose_move(game, Level::Hard, 0).pit);
  CHECK(ended_by_repetition(game.moves().back()));
  CHECK(has_ended(game));
  CHECK(review_move(game, 11, {2000}).played.outlook == exact_outlook(0));
}

TEST_CASE("a hint never gives up a game to a repetition while claiming to win it") {
  Random random(3);
  const RuleSet rules = preset(Preset::Oware);
  int seen = 0;
  for (int round = 0; round < 300 && seen < 10; ++round) {
    GameRecord game(rules, parse_position("1,0,0,0,1,0/0,1,0,0,0,0 23-22 S", rules));
    while (!has_ended(game) && !can_end_by_repetition(game)) {
      game.play(random.pick(legal_moves(rules, game.position())));
    }
    if (!has_ended(game)) {
      const MoveAdvice advice = advise_move(game, {500});
      if (const Move& move = game.play(advice.pit); !move.after.to_move()) {
        CHECK(advice.outlook ==
              exact_outlook(move.after.store(move.mover) - move.after.store(opponent(move.mover))));
        ++seen;
      }
    }
  }
  CHECK(seen > 0);
}

}  // namespace mangala::test

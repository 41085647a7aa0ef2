#include "match/advice.hpp"

#include <algorithm>
#include <cstdlib>

#include "match/whole_game.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "search/opponent.hpp"

namespace mangala {
namespace {

/// The pit that the opponent's biggest capture aimed at, if the move leaves it safe and allows no
/// other capture as big.
std::optional<Hole> guarded_pit(const RuleSet& rules, const Move& move) {
  const std::vector<Move> before = threats(rules, move.before);
  if (before.empty() || move.after.to_move() != opponent(move.mover)) {
    return std::nullopt;
  }
  const Move& worst = *std::max_element(
      before.begin(), before.end(),
      [](const Move& one, const Move& other) { return captured_by(one) < captured_by(other); });
  for (const Pit pit : legal_moves(rules, move.after)) {
    const Move reply = play(rules, move.after, pit);
    if (victim(reply) == victim(worst) || captured_by(reply) >= captured_by(worst)) {
      return std::nullopt;
    }
  }
  return victim(worst);
}

/// A move that wins on the spot is easier to believe than one that wins by more.
MoveValue move_to_advise(const GameRecord& game, Budget budget) {
  const RuleSet& rules = game.rules();
  const Position& position = game.position();
  require_playable(rules, position);
  if (can_decide_at_once(rules, position)) {
    const std::vector<MoveValue> values = assess(game, budget);
    return *std::find_if(values.begin(), values.end(), [&](const MoveValue& value) {
      return decides_the_game(play(rules, position, value.pit));
    });
  }
  return best_move(game, budget);
}

Message describe_certainty(const RuleSet& rules, const Outlook& outlook) {
  if (!outlook.result) {
    return msg("advice.estimated");
  }
  // A game that is stopped early never comes to its final margin.
  const std::string certainty = outlook.exact && outlook.margin != 0 && !stops_when_decided(rules)
                                    ? "advice.exact."
                                    : "advice.proved.";
  return msg(certainty + game_result_names.of(*outlook.result))
      .with("count", std::abs(outlook.margin));
}

MoveAdvice advice_for(const RuleSet& rules, const Move& move, const Outlook& outlook) {
  return {move.pit, outlook,
          Message::joined({msg("advice.play").with("pit", move.pit.number),
                           describe_merit(rules, move), describe_certainty(rules, outlook)})};
}

}  // namespace

Message describe_capture_method(const Move& move) {
  for (const Rule rule :
       {Rule::Pairing, Rule::EmptyPitCapture, Rule::Castle, Rule::TwosAndThrees}) {
    if (fired(move, rule)) {
      return msg("merit.by." + rule_names.of(rule));
    }
  }
  return {};
}

Message describe_merit(const RuleSet& rules, const Move& move) {
  const Tally gained = tally(move, move.mover);
  std::vector<Message> merits;
  if (gained.captured > 0) {
    merits.push_back(msg("merit.takes")
                         .with("count", gained.captured)
                         .with("how", describe_capture_method(move)));
  }
  if (fired(move, Rule::RepeatTurn) && move.after.to_move()) {
    merits.push_back(msg("merit.repeats"));
  }
  if (gained.collected > 0) {
    merits.push_back(msg("merit.collects").with("count", gained.collected));
  }
  if (const std::optional<Hole> pit = guarded_pit(rules, move)) {
    merits.push_back(msg("merit.guards").with("pit", pit->pit().number));
  }
  if (merits.empty() && gained.gain() > 0) {
    merits.push_back(msg("merit.banks").with("count", gained.gain()));
  }
  if (decides_the_game(move)) {
    merits.push_back(msg("merit.decides"));
  }
  if (merits.empty()) {
    return msg(move.after.to_move() ? "merit.quiet" : "merit.ends");
  }
  return Message::joined(std::move(merits));
}

MoveAdvice advise_move(const GameRecord& game, Budget budget) {
  const auto [pit, outlook] = move_to_advise(game, budget);
  return advice_for(game.rules(), GameRecord(game).play(pit), outlook);
}

}  // namespace mangala

#include "play/advice.hpp"

#include <algorithm>

#include "rules/events.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

int captured_by(const Move& move) {
  return tally(move, move.mover).captured;
}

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
  for (const Pit pit : legal_moves(move.after)) {
    const Move reply = play(rules, move.after, pit);
    if (victim(reply) == victim(worst) || captured_by(reply) >= captured_by(worst)) {
      return std::nullopt;
    }
  }
  return victim(worst);
}

bool decides_the_game(const Move& move) {
  return !decided_winner(move.before) && decided_winner(move.after) == move.mover;
}

}  // namespace

Message describe_capture_method(const Move& move) {
  for (const Rule rule : {Rule::Pairing, Rule::EmptyPitCapture, Rule::Castle}) {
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

MoveAdvice advise_move(const RuleSet& rules, const Position& position, Budget budget) {
  const std::vector<MoveValue> values = assess(rules, position, budget);
  const auto wins_at_once = std::find_if(values.begin(), values.end(), [&](const MoveValue& value) {
    return decides_the_game(play(rules, position, value.pit));
  });
  const MoveValue& best = wins_at_once == values.end() ? values.front() : *wins_at_once;
  const std::optional<GameResult> result = best.outlook.result;
  return {best.pit, best.outlook,
          Message::joined({msg("advice.play").with("pit", best.pit.number),
                           describe_merit(rules, play(rules, position, best.pit)),
                           msg(result ? "advice.proved." + game_result_names.of(*result)
                                      : "advice.estimated")})};
}

}  // namespace mangala

#include "match/pit_values.hpp"

#include <cstdlib>

#include "explain/words.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

Message describe_gift(const RuleSet& rules, const Move& move) {
  if (move.after.to_move() != opponent(move.mover)) {
    return {};
  }
  Message words;
  int most = 0;
  for (const Pit pit : legal_moves(rules, move.after)) {
    if (const Move reply = play(rules, move.after, pit); captured_by(reply) > most) {
      most = captured_by(reply);
      words = msg("pit-value.gives")
                  .with("pit", pit.number)
                  .with("count", most)
                  .with("how", describe_capture_method(reply));
    }
  }
  return words;
}

Message describe_pit_outlook(const Outlook& outlook) {
  const char* const kind = outlook.exact ? "exact." : (outlook.proved() ? "proved." : "estimated.");
  const GameResult result = outlook.result.value_or(result_of_margin(outlook.margin));
  return msg("pit-value." + (kind + game_result_names.of(result)))
      .with("count", std::abs(outlook.margin));
}

}  // namespace

std::vector<PitValue> value_pits(const GameRecord& game, Budget budget) {
  if (!game.position().to_move()) {
    return {};
  }
  std::vector<PitValue> values;
  GameRecord trial = game;
  for (const auto& [pit, outlook] : assess(game, budget)) {
    const Move& move = trial.play(pit);
    Message merit = describe_merit(game.rules(), move);
    if (merit.key() == "merit.quiet" && !values.empty()) {
      merit = msg("pit-value.quiet");
    }
    values.push_back({pit, outlook, false,
                      Message::joined({merit, describe_gift(game.rules(), move),
                                       describe_pit_outlook(outlook)})});
    trial.take_back();
  }
  for (PitValue& value : values) {
    value.reason = in_terms_of(game.rules(), value.reason);
    value.is_best = value.outlook == values.front().outlook;
  }
  return values;
}

std::string value_figure(const Outlook& outlook) {
  return signed_margin(outlook.margin) + (outlook.exact ? "" : "?");
}

}  // namespace mangala

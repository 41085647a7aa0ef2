#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/game_options.hpp"
#include "cli/verbs.hpp"
#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "match/advice.hpp"
#include "rules/packed.hpp"
#include "search/opponent.hpp"

namespace mangala::cli {
namespace {

Json analysis_as_json(const Position& position, const std::vector<MoveValue>& values, Pit best) {
  Json moves = Json::object();
  for (const auto& [pit, outlook] : values) {
    moves[std::to_string(pit.number)] = {
        {"value", outlook.margin},
        {"exact", outlook.exact},
        {"result", outlook.result ? Json(game_result_names.of(*outlook.result)) : Json()}};
  }
  return {{"position", to_string(position)}, {"moves", moves}, {"best", best.number}};
}

Exit run_analyse(const Request& request) {
  const GameRecord game = requested_game(request);
  const Position& position = game.position();
  std::vector<MoveValue> values = assess(game, {advice_nodes});
  std::sort(values.begin(), values.end(),
            [](const MoveValue& one, const MoveValue& other) { return one.pit < other.pit; });
  const Pit best = choose_move(game, Level::Perfect, 0).pit;
  if (request.json) {
    request.print_json(analysis_as_json(position, values, best));
    return Exit::Fine;
  }
  request.print(msg("cli.analyse.to-move").with("mover", side_name(PackedBoard(position).mover())));
  for (const auto& [pit, outlook] : values) {
    request.print(msg(outlook.exact ? "solve.move" : "solve.move.estimated")
                      .with("pit", pit.number)
                      .with("value", signed_margin(outlook.margin)));
  }
  request.print(msg("cli.analyse.best").with("pit", best.number));
  return Exit::Fine;
}

}  // namespace

Verb analyse_verb() {
  return {.name = "analyse", .run = run_analyse, .options = {"rules", "position", "moves", "game"}};
}

}  // namespace mangala::cli

#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "cli/game_options.hpp"
#include "cli/text_board.hpp"
#include "cli/verbs.hpp"
#include "explain/move.hpp"
#include "mangala/notation.hpp"
#include "match/game_text.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"

namespace mangala::cli {
namespace {

Json as_json(const Request& request, const GameRecord& game) {
  std::vector<Json> moves;
  for (const Move& move : game.moves()) {
    moves.push_back({{"pit", move.pit.number},
                     {"fired", mapped(move.fired, [](Rule rule) { return to_string(rule); })},
                     {"position", to_string(move.after)},
                     {"explanation", describe_move(move, move.mover).in(request.language)}});
  }
  return {{"position", to_string(game.position())}, {"moves", moves}, {"game", game_text(game)}};
}

void print_story(const Request& request, const GameRecord& game) {
  int index = 0;
  for (const Move& move : game.moves()) {
    const Message heading = msg("cli.play.move")
                                .with("index", ++index)
                                .with("side", side_name(move.mover))
                                .with("pit", move.pit.number);
    request.print(Message::joined({heading, describe_move(move, move.mover)}));
  }
  request.print(
      text_board(game.position(), Side::South, side_name(Side::South), side_name(Side::North)));
  request.print(Message::literal(to_string(game.position())));
}

Exit run_play(const Request& request) {
  const GameRecord game = requested_game(request);
  if (request.json) {
    request.print_json(as_json(request, game));
  } else {
    print_story(request, game);
  }
  return Exit::Fine;
}

}  // namespace

Verb play_verb() {
  return {.name = "play", .run = run_play, .options = {"rules", "position", "moves", "game"}};
}

}  // namespace mangala::cli

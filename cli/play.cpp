#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "cli/game_options.hpp"
#include "cli/text_board.hpp"
#include "cli/verbs.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "match/game_text.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"
#include "rules/written_move.hpp"

namespace mangala::cli {
namespace {

Json as_json(const Request& request, const GameRecord& game) {
  std::vector<Json> moves;
  for (const Move& move : game.moves()) {
    moves.push_back(
        {{"pit", move.pit.number},
         {"notation", to_string(as_written(game.rules(), move))},
         {"fired", mapped(move.fired, [](Rule rule) { return to_string(rule); })},
         {"position", to_string(move.after)},
         {"explanation",
          in_terms_of(game.rules(), describe_move(move, move.mover)).in(request.language)}});
  }
  return {{"position", to_string(game.position())}, {"moves", moves}, {"game", game_text(game)}};
}

void print_story(const Request& request, const GameRecord& game) {
  const bool has_notation = move_style(game.rules()) != MoveStyle::Pits;
  std::size_t index = 0;
  for (const Move& move : game.moves()) {
    const Message heading = msg(has_notation ? "cli.play.written" : "cli.play.move")
                                .with("index", move_number(game.rules(), game.start(), index++))
                                .with("move", to_string(as_written(game.rules(), move)))
                                .with("side", side_name(move.mover))
                                .with("pit", move.pit.number);
    request.print(
        in_terms_of(game.rules(), Message::joined({heading, describe_move(move, move.mover)})));
  }
  request.print(
      text_board(game.position(), Side::South, side_name(Side::South), side_name(Side::North)));
  request.print(Message::literal(to_string(game.position())));
  if (has_notation && !game.moves().empty()) {
    request.print(Message::literal(game_text(game)));
  }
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

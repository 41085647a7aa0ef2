#include "cli/game_options.hpp"

#include "match/game_text.hpp"

namespace mangala::cli {
namespace {

GameRecord game_from_text(const Request& request, const std::string& source) {
  for (const std::string option : {"rules", "position", "moves"}) {
    if (option != source && request.option(option)) {
      throw Error(msg("cli.play.game-and-option").with("option", "--" + option));
    }
  }
  return reading_option(source, [&] { return parse_game(request.required(source)); });
}

}  // namespace

GameRecord requested_game(const Request& request) {
  if (request.option("game")) {
    return game_from_text(request, "game");
  }
  if (looks_like_game(request.option("moves").value_or(""))) {
    return game_from_text(request, "moves");
  }
  const RuleSet rules = request.rules();
  GameRecord game(rules, request.position(rules));
  game.play_all(request.moves());
  return game;
}

}  // namespace mangala::cli

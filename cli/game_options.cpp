#include "cli/game_options.hpp"

#include "match/game_text.hpp"
#include "match/tree_text.hpp"
#include "pack/text_file.hpp"
#include "platform/files.hpp"
#include "rules/move_list.hpp"
#include "rules/notation.hpp"
#include "rules/rule_set.hpp"

namespace mangala::cli {
namespace {

GameRecord game_from_text(const Request& request, const std::string& source) {
  for (const std::string option : {"rules", "position", "moves"}) {
    if (option != source && request.option(option)) {
      throw Error(msg("cli.play.game-and-option").with("option", "--" + option));
    }
  }
  return reading_option(source, [&] {
    std::string text = request.required(source);
    if (std::error_code unknown;
        source == "game" && !parse_preset(text) && std::filesystem::exists(text, unknown)) {
      text = utf8_text(in_utf8(read_file(text), request.decoder()));
    }
    return looks_like_moves(text) ? parse_tree(text).main_line() : parse_game(text);
  });
}

}  // namespace

GameRecord requested_game(const Request& request) {
  if (request.option("game")) {
    return game_from_text(request, "game");
  }
  if (looks_like_game(request.option("moves").value_or(""))) {
    return game_from_text(request, "moves");
  }
  const std::string moves = request.option("moves").value_or("");
  const bool has_board = request.option("rules") || request.option("position");
  const RuleSet rules = has_board ? request.rules() : rules_for_moves(moves, request.rules());
  GameRecord game(rules, request.position(rules));
  // A list that cannot be read is the option's fault, and an illegal move the game's.
  reading_option("moves", [&] { return read_move_list(moves, move_style(rules)); });
  play_move_list(game, moves);
  return game;
}

}  // namespace mangala::cli

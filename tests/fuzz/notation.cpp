#include "rules/notation.hpp"

#include "match/game_text.hpp"
#include "match/tree_text.hpp"
#include "pack/file.hpp"
#include "rules/move_list.hpp"
#include "tests/fuzz/targets.hpp"

namespace mangala::fuzz {
namespace {

void play_every_move(const RuleSet& rules, const Position& position) {
  require(parse_position(to_string(position), rules) == position, "a position can be read back");
  for (const Pit pit : legal_moves(rules, position)) {
    const Position after = play(rules, position, pit).after;
    require(parse_position(to_string(after), rules) == after, "a move gives a possible position");
  }
}

void try_moves(const RuleSet& rules, std::string_view text) {
  const auto pits =
      unless_refused([&] { return pits_of_move_list(text, rules, start_position(rules)); });
  const std::optional<GameRecord> game = unless_refused([&] {
    GameRecord played(rules, start_position(rules));
    play_move_list(played, text);
    return played;
  });
  if (game) {
    require(pits == game->pits(), "moves that can be played can be listed");
    require(pits == pits_of_move_list(move_list_text(*game), rules, game->start()),
            "a game's own notation can be read back");
  }
}

}  // namespace

void try_position(std::string_view text) {
  const auto board = unless_refused([&] { return parse_unchecked_position(text, RuleSet()); });
  if (!board) {
    return;
  }
  for (const Preset each : preset_names.values()) {
    RuleSet rules = preset(each);
    rules.pits = board->pits();
    if (const auto position = unless_refused([&] { return parse_position(text, rules); })) {
      play_every_move(rules, *position);
    }
  }
}

void try_game(std::string_view text) {
  unless_refused([&] { return parse_rules(text); });
  if (const std::optional<MoveTree> tree = unless_refused([&] { return parse_tree(text); })) {
    const std::string written = tree_text(*tree);
    require(written.size() > longest_tree_text || parse_tree(written) == *tree,
            "variations and comments can be read back");
  }
  for (const Preset each : {Preset::Oware, Preset::Togyzqumalaq}) {
    try_moves(preset(each), text);
  }
  const std::optional<GameRecord> game = unless_refused([&] { return parse_game(text); });
  if (!game) {
    return;
  }
  require(looks_like_game(text), "a game is taken for one");
  const GameRecord copy = parse_game(game_text(*game));
  require(
      copy.rules() == game->rules() && copy.start() == game->start() && copy.pits() == game->pits(),
      "a game can be read back");
  play_every_move(game->rules(), game->position());
}

}  // namespace mangala::fuzz

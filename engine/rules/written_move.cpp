#include "rules/written_move.hpp"

#include <algorithm>
#include <array>

#include "rules/events.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// Kazakh and Russian keyboards give the Cyrillic letter.
constexpr std::array<std::string_view, 5> castle_signs{"x", "X", "х", "Х", "×"};

char first_letter(Side row) {
  return row == Side::South ? 'A' : 'a';
}

/// The pit that the character names, if `first` names pit 1.
std::optional<Pit> pit_named(char character, char first) {
  const int number = character - first + 1;
  return number >= 1 && number <= max_pits ? std::optional(Pit{number}) : std::nullopt;
}

std::optional<WrittenMove> take_letter(std::string_view& word) {
  for (const Side row : both_sides) {
    if (const std::optional<Pit> pit = pit_named(word.front(), first_letter(row))) {
      WrittenMove move{.pit = *pit, .row = row};
      word.remove_prefix(1);
      if (word.starts_with('+')) {
        const std::size_t end = std::min(word.find_first_not_of("0123456789", 1), word.size());
        move.captured = parse_count(word.substr(1, end - 1));
        word.remove_prefix(move.captured ? end : 0);
      }
      return move;
    }
  }
  return std::nullopt;
}

std::vector<WrittenMove> read_letters(std::string_view word) {
  std::vector<WrittenMove> moves;
  while (!word.empty()) {
    const std::optional<WrittenMove> move = take_letter(word);
    // Otherwise "face" would be four moves.
    if (!move || (!moves.empty() && moves.back().row == move->row)) {
      return {};
    }
    moves.push_back(*move);
  }
  return moves;
}

std::vector<WrittenMove> read_landing(std::string_view word) {
  const std::optional<Pit> pit = word.size() < 2 ? std::nullopt : pit_named(word[0], '1');
  if (!pit) {
    return {};
  }
  WrittenMove move{.pit = *pit, .landing = pit_named(word[1], '1')};
  word.remove_prefix(2);
  if (const std::size_t open = word.find('(');
      open != std::string_view::npos && word.ends_with(')')) {
    move.store = parse_count(word.substr(open + 1, word.size() - open - 2));
    word = move.store ? word.substr(0, open) : word;
  }
  move.builds_castle = is_castle_sign(word);
  if (!move.landing || !(word.empty() || move.builds_castle)) {
    return {};
  }
  return {move};
}

Message disagreement(const WrittenMove& written, const Move& move) {
  if (written.landing && *written.landing != move.landing.pit()) {
    return msg("written.landing").with("pit", move.landing.pit().number);
  }
  if (written.builds_castle && !fired(move, Rule::Castle)) {
    return msg("written.no-castle");
  }
  // Programs differ in whether a game's last figure counts the stones left on the board.
  if (!move.after.to_move() || decided_winner(move.after)) {
    return {};
  }
  if (written.captured && *written.captured != captured_by(move)) {
    return msg("written.captured").with("count", captured_by(move));
  }
  if (written.store && *written.store != move.after.store(move.mover)) {
    return msg("written.store").with("count", move.after.store(move.mover));
  }
  return {};
}

const Move& play_if_it_agrees(GameRecord& game, const WrittenMove& written) {
  const std::optional<Side> mover = game.position().to_move();
  if (mover && written.row && !written.is_caseless && written.row != mover) {
    throw Error(msg("written.turn." + side_names.of(*mover)));
  }
  const Move& move = game.play(written.pit);
  if (const Message objection = disagreement(written, move); !objection.empty()) {
    game.take_back();
    throw Error(objection);
  }
  return move;
}

}  // namespace

MoveStyle move_style(const RuleSet& rules) {
  // With a store to sow, a move may end in no pit, and the players may not take turns.
  if (rules.sow_store) {
    return MoveStyle::Pits;
  }
  if (rules.twos_and_threes) {
    return MoveStyle::Letters;
  }
  return rules.castles > 0 && rules.ends_when == EndsWhen::NoMove ? MoveStyle::Landings
                                                                  : MoveStyle::Pits;
}

WrittenMove as_written(const RuleSet& rules, const Move& move) {
  switch (move_style(rules)) {
    case MoveStyle::Letters:
      return {.pit = move.pit, .row = move.mover};
    case MoveStyle::Landings:
      return {.pit = move.pit,
              .landing = move.landing.pit(),
              .builds_castle = fired(move, Rule::Castle)};
    case MoveStyle::Pits:
      break;
  }
  return {move.pit};
}

std::string to_string(const WrittenMove& move) {
  std::string text =
      move.row ? std::string(1, static_cast<char>(first_letter(*move.row) + move.pit.number - 1))
               : std::to_string(move.pit.number);
  text += move.landing ? std::to_string(move.landing->number) : "";
  text += move.builds_castle ? "x" : "";
  text += move.captured ? "+" + std::to_string(*move.captured) : "";
  return text + (move.store ? "(" + std::to_string(*move.store) + ")" : "");
}

std::vector<WrittenMove> read_move_word(std::string_view word, MoveStyle style) {
  word = word.substr(0, word.find_last_not_of("!?") + 1);
  if (const int number = parse_count(word).value_or(0); number >= 1 && number <= max_pits) {
    return {WrittenMove{Pit{number}}};
  }
  if (style == MoveStyle::Pits) {
    return {};
  }
  return style == MoveStyle::Letters ? read_letters(word) : read_landing(word);
}

bool is_castle_sign(std::string_view word) {
  return std::find(castle_signs.begin(), castle_signs.end(), word) != castle_signs.end();
}

int move_number(const RuleSet& rules, const Position& start, std::size_t index) {
  const int earlier = static_cast<int>(index);
  if (move_style(rules) == MoveStyle::Pits) {
    return earlier + 1;
  }
  return (earlier + (start.to_move() == Side::North ? 1 : 0)) / 2 + 1;
}

const Move& play_as_written(GameRecord& game, const WrittenMove& written) {
  try {
    return play_if_it_agrees(game, written);
  } catch (const Error& error) {
    if (move_style(game.rules()) == MoveStyle::Pits) {
      throw;
    }
    // Two moves share each number.
    throw Error(
        msg("written.wrong").with("move", to_string(written)).with("reason", message_of(error)));
  }
}

}  // namespace mangala

#include "rules/move_list.hpp"

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/mapped.hpp"
#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

constexpr std::size_t longest_word_quoted = 20;
constexpr std::string_view between_moves = " ,;\t\r\n";
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::array<std::string_view, 6> game_results{"1-0", "0-1",     "1/2-1/2",
                                                       "½-½", "0.5-0.5", "0,5-0,5"};
constexpr Names<MoveStyle, 3> bad_move_keys{
    {"notation.bad-move", "notation.bad-letter", "notation.bad-landing"}};

/// What comes before the result, which may have spaces in it. Empty if the text has another end.
std::string_view before_result(std::string_view text, std::string_view result) {
  for (; !result.empty() && text.ends_with(result.back()); result.remove_suffix(1)) {
    text.remove_suffix(1);
    text = result.size() > 1 ? trimmed(text) : text;
  }
  const bool stands_apart = !text.empty() && between_moves.find(text.back()) != std::string::npos;
  return result.empty() && stands_apart ? text : std::string_view();
}

std::string_view without_result(std::string_view text, MoveStyle style) {
  text = trimmed(text);
  for (const std::string_view result : game_results) {
    if (const std::string_view moves = before_result(text, result); !moves.empty()) {
      return moves;
    }
  }
  // Oware's result is the two stores.
  const std::string_view last = text.substr(text.find_last_of(between_moves) + 1);
  const std::vector<std::string_view> stores = split_at(last, "-");
  if (style == MoveStyle::Letters && stores.size() == 2 && parse_count(stores[0]) &&
      parse_count(stores[1])) {
    text.remove_suffix(last.size());
  }
  return text;
}

/// Takes `...` or `…` from the front of a word.
bool take_ellipsis(std::string_view& word) {
  const std::size_t dots = std::min(word.find_first_not_of('.'), word.size());
  const std::string_view sign = "…";
  const std::size_t length = word.starts_with(sign) ? sign.size() : dots;
  word.remove_prefix(length > 1 ? length : 0);
  return length > 1;
}

struct MoveNumber {
  int number = 0;
  /// `1...`, which goes on with a numbered move that was begun earlier.
  bool resumes = false;
  /// Turkish writes "the fourth" as `4.`, so it could be meant as a pit.
  bool could_be_pit = false;
};

/// Takes `1.`, `1...`, `1)`, `1:` or a lone `1-` from the front of a word.
std::optional<MoveNumber> take_move_number(std::string_view& word) {
  const std::size_t digits = std::min(word.find_first_not_of(decimal_digits), word.size());
  const std::optional<int> number = parse_count(word.substr(0, digits));
  std::string_view rest = word.substr(digits);
  if (!number || rest.empty()) {
    return std::nullopt;
  }
  MoveNumber found{*number, take_ellipsis(rest)};
  if (!found.resumes) {
    if (rest.find_first_of(".):") != 0 && rest != "-") {
      return std::nullopt;
    }
    found.could_be_pit = rest.front() == '.' && *number > 1 && *number <= max_pits;
    rest.remove_prefix(1);
  }
  word = rest;
  return found;
}

/// Whether the lines start with 1, 2, 3 and so on, as a table's first column does.
bool has_unmarked_numbers(std::string_view text) {
  constexpr int fewest_rows = 3;
  int rows = 0;
  for (const std::string_view line : split_at(trimmed(text), "\r\n")) {
    const std::vector<std::string_view> words = split_at(line, between_moves);
    if (words.size() < 2 || parse_count(words.front()) != ++rows) {
      return false;
    }
  }
  return rows >= fewest_rows;
}

/// Of the words that are not move numbers alone, what follows the number.
std::vector<std::string_view> move_words(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words = split_at(text, separators);
  for (std::string_view& word : words) {
    take_move_number(word);
    take_ellipsis(word);
  }
  std::erase(words, std::string_view());
  return words;
}

/// The style in which the first two moves are written.
MoveStyle evident_style(std::string_view text) {
  std::vector<std::string_view> words = move_words(text, " ,;\t\r\n{");
  std::erase_if(words, [](auto word) { return word.find('-') != std::string_view::npos; });
  const bool branches_at_once = words.size() > 1 && words[1].starts_with('(');
  words.resize(std::min<std::size_t>(words.size(), branches_at_once ? 1 : 2));
  const auto is_in = [&words](MoveStyle style) {
    return !words.empty() && std::all_of(words.begin(), words.end(), [style](auto word) {
      const auto moves = read_move_word(word.substr(0, word.find('(')), style);
      return !moves.empty() && (moves.front().row || moves.front().landing);
    });
  };
  if (is_in(MoveStyle::Letters)) {
    return MoveStyle::Letters;
  }
  // A lone `43` is more likely two pits with no space between them.
  const bool is_plain = words.size() == 1 && words.front().size() == 2 && words.front() < "7";
  return is_in(MoveStyle::Landings) && !is_plain ? MoveStyle::Landings : MoveStyle::Pits;
}

Error numbered_error(const GameRecord& game, const Error& error) {
  return Error(msg("move.numbered")
                   .with("index", move_number(game.rules(), game.start(), game.moves().size()))
                   .with("reason", message_of(error)));
}

class MoveListReader {
 public:
  explicit MoveListReader(MoveStyle style) : style_(style) {}

  void read(std::string_view word) {
    if (const std::optional<MoveNumber> number = take_move_number(word)) {
      begin(*number);
    }
    if (last_ && take_ellipsis(word)) {
      last_->could_be_pit = false;
    }
    if (word.empty()) {
      return;
    }
    if (is_castle_sign(word) && !moves_.empty() && moves_.back().landing) {
      moves_.back().builds_castle = true;
      return;
    }
    const std::vector<WrittenMove> found = read_move_word(word, style_);
    if (found.empty()) {
      const int count = static_cast<int>(moves_.size());
      const int pair = last_ ? last_->number : count / 2 + 1;
      throw Error(msg(bad_move_keys.of(style_))
                      .with("index", style_ == MoveStyle::Pits ? count + 1 : pair)
                      .with("found", shortened(word, longest_word_quoted)));
    }
    moves_.insert(moves_.end(), found.begin(), found.end());
  }

  /// Whether this word with a full stop after it would be the next move's number.
  [[nodiscard]] bool expects_number(std::string_view word) const {
    return last_ && moves_.size() > moves_before_last_ && parse_count(word) == next_number();
  }

  std::vector<WrittenMove> finish() && {
    require_a_move();
    if (last_ && last_->could_be_pit && moves_.back() == WrittenMove{moves_.back().pit}) {
      throw Error(msg("notation.number-or-pit").with("number", last_->number));
    }
    const auto has_letters_of = [this](Side row) {
      return std::any_of(moves_.begin(), moves_.end(),
                         [row](const WrittenMove& move) { return move.row == row; });
    };
    const bool has_one_case = has_letters_of(Side::South) != has_letters_of(Side::North);
    for (WrittenMove& move : moves_) {
      move.is_caseless = has_one_case;
    }
    return std::move(moves_);
  }

 private:
  [[nodiscard]] std::int64_t next_number() const { return std::int64_t{last_->number} + 1; }

  void begin(MoveNumber found) {
    if (!last_ && !moves_.empty()) {
      throw Error(msg("notation.partly-numbered").with("number", found.number));
    }
    require_a_move();
    if (last_ && found.number != next_number() &&
        !(found.resumes && found.number == last_->number)) {
      throw Error(msg("notation.numbers-jump")
                      .with("number", found.number)
                      .with("previous", last_->number));
    }
    found.could_be_pit = found.could_be_pit && !last_;
    last_ = found;
    moves_before_last_ = moves_.size();
  }

  void require_a_move() const {
    if (last_ && moves_.size() == moves_before_last_) {
      throw Error(msg("notation.number-alone").with("number", last_->number));
    }
  }

  MoveStyle style_;
  std::vector<WrittenMove> moves_;
  std::optional<MoveNumber> last_;
  std::size_t moves_before_last_ = 0;
};

}  // namespace

std::vector<WrittenMove> read_move_list(std::string_view text, MoveStyle style) {
  const std::string plain = as_notation(text);
  if (has_unmarked_numbers(plain)) {
    throw Error(msg("notation.unmarked-numbers"));
  }
  const std::string_view moves = without_result(plain, style);
  const std::vector<std::string_view> words = split_at(moves, between_moves);
  const bool ends_in_full_stop = trimmed(text).ends_with('.') && moves == trimmed(plain);
  MoveListReader reader(style);
  for (const std::string_view& word : words) {
    if (ends_in_full_stop && &word == &words.back() && reader.expects_number(word)) {
      throw Error(msg("notation.number-or-pit").with("number", std::string(word)));
    }
    reader.read(word);
  }
  return std::move(reader).finish();
}

std::vector<Pit> parse_moves(std::string_view text) {
  return mapped(read_move_list(text, MoveStyle::Pits),
                [](const WrittenMove& move) { return move.pit; });
}

std::size_t count_listed_moves(std::string_view text, MoveStyle style) {
  std::size_t count = 0;
  for (const std::string_view word : move_words(without_result(text, style), between_moves)) {
    // A result has a hyphen.
    if (word.find('-') == std::string_view::npos && !is_castle_sign(word)) {
      count += std::max<std::size_t>(read_move_word(word, style).size(), 1);
    }
  }
  return count;
}

bool looks_like_moves(std::string_view text) {
  const std::string plain = as_notation(text);
  std::string_view words = without_result(plain, MoveStyle::Pits);
  return take_move_number(words) ||
         (words.find_first_of(decimal_digits) == 0 && words.find('/') == std::string_view::npos) ||
         evident_style(plain) == MoveStyle::Letters;
}

RuleSet rules_for_moves(std::string_view text, const RuleSet& usual) {
  const MoveStyle style = evident_style(as_notation(text));
  if (style == MoveStyle::Pits || style == move_style(usual)) {
    return usual;
  }
  return preset(style == MoveStyle::Letters ? Preset::Oware : Preset::Togyzqumalaq);
}

void play_move_list(GameRecord& game, std::string_view text) {
  for (const WrittenMove& move : read_move_list(text, move_style(game.rules()))) {
    try {
      play_as_written(game, move);
    } catch (const Error& error) {
      throw numbered_error(game, error);
    }
  }
}

std::vector<Pit> pits_of_move_list(std::string_view text, const RuleSet& rules,
                                   const Position& start) {
  GameRecord game(rules, start);
  std::vector<Pit> pits;
  for (const WrittenMove& move : read_move_list(text, move_style(rules))) {
    try {
      if (move_style(rules) != MoveStyle::Pits && game.moves().size() == pits.size() &&
          is_legal(rules, game.position(), move.pit)) {
        play_as_written(game, move);
      }
    } catch (const Error& error) {
      throw numbered_error(game, error);
    }
    pits.push_back(move.pit);
  }
  return pits;
}

std::string move_label(const RuleSet& rules, int number, Side mover, bool opens) {
  if (move_style(rules) == MoveStyle::Pits || (mover == Side::North && !opens)) {
    return {};
  }
  return std::to_string(number) + (mover == Side::South ? ". " : "... ");
}

std::string move_list_text(const GameRecord& game) {
  const RuleSet& rules = game.rules();
  std::string text;
  for (std::size_t index = 0; index < game.moves().size(); ++index) {
    const Move& move = game.moves()[index];
    text.append(index == 0 ? "" : " ")
        .append(move_label(rules, move_number(rules, game.start(), index), move.mover, index == 0))
        .append(to_string(as_written(rules, move)));
  }
  return text;
}

}  // namespace mangala

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "rules/notation.hpp"

// A list of moves, bare or numbered as people write games. The numbers are only labels: the board
// says who moves, so one may stand before a move, a turn or a turn of each player.

namespace mangala {
namespace {

constexpr std::size_t longest_word_quoted = 20;
constexpr std::string_view between_moves = " ,;\t\r\n";
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::array<std::string_view, 5> game_results{"1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5"};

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

class MoveListReader {
 public:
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
    const std::optional<int> pit = parse_count(word.substr(0, word.find_last_not_of("!?") + 1));
    if (!pit || *pit < 1 || *pit > max_pits) {
      throw Error(msg("notation.bad-move")
                      .with("index", static_cast<int>(moves_.size()) + 1)
                      .with("found", shortened(word, longest_word_quoted)));
    }
    moves_.push_back(Pit{*pit});
  }

  /// Whether this word with a full stop after it would be the next move's number.
  [[nodiscard]] bool expects_number(std::string_view word) const {
    return last_ && moves_.size() > moves_before_last_ && parse_count(word) == next_number();
  }

  std::vector<Pit> finish() && {
    require_a_move();
    if (last_ && last_->could_be_pit) {
      throw Error(msg("notation.number-or-pit").with("number", last_->number));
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

  std::vector<Pit> moves_;
  std::optional<MoveNumber> last_;
  std::size_t moves_before_last_ = 0;
};

}  // namespace

std::vector<Pit> parse_moves(std::string_view text) {
  const std::string plain = as_notation(text);
  if (has_unmarked_numbers(plain)) {
    throw Error(msg("notation.unmarked-numbers"));
  }
  std::vector<std::string_view> words = split_at(plain, between_moves);
  bool ends_in_full_stop = trimmed(text).ends_with('.');
  if (words.size() > 1 && std::count(game_results.begin(), game_results.end(), words.back()) > 0) {
    words.pop_back();
    ends_in_full_stop = false;
  }
  MoveListReader reader;
  for (const std::string_view& word : words) {
    if (ends_in_full_stop && &word == &words.back() && reader.expects_number(word)) {
      throw Error(msg("notation.number-or-pit").with("number", std::string(word)));
    }
    reader.read(word);
  }
  return std::move(reader).finish();
}

bool looks_like_moves(std::string_view text) {
  const std::string plain = as_notation(text);
  std::string_view words = trimmed(plain);
  return take_move_number(words) ||
         (words.find_first_of(decimal_digits) == 0 && words.find('/') == std::string_view::npos);
}

}  // namespace mangala

#include "solver/book_text.hpp"

#include <algorithm>
#include <tuple>

namespace mangala {
namespace {

constexpr std::string_view book_heading = "mangala-book 1\n";
constexpr std::string_view opening_word = "after ";
constexpr std::string_view strategy_word = "stones ";
constexpr int letters = 26;
constexpr std::size_t stages_a_stone = std::size_t{2} * letters * most_row_pits;

/// A move takes a stone off the board, or else it brings stones nearer to their store.
std::size_t stage_of(PitRows board) {
  PitRow pits = board.own + board.other;
  std::size_t distance = 0;
  for (std::size_t steps = most_row_pits; steps > 0; --steps, pits >>= 8U) {
    distance += steps * static_cast<std::size_t>(pits & 0xFFU);
  }
  return static_cast<std::size_t>(board.stones()) * stages_a_stone + distance;
}

bool has_lower_rows(PitRows one, PitRows other) {
  return one.own != other.own ? one.own < other.own : one.other < other.other;
}

void sort_once_each(std::vector<PitRows>& boards) {
  std::sort(boards.begin(), boards.end(),
            [](PitRows one, PitRows other) { return has_lower_rows(one, other); });
  boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
}

}  // namespace

std::optional<BookText> BookText::parse(std::string_view text) {
  if (!text.starts_with(book_heading) || !text.ends_with('\n')) {
    return std::nullopt;
  }
  BookText book;
  for (text.remove_prefix(book_heading.size()); !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size() + 1);
    if (!line.starts_with(opening_word) && !line.starts_with(strategy_word)) {
      return std::nullopt;
    }
    (line.starts_with(opening_word) ? book.opening : book.strategy)
        .push_back(line.substr(line.find(':') + 1));
  }
  return book;
}

std::string BookText::written(int stones_at_start) const {
  std::string text(book_heading);
  const auto add = [&](std::string_view word, int number, std::string_view line) {
    text.append(word).append(std::to_string(number)).append(":").append(line).append("\n");
  };
  int moves = 0;
  for (const std::string_view line : opening) {
    add(opening_word, moves++, line);
  }
  for (const std::string_view line : strategy) {
    add(strategy_word, stones_at_start--, line);
  }
  return text;
}

char letter_of_share(int share) {
  return static_cast<char>(share < letters ? 'A' + share : 'a' + share - letters);
}

int share_of_letter(char letter) {
  return letter < 'a' ? letter - 'A' : letter - 'a' + letters;
}

bool comes_before(PitRows one, PitRows other) {
  const std::size_t first = stage_of(one);
  const std::size_t second = stage_of(other);
  return first != second ? first > second : has_lower_rows(one, other);
}

std::vector<PitRows> boards_after(const RowGame& game, const std::vector<PitRows>& boards) {
  std::vector<PitRows> after;
  for (const PitRows board : boards) {
    std::ignore = game.any_move(board, board.stones(), [&](int, const Successor<PitRows>& next) {
      if (next.left > 0) {
        after.push_back(next.board);
      }
      return false;
    });
  }
  std::sort(after.begin(), after.end(), comes_before);
  after.erase(std::unique(after.begin(), after.end()), after.end());
  return after;
}

StrategyWalk::StrategyWalk(const RowGame& game, PitRows start, int least_stones)
    : game_(game), least_stones_(std::max(least_stones, 1)), stages_(stage_of(start) + 1) {
  stages_.back() = {{start}, {start}};
}

void StrategyWalk::add(PitRows board, bool is_own_turn) {
  if (board.stones() >= least_stones_ && !board.has_ended()) {
    Stage& stage = stages_[stage_of(board)];
    (is_own_turn ? stage.own_turn : stage.other_turn).push_back(board);
  }
}

std::optional<PitRows> StrategyWalk::next(int stones) {
  while (played_ == boards_.size()) {
    if (stages_.size() <= static_cast<std::size_t>(stones) * stages_a_stone) {
      return std::nullopt;
    }
    Stage stage = std::move(stages_.back());
    stages_.pop_back();
    sort_once_each(stage.own_turn);
    sort_once_each(stage.other_turn);
    for (const PitRows board : stage.other_turn) {
      std::ignore = game_.any_move(board, stones, [&](int, const Successor<PitRows>& after) {
        add(after.board, !after.repeats);
        return false;
      });
    }
    boards_ = std::move(stage.own_turn);
    played_ = 0;
  }
  return boards_[played_];
}

void StrategyWalk::play(int pit) {
  const PitRows board = boards_[played_++];
  std::ignore =
      game_.any_move(board, board.stones(), [&](int each, const Successor<PitRows>& after) {
        if (each == pit) {
          add(after.board, after.repeats);
        }
        return each == pit;
      });
}

}  // namespace mangala

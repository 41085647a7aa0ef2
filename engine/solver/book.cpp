#include "solver/book.hpp"

#include <algorithm>
#include <mutex>

#include "rules/rule_set.hpp"
#include "solver/book_text.hpp"

namespace mangala {
namespace {

/// A line of a book's text, with the boards that its letters are about.
struct BookLine {
  std::vector<PitRows> boards;
  std::string_view letters;

  /// Empty if the line has nothing on that board.
  [[nodiscard]] std::string_view about(PitRows board, std::size_t width) const {
    const auto found = std::lower_bound(boards.begin(), boards.end(), board, comes_before);
    const std::size_t at = static_cast<std::size_t>(found - boards.begin()) * width;
    const bool is_there = found != boards.end() && *found == board && at + width <= letters.size();
    return is_there ? letters.substr(at, width) : std::string_view();
  }
};

}  // namespace

struct Book::Contents {
  Contents(const RuleSet& rules, const BookText& text)
      : start(rows_of(PackedBoard(start_position(rules)))),
        least_stones(start.stones() + 1 - static_cast<int>(text.strategy.size())),
        game(rules, start.stones(), nullptr, nullptr),
        walk(game, start, least_stones) {
    for (const std::string_view letters : text.opening) {
      opening.push_back(
          {opening.empty() ? std::vector{start} : boards_after(game, opening.back().boards),
           letters});
    }
    for (const std::string_view letters : text.strategy) {
      strategy.push_back({{}, letters});
    }
  }

  /// The pit and the share, or nothing.
  std::string_view in_strategy(PitRows board) {
    if (board.stones() < least_stones || board.stones() > start.stones()) {
      return {};
    }
    const auto gone = static_cast<std::size_t>(start.stones() - board.stones());
    const std::lock_guard lock(walking);
    for (; lines_walked <= gone; ++lines_walked) {
      BookLine& line = strategy[lines_walked];
      line.boards.reserve(line.letters.size() / 2);
      while (const std::optional<PitRows> next =
                 walk.next(start.stones() - static_cast<int>(lines_walked))) {
        walk.play(line.letters.at(2 * line.boards.size()) - '0');
        line.boards.push_back(*next);
      }
    }
    return strategy[gone].about(board, 2);
  }

  std::optional<int> stored_share(PitRows board) {
    for (const BookLine& line : opening) {
      if (const std::string_view letter = line.about(board, 1); !letter.empty()) {
        return share_of_letter(letter.front());
      }
    }
    const std::string_view letters = in_strategy(board);
    return letters.empty() ? std::nullopt : std::optional(share_of_letter(letters.back()));
  }

  /// The strategy's opponent has no letters, but all their turns end on boards that have.
  std::optional<int> share(PitRows board) {
    const int stones = board.stones();
    const std::optional<int> stored = stored_share(board);
    if (stored || stones < least_stones || stones > start.stones() || board.has_ended()) {
      return stored;
    }
    int most = 0;
    const bool lacks_one = game.any_move(board, stones, [&](int, const Successor<PitRows>& next) {
      std::optional<int> rest = 0;
      if (next.left > 0) {
        rest = next.repeats ? share(next.board) : stored_share(next.board);
      }
      if (rest) {
        most = std::max(most, next.gained + (next.repeats ? *rest : next.left - *rest));
      }
      return !rest;
    });
    return lacks_one ? std::nullopt : std::optional(most);
  }

  PitRows start;
  int least_stones;
  RowGame game;
  std::vector<BookLine> opening;

  std::mutex walking;
  StrategyWalk walk;
  std::vector<BookLine> strategy;
  std::size_t lines_walked = 0;
};

const Book* Book::of(const RuleSet& rules) {
  static const std::vector<ShippedBook> shipped = shipped_books();
  static std::vector<std::unique_ptr<const Book>> opened(shipped.size());
  static std::mutex opening;
  for (std::size_t index = 0; index < shipped.size(); ++index) {
    const std::optional<Preset> which = preset_names.parse(shipped[index].preset);
    if (!which || preset(*which) != rules) {
      continue;
    }
    const std::lock_guard lock(opening);
    std::unique_ptr<const Book>& book = opened.at(index);
    if (const auto text = book ? std::nullopt : BookText::parse(shipped[index].text)) {
      book = std::make_unique<const Book>(rules, *text);
    }
    return book.get();
  }
  return nullptr;
}

Book::Book(const RuleSet& rules, const BookText& text)
    : contents_(std::make_unique<Contents>(rules, text)) {}

Book::~Book() = default;

std::optional<int> Book::share(const PackedBoard& board) const {
  return contents_->share(rows_of(board));
}

std::optional<Pit> Book::pit(const PackedBoard& board) const {
  const std::string_view letters = contents_->in_strategy(rows_of(board));
  return letters.empty() ? std::nullopt : std::optional(Pit{letters.front() - '0'});
}

int Book::least_stones() const {
  return contents_->least_stones;
}

bool has_book(const RuleSet& rules) {
  return Book::of(rules) != nullptr;
}

}  // namespace mangala

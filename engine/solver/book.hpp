#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/packed.hpp"

namespace mangala {

struct BookText;

/// A shipped book values every move of a game up to this one.
inline constexpr int book_opening_moves = 5;

/// Exact answers that were worked out beforehand, as docs/solver.md tells. It unpacks as much of
/// its text as it is asked about, and any thread may ask.
class Book {
 public:
  /// The one that is compiled in for these rules, or null.
  static const Book* of(const RuleSet& rules);

  /// The text's letters must outlive it.
  Book(const RuleSet& rules, const BookText& text);
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;
  ~Book();

  /// How many of the stones on the board its mover gets if both play their best.
  [[nodiscard]] std::optional<int> share(const PackedBoard& board) const;
  /// The strategy's move, which is a best one.
  [[nodiscard]] std::optional<Pit> pit(const PackedBoard& board) const;
  /// A player who follows the strategy from the start has a move on every board with this many
  /// stones or more.
  [[nodiscard]] int least_stones() const;

 private:
  struct Contents;

  std::unique_ptr<Contents> contents_;
};

bool has_book(const RuleSet& rules);

struct ShippedBook {
  std::string_view preset;
  std::string_view text;
};

/// The files of assets/book. A web page has less of each strategy.
std::vector<ShippedBook> shipped_books();

}  // namespace mangala

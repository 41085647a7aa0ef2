#include "rules/notation.hpp"

#include <algorithm>
#include <charconv>

#include "base/pasted.hpp"
#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

constexpr std::size_t longest_quotation = 20;

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Reads a position's line from left to right, and says where it stopped making sense.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  bool accept(std::string_view word) {
    skip_blanks();
    if (ascii_lower(text_.substr(at_, word.size())) != word) {
      return false;
    }
    at_ += word.size();
    return true;
  }

  int count(const char* expected) {
    skip_blanks();
    std::size_t end = at_;
    while (end < text_.size() && is_digit(text_[end])) {
      ++end;
    }
    const std::optional<int> value = parse_count(text_.substr(at_, end - at_));
    require(value.has_value(), expected);
    at_ = end;
    return *value;
  }

  bool at_end() {
    skip_blanks();
    return at_ == text_.size();
  }

  void require(bool found, const char* expected) const {
    if (found) {
      return;
    }
    const std::string_view rest = text_.substr(at_);
    throw Error(msg(rest.empty() ? "notation.ends-early" : "notation.unexpected")
                    .with("expected", msg(expected))
                    .with("column", static_cast<int>(count_characters(text_.substr(0, at_))) + 1)
                    .with("found", shortened(rest, longest_quotation)));
  }

 private:
  void skip_blanks() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

  std::string_view text_;
  std::size_t at_ = 0;
};

/// A castle is read as no number.
using Row = std::vector<std::optional<int>>;

Row read_row(Scanner& scanner) {
  Row row;
  do {
    if (scanner.accept("k")) {
      row.emplace_back();
    } else {
      row.emplace_back(scanner.count("notation.expect-pit"));
    }
  } while (scanner.accept(","));
  return row;
}

void fill_row(Position& position, Side side, const Row& row) {
  for (const Pit pit : row_pits(position.pits())) {
    const std::optional<int> stones = row[static_cast<std::size_t>(pit.number - 1)];
    position.set_stones({side, pit}, stones.value_or(0));
    position.set_castle({side, pit}, !stones);
  }
}

std::optional<Side> read_side(Scanner& scanner) {
  if (scanner.accept("s")) {
    return Side::South;
  }
  if (scanner.accept("n")) {
    return Side::North;
  }
  scanner.require(scanner.accept("-"), "notation.expect-side");
  return std::nullopt;
}

std::string side_letter(Side side) {
  return side == Side::South ? "S" : "N";
}

std::string row_text(const Position& position, Side side) {
  std::string text;
  for (const Pit pit : row_pits(position.pits())) {
    text += text.empty() ? "" : ",";
    text += position.is_castle({side, pit}) ? "K" : std::to_string(position.stones({side, pit}));
  }
  return text;
}

}  // namespace

std::optional<int> parse_count(std::string_view text) {
  if (text.empty() || !is_digit(text.front())) {
    return std::nullopt;
  }
  int value = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) {
    return std::nullopt;
  }
  return value;
}

Position parse_unchecked_position(std::string_view text, const RuleSet& rules) {
  const std::string plain = as_notation(text);
  Scanner scanner(plain);
  if (scanner.accept("start")) {
    scanner.require(scanner.at_end(), "notation.expect-end");
    return start_position(rules);
  }
  const Row south = read_row(scanner);
  scanner.require(scanner.accept("/"), "notation.expect-slash");
  const Row north = read_row(scanner);
  if (south.size() != north.size()) {
    throw Error(msg("notation.uneven-rows")
                    .with("south", static_cast<int>(south.size()))
                    .with("north", static_cast<int>(north.size())));
  }
  Position position(static_cast<int>(south.size()));
  fill_row(position, Side::South, south);
  fill_row(position, Side::North, north);
  position.set_stones(Hole::store(Side::South), scanner.count("notation.expect-stores"));
  scanner.require(scanner.accept("-"), "notation.expect-stores");
  position.set_stones(Hole::store(Side::North), scanner.count("notation.expect-stores"));
  position.set_to_move(read_side(scanner));
  scanner.require(scanner.at_end(), "notation.expect-end");
  return position;
}

Position parse_position(std::string_view text, const RuleSet& rules) {
  const Position position = parse_unchecked_position(text, rules);
  validate(position, rules);
  return position;
}

std::string to_string(const Position& position) {
  const std::optional<Side> mover = position.to_move();
  return row_text(position, Side::South) + "/" + row_text(position, Side::North) + " " +
         std::to_string(position.store(Side::South)) + "-" +
         std::to_string(position.store(Side::North)) + " " + (mover ? side_letter(*mover) : "-");
}

std::string to_string(const std::vector<Pit>& moves) {
  std::string text;
  for (const Pit pit : moves) {
    text += text.empty() ? "" : " ";
    text += std::to_string(pit.number);
  }
  return text;
}

std::optional<Hole> parse_hole(std::string_view text) {
  const std::string wanted = as_keyword(text);
  for (const Hole hole : all_holes(max_pits)) {
    if (ascii_lower(to_string(hole)) == wanted) {
      return hole;
    }
  }
  return std::nullopt;
}

std::string to_string(Hole hole) {
  return side_letter(hole.side()) +
         (hole.is_store() ? "-store" : std::to_string(hole.pit().number));
}

std::string to_string(Rule rule) {
  return rule_names.of(rule);
}

}  // namespace mangala

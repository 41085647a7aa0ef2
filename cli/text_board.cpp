#include "cli/text_board.hpp"

#include <algorithm>
#include <vector>

#include "rules/position.hpp"

namespace mangala::cli {
namespace {

constexpr std::size_t cell_width = 5;

std::string cell(const std::string& text) {
  return std::string(cell_width - std::min(text.size(), cell_width), ' ') + text;
}

std::string numbers_line(const std::vector<Pit>& pits) {
  std::string line = cell("");
  for (const Pit pit : pits) {
    line += cell(std::to_string(pit.number) + ".");
  }
  return line;
}

std::string stones_line(const Position& position, Side side, const std::vector<Pit>& pits) {
  std::string line = cell("");
  for (const Pit pit : pits) {
    const Hole hole(side, pit);
    line +=
        cell("(" + (position.is_castle(hole) ? "K" : std::to_string(position.stones(hole))) + ")");
  }
  return line;
}

std::string store_cell(const Position& position, Side side) {
  return cell("[" + std::to_string(position.store(side)) + "]");
}

}  // namespace

Message text_board(const Position& position, Side bottom, const Message& bottom_name,
                   const Message& top_name) {
  const std::span<const Pit> row = row_pits(position.pits());
  const std::vector<Pit> rightwards(row.begin(), row.end());
  const std::vector<Pit> leftwards(row.rbegin(), row.rend());
  const Side top = opponent(bottom);
  const std::string gap(cell_width * row.size(), ' ');
  const auto named = [](const std::string& line, const Message& name) {
    return Message::joined({Message::literal(line + cell("")), name}, "  ");
  };
  return Message::joined(
      {Message::literal(numbers_line(leftwards)),
       named(stones_line(position, top, leftwards), top_name),
       Message::literal(store_cell(position, top) + gap + store_cell(position, bottom)),
       named(stones_line(position, bottom, rightwards), bottom_name),
       Message::literal(numbers_line(rightwards))},
      "\n");
}

}  // namespace mangala::cli

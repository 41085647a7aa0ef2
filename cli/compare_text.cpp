#include <algorithm>

#include "base/mapped.hpp"
#include "base/unicode.hpp"
#include "cli/compare_output.hpp"
#include "cli/text_board.hpp"
#include "mangala/notation.hpp"
#include "variants/examples.hpp"

namespace mangala::cli {
namespace {

void print_position(const Request& request, const Position& position) {
  request.print(text_board(position, Side::South, msg("person.you"), msg("person.opponent")));
  request.print(Message::literal(to_string(position)));
}

void print_boards(const Request& request, const std::vector<ComparedBoard>& boards) {
  for (const ComparedBoard& board : boards) {
    request.print(msg("variants.cli.heading").with("title", board.name));
    request.print_if_any(board_explanation(board, "\n"));
    print_position(request, board.position);
    if (!board.differing.empty()) {
      const std::vector<Message> holes =
          mapped(board.differing, [](Hole hole) { return Message::literal(to_string(hole)); });
      request.print(msg("variants.cli.differing").with("holes", Message::joined(holes)));
    }
    request.print(Message());
  }
}

void print_columns(const Request& request, const std::vector<std::vector<std::string>>& lines) {
  std::vector<std::size_t> widths(lines.front().size());
  for (const std::vector<std::string>& cells : lines) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      widths[column] = std::max(widths[column], count_characters(cells[column]));
    }
  }
  for (const std::vector<std::string>& cells : lines) {
    std::string line;
    for (std::size_t column = 0; column + 1 < cells.size(); ++column) {
      line +=
          cells[column] + std::string(widths[column] + 2 - count_characters(cells[column]), ' ');
    }
    request.print(Message::literal(line + cells.back()));
  }
}

void print_table(const Request& request, const std::vector<NamedRules>& variants) {
  std::vector<std::vector<std::string>> lines(1, std::vector<std::string>(1));
  for (const NamedRules& variant : variants) {
    lines.front().push_back(request.say(variant.name));
  }
  std::vector<Message> remarks{msg("variants.cli.legend")};
  for (const RuleRow& row : rule_table(variants)) {
    if (!row.matters) {
      continue;
    }
    lines.emplace_back(1, (row.differs ? "* " : "  ") + request.say(switch_title(row.which)));
    for (const Message& cell : row.cells) {
      lines.back().push_back(request.say(cell));
    }
    if (!row.remark.empty()) {
      remarks.push_back(Message::joined({switch_title(row.which), row.remark}, ": "));
    }
  }
  print_columns(request, lines);
  request.print(Message());
  request.print(Message::joined(std::move(remarks), "\n"));
}

Message describe_pits(const std::vector<Pit>& pits) {
  const auto number = [](Pit pit) {
    return Message::literal(std::to_string(pit.number));
  };
  return pits.size() == 1
             ? msg("plays.you").with("pit", pits.front().number)
             : msg("sheet.compare.pits").with("pits", Message::joined(mapped(pits, number)));
}

void print_difference(const Request& request, const Difference& difference) {
  request.print(Message());
  request.print(msg("variants.cli.heading").with("title", difference.title()));
  request.print(difference.note);
  if (!difference.example) {
    return;
  }
  const Example& example = *difference.example;
  const std::vector pair{example.one, example.other};
  if (example.trial.start) {
    print_position(request, *example.trial.start);
    request.print_if_any(best_moves_note(pair, example.trial));
    if (example.trial.moves.empty()) {
      return;
    }
    request.print(describe_pits(example.trial.moves));
  }
  for (const ComparedBoard& board : compare_boards(pair, example.trial, Side::South)) {
    request.print(
        Message::joined({board.name, Message::joined({board.story(), board.reason})}, ": "));
    request.print(Message::literal("  " + to_string(board.position)));
  }
}

}  // namespace

void print_comparison(const Request& request, const ComparedRules& compared) {
  const Trial& trial = compared.trial;
  if (trial.start || !trial.moves.empty()) {
    print_boards(request, compared.boards);
    request.print_if_any(best_moves_note(compared.variants, trial));
  }
  if (trial.moves.empty()) {
    print_table(request, compared.variants);
    for (const std::optional<Switch> which : tour_of(compared.variants)) {
      print_difference(request, find_difference(compared.variants, which));
    }
  }
}

}  // namespace mangala::cli

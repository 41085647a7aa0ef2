#include <algorithm>

#include "cli/text_board.hpp"
#include "cli/verbs.hpp"
#include "explain/best_moves.hpp"
#include "mangala/notation.hpp"
#include "rules/notation.hpp"
#include "text/unicode.hpp"
#include "tutor/rule_choices.hpp"
#include "tutor/side_by_side.hpp"

namespace mangala::cli {
namespace {

Error in_option(const std::string& option, const Message& reason) {
  return Error(msg("cli.in-option").with("option", "--" + option).with("reason", reason));
}

/// Splits at the commas that are outside inline JSON.
std::vector<std::string> split_variants(const std::string& list) {
  std::vector<std::string> items(1);
  int depth = 0;
  bool quoted = false;
  bool escaped = false;
  for (const char letter : list) {
    if (letter == ',' && depth == 0) {
      items.emplace_back();
      continue;
    }
    items.back() += letter;
    if (quoted) {
      quoted = escaped || letter != '"';
      escaped = !escaped && letter == '\\';
    } else if (letter == '{') {
      ++depth;
    } else if (depth > 0) {
      quoted = letter == '"';
      depth -= letter == '}' ? 1 : 0;
    }
  }
  for (std::string& item : items) {
    item = std::string(trimmed(item));
  }
  return items;
}

std::vector<NamedRules> read_variants(const std::vector<std::string>& items) {
  if (items.size() < fewest_variants || items.size() > most_variants) {
    throw in_option("variants", msg("variants.cli.count")
                                    .with("count", static_cast<int>(items.size()))
                                    .with("least", static_cast<int>(fewest_variants))
                                    .with("most", static_cast<int>(most_variants)));
  }
  std::vector<NamedRules> variants;
  for (const std::string& item : items) {
    try {
      variants.push_back(named_rules(read_rules_argument(item)));
    } catch (const Error& error) {
      throw in_option("variants", msg("variants.cli.in-variant")
                                      .with("index", static_cast<int>(variants.size()) + 1)
                                      .with("reason", message_of(error)));
    }
  }
  return variants;
}

Trial read_trial(const Request& request, const RuleSet& rules) {
  Trial trial{.moves = request.moves()};
  const std::string text = request.option("position").value_or("start");
  if (ascii_lower(trimmed(text)) != "start") {
    try {
      trial.start = parse_unchecked_position(text, rules);
    } catch (const Error& error) {
      throw in_option("position", message_of(error));
    }
  }
  return trial;
}

/// Boards may part, so a position or a move is refused only if no board can take it.
void require_one_board_follows(const std::vector<ComparedBoard>& boards) {
  const auto in_play = std::find_if(boards.begin(), boards.end(),
                                    [](const auto& board) { return board.impossible.empty(); });
  if (in_play == boards.end()) {
    throw in_option("position", boards.front().impossible);
  }
  for (std::size_t index = 0; index < in_play->reactions.size(); ++index) {
    if (std::none_of(in_play, boards.end(), [index](const ComparedBoard& board) {
          return board.impossible.empty() && board.reactions[index].move;
        })) {
      throw in_option("moves", msg("move.numbered")
                                   .with("index", static_cast<int>(index) + 1)
                                   .with("reason", in_play->reactions[index].story));
    }
  }
}

Message explanation(const ComparedBoard& board, const char* separator) {
  std::vector<Message> parts{board.impossible};
  for (const Reaction& reaction : board.reactions) {
    parts.push_back(reaction.story);
  }
  parts.push_back(board.reason);
  return Message::joined(std::move(parts), separator);
}

Message best_moves_note(const std::vector<NamedRules>& variants, const Trial& trial) {
  const std::optional<CommonGround> ground = common_ground(variants, {trial.start});
  return ground ? describe_best_moves(variants, ground->position, {best_move_nodes}) : Message();
}

template <typename Item, typename Word>
std::vector<std::string> words_of(const std::vector<Item>& items, Word word) {
  std::vector<std::string> words(items.size());
  std::transform(items.begin(), items.end(), words.begin(), word);
  return words;
}

JsonObject board_json(const Request& request, JsonObject object, const ComparedBoard& board) {
  const bool legal = board.impossible.empty() &&
                     std::all_of(board.reactions.begin(), board.reactions.end(),
                                 [](const Reaction& each) { return each.move.has_value(); });
  return object.string("name", board.name.in(request.language))
      .string("position", to_string(board.position))
      .string("explanation", explanation(board, " ").in(request.language))
      .strings("switches",
               words_of(board.causes, [](Switch each) { return switch_names.of(each); }))
      .strings("differing", words_of(board.differing, [](Hole hole) { return to_string(hole); }))
      .flag("legal", legal);
}

JsonObject difference_json(const Request& request, const Difference& difference) {
  JsonObject object;
  object.string("switch", difference.which ? switch_names.of(*difference.which) : "best-move")
      .flag("found", difference.example.has_value())
      .string("note", difference.note.in(request.language));
  if (!difference.example) {
    return object;
  }
  const Example& example = *difference.example;
  const std::vector pair{example.one, example.other};
  std::vector<JsonObject> boards;
  for (const ComparedBoard& board : compare_boards(pair, example.trial, Side::South)) {
    boards.push_back(board_json(request, {}, board));
  }
  return object.flag("stand_in", example.stand_in)
      .string("position", example.trial.start ? to_string(*example.trial.start) : "start")
      .pits("moves", example.trial.moves)
      .string("best_move", best_moves_note(pair, example.trial).in(request.language))
      .objects("variants", boards);
}

void add_overview(const Request& request, const std::vector<NamedRules>& variants,
                  JsonObject& object) {
  const auto said = [&](const Message& message) {
    return message.in(request.language);
  };
  std::vector<JsonObject> rows;
  for (const RuleRow& row : rule_table(variants)) {
    rows.push_back(JsonObject()
                       .string("switch", switch_names.of(row.which))
                       .string("title", said(switch_title(row.which)))
                       .flag("differs", row.differs)
                       .strings("values", words_of(row.cells, said))
                       .string("remark", said(row.remark)));
  }
  std::vector<JsonObject> examples;
  for (const Difference& difference : find_differences(variants)) {
    examples.push_back(difference_json(request, difference));
  }
  object.objects("table", rows).objects("examples", examples);
}

void print_if_any(const Request& request, const Message& message) {
  if (!message.empty()) {
    request.print(message);
  }
}

void print_position(const Request& request, const Position& position) {
  request.print(Message::literal(text_board(position, Side::South, request.say(msg("person.you")),
                                            request.say(msg("person.opponent")))));
  request.print(Message::literal(to_string(position)));
}

void print_boards(const Request& request, const std::vector<ComparedBoard>& boards) {
  for (const ComparedBoard& board : boards) {
    request.print(msg("variants.cli.heading").with("title", board.name));
    print_if_any(request, explanation(board, "\n"));
    print_position(request, board.position);
    if (!board.differing.empty()) {
      std::vector<Message> holes;
      holes.reserve(board.differing.size());
      for (const Hole hole : board.differing) {
        holes.push_back(Message::literal(to_string(hole)));
      }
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
    print_if_any(request, best_moves_note(pair, example.trial));
    if (example.trial.moves.empty()) {
      return;
    }
    request.print(msg("plays.you").with("pit", example.trial.moves.front().number));
  }
  for (const ComparedBoard& board : compare_boards(pair, example.trial, Side::South)) {
    request.print(Message::joined({board.name, explanation(board, " ")}, ": "));
    request.print(Message::literal("  " + to_string(board.position)));
  }
}

Exit run_compare(const Request& request) {
  const std::vector<std::string> items =
      split_variants(request.option("variants").value_or("mangala,kalah,kale"));
  const std::vector<NamedRules> variants = read_variants(items);
  const Trial trial = read_trial(request, variants.front().rules);
  const std::vector<ComparedBoard> boards = compare_boards(variants, trial, Side::South);
  require_one_board_follows(boards);
  const Message best_moves = best_moves_note(variants, trial);

  if (request.json) {
    std::vector<JsonObject> objects;
    for (std::size_t index = 0; index < boards.size(); ++index) {
      objects.push_back(
          board_json(request, JsonObject().string("rules", items[index]), boards[index]));
    }
    JsonObject answer;
    answer.objects("variants", objects).string("best_move", best_moves.in(request.language));
    if (trial.moves.empty()) {
      add_overview(request, variants, answer);
    }
    request.print(answer);
    return Exit::Fine;
  }
  if (trial.start || !trial.moves.empty()) {
    print_boards(request, boards);
    print_if_any(request, best_moves);
  }
  if (trial.moves.empty()) {
    print_table(request, variants);
    for (const Difference& difference : find_differences(variants)) {
      print_difference(request, difference);
    }
  }
  return Exit::Fine;
}

}  // namespace

Verb compare_verb() {
  return {.name = "compare", .run = run_compare, .options = {"variants", "position", "moves"}};
}

}  // namespace mangala::cli

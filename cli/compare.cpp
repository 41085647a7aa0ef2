#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "cli/compare_output.hpp"
#include "cli/verbs.hpp"
#include "rules/notation.hpp"
#include "variants/best_moves.hpp"
#include "variants/rule_choices.hpp"
#include "variants/side_by_side.hpp"

namespace mangala::cli {
namespace {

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

std::vector<NamedRules> read_variants(const Request& request,
                                      const std::vector<std::string>& items) {
  if (items.size() < fewest_variants || items.size() > most_variants) {
    throw option_error("variants", msg("variants.cli.count")
                                       .with("count", static_cast<int>(items.size()))
                                       .with("least", static_cast<int>(fewest_variants))
                                       .with("most", static_cast<int>(most_variants)));
  }
  std::vector<NamedRules> variants;
  for (const std::string& item : items) {
    try {
      variants.push_back(named_rules(read_rules_argument(request, item)));
    } catch (const Error& error) {
      throw option_error("variants", msg("variants.cli.in-variant")
                                         .with("index", static_cast<int>(variants.size()) + 1)
                                         .with("reason", message_of(error)));
    }
  }
  return variants;
}

Trial read_trial(const Request& request, const RuleSet& rules) {
  Trial trial;
  const std::string text = request.option("position").value_or("start");
  if (ascii_lower(trimmed(text)) != "start") {
    trial.start = reading_option("position", [&] { return parse_unchecked_position(text, rules); });
  }
  trial.moves = request.moves(rules, trial.start.value_or(start_position(rules)));
  return trial;
}

/// Boards may part, so a position or a move is refused only if no board can take it.
void require_one_board_follows(const std::vector<ComparedBoard>& boards) {
  const auto in_play = std::find_if(boards.begin(), boards.end(),
                                    [](const auto& board) { return board.impossible.empty(); });
  if (in_play == boards.end()) {
    throw option_error("position", boards.front().impossible);
  }
  for (std::size_t index = 0; index < in_play->reactions.size(); ++index) {
    if (std::none_of(in_play, boards.end(), [index](const ComparedBoard& board) {
          return board.impossible.empty() && board.reactions[index].move;
        })) {
      throw option_error("moves", msg("move.numbered")
                                      .with("index", static_cast<int>(index) + 1)
                                      .with("reason", in_play->reactions[index].story));
    }
  }
}

Exit run_compare(const Request& request) {
  const std::vector<std::string> items =
      split_variants(request.option("variants").value_or("mangala,kalah,kale"));
  const std::vector<NamedRules> variants = read_variants(request, items);
  const Trial trial = read_trial(request, variants.front().rules);
  const std::vector<ComparedBoard> boards = compare_boards(variants, trial, Side::South);
  require_one_board_follows(boards);
  const ComparedRules compared{items, variants, trial, boards};
  if (request.json) {
    request.print_json(comparison_as_json(compared, request.language));
  } else {
    print_comparison(request, compared);
  }
  return Exit::Fine;
}

}  // namespace

Message board_explanation(const ComparedBoard& board, const char* separator) {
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

Verb compare_verb() {
  return {.name = "compare", .run = run_compare, .options = {"variants", "position", "moves"}};
}

}  // namespace mangala::cli

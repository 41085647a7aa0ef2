#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "cli/compare_output.hpp"
#include "mangala/notation.hpp"
#include "variants/examples.hpp"

namespace mangala::cli {
namespace {

Json board_as_json(const ComparedBoard& board, Language language) {
  const bool legal = board.impossible.empty() &&
                     std::all_of(board.reactions.begin(), board.reactions.end(),
                                 [](const Reaction& each) { return each.move.has_value(); });
  return {{"name", board.name.in(language)},
          {"position", to_string(board.position)},
          {"explanation", board_explanation(board, " ").in(language)},
          {"switches", mapped(board.causes, [](Switch each) { return switch_names.of(each); })},
          {"differing", mapped(board.differing, [](Hole hole) { return to_string(hole); })},
          {"legal", legal}};
}

Json difference_as_json(const Difference& difference, Language language) {
  Json object = {{"switch", difference.which ? switch_names.of(*difference.which) : "best-move"},
                 {"found", difference.example.has_value()},
                 {"note", difference.note.in(language)}};
  if (!difference.example) {
    return object;
  }
  const Example& example = *difference.example;
  const std::vector pair{example.one, example.other};
  std::vector<Json> boards;
  for (const ComparedBoard& board : compare_boards(pair, example.trial, Side::South)) {
    boards.push_back(board_as_json(board, language));
  }
  object.update({{"stand_in", example.stand_in},
                 {"position", example.trial.start ? to_string(*example.trial.start) : "start"},
                 {"moves", pit_numbers(example.trial.moves)},
                 {"best_move", best_moves_note(pair, example.trial).in(language)},
                 {"variants", boards}});
  return object;
}

void add_overview(Json& object, const std::vector<NamedRules>& variants, Language language) {
  const auto said = [&](const Message& message) {
    return message.in(language);
  };
  std::vector<Json> rows;
  for (const RuleRow& row : rule_table(variants)) {
    rows.push_back({{"switch", switch_names.of(row.which)},
                    {"title", said(switch_title(row.which))},
                    {"differs", row.differs},
                    {"matters", row.matters},
                    {"values", mapped(row.cells, said)},
                    {"remark", said(row.remark)}});
  }
  std::vector<Json> examples;
  for (const std::optional<Switch> which : tour_of(variants)) {
    examples.push_back(difference_as_json(find_difference(variants, which), language));
  }
  object["table"] = rows;
  object["examples"] = examples;
}

}  // namespace

Json comparison_as_json(const ComparedRules& compared, Language language) {
  std::vector<Json> boards;
  for (std::size_t index = 0; index < compared.boards.size(); ++index) {
    boards.push_back({{"rules", compared.arguments[index]}});
    boards.back().update(board_as_json(compared.boards[index], language));
  }
  Json answer = {{"variants", boards},
                 {"best_move", best_moves_note(compared.variants, compared.trial).in(language)}};
  if (compared.trial.moves.empty()) {
    add_overview(answer, compared.variants, language);
  }
  return answer;
}

}  // namespace mangala::cli

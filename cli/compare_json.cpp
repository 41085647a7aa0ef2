#include <algorithm>

#include "base/mapped.hpp"
#include "cli/compare_output.hpp"
#include "mangala/notation.hpp"
#include "variants/examples.hpp"

namespace mangala::cli {
namespace {

JsonObject with_board(JsonObject object, const ComparedBoard& board, Language language) {
  const bool legal = board.impossible.empty() &&
                     std::all_of(board.reactions.begin(), board.reactions.end(),
                                 [](const Reaction& each) { return each.move.has_value(); });
  return object.string("name", board.name.in(language))
      .string("position", to_string(board.position))
      .string("explanation", board_explanation(board, " ").in(language))
      .strings("switches", mapped(board.causes, [](Switch each) { return switch_names.of(each); }))
      .strings("differing", mapped(board.differing, [](Hole hole) { return to_string(hole); }))
      .flag("legal", legal);
}

JsonObject difference_as_json(const Difference& difference, Language language) {
  JsonObject object;
  object.string("switch", difference.which ? switch_names.of(*difference.which) : "best-move")
      .flag("found", difference.example.has_value())
      .string("note", difference.note.in(language));
  if (!difference.example) {
    return object;
  }
  const Example& example = *difference.example;
  const std::vector pair{example.one, example.other};
  std::vector<JsonObject> boards;
  for (const ComparedBoard& board : compare_boards(pair, example.trial, Side::South)) {
    boards.push_back(with_board({}, board, language));
  }
  return object.flag("stand_in", example.stand_in)
      .string("position", example.trial.start ? to_string(*example.trial.start) : "start")
      .pits("moves", example.trial.moves)
      .string("best_move", best_moves_note(pair, example.trial).in(language))
      .objects("variants", boards);
}

void add_overview(JsonObject& object, const std::vector<NamedRules>& variants, Language language) {
  const auto said = [&](const Message& message) {
    return message.in(language);
  };
  std::vector<JsonObject> rows;
  for (const RuleRow& row : rule_table(variants)) {
    rows.push_back(JsonObject()
                       .string("switch", switch_names.of(row.which))
                       .string("title", said(switch_title(row.which)))
                       .flag("differs", row.differs)
                       .strings("values", mapped(row.cells, said))
                       .string("remark", said(row.remark)));
  }
  std::vector<JsonObject> examples;
  for (const Difference& difference : find_differences(variants)) {
    examples.push_back(difference_as_json(difference, language));
  }
  object.objects("table", rows).objects("examples", examples);
}

}  // namespace

JsonObject comparison_as_json(const ComparedRules& compared, Language language) {
  std::vector<JsonObject> boards;
  for (std::size_t index = 0; index < compared.boards.size(); ++index) {
    boards.push_back(with_board(JsonObject().string("rules", compared.arguments[index]),
                                compared.boards[index], language));
  }
  JsonObject answer;
  answer.objects("variants", boards)
      .string("best_move", best_moves_note(compared.variants, compared.trial).in(language));
  if (compared.trial.moves.empty()) {
    add_overview(answer, compared.variants, language);
  }
  return answer;
}

}  // namespace mangala::cli

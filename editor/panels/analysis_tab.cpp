#include <imgui.h>

#include "editor/core/commands.hpp"
#include "editor/core/line_step.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/hosted_analysis.hpp"
#include "editor/panels/panels.hpp"
#include "rules/position.hpp"
#include "screens/study.hpp"

namespace mangala::editor {

/// A step's game, in a form that is cheap to make in every frame.
struct StepGame {
  RuleSet rules;
  Position start = start_position({});
  std::vector<Pit> pits;

  bool operator==(const StepGame&) const = default;
};

struct AnalysisTab {
  explicit AnalysisTab(const Context& context)
      : pack_id(context.document().pack().id), board(context, context.document().snapshot()) {}

  std::string pack_id;
  HostedAnalysis board;
  /// The step's game, as it was when the board was opened on it.
  std::optional<StepGame> opened_on;
  /// The selection has moved to a step that was made here, and the board is to stay as it is.
  bool has_made_step = false;
  Job<std::optional<Step>> proving;
  Pit first_pit;
};

namespace {

/// Empty while the engine is still working out the step's moves.
std::optional<StepGame> game_of_selection(const Context& context) {
  const StepBoard& board = context.board;
  if (!board.playable || !board.start) {
    return StepGame();
  }
  if (context.plan() == nullptr) {
    return std::nullopt;
  }
  StepGame game{board.rules, *board.start};
  const Position* reached = &game.start;
  for (const Move& move : context.plan()->moves) {
    // A comparison's moves are under other rules.
    if (move.before != *reached) {
      break;
    }
    game.pits.push_back(move.pit);
    reached = &move.after;
  }
  return game;
}

void follow_selection(Context& context, AnalysisTab& tab) {
  const std::optional<StepGame> game = game_of_selection(context);
  if (!game || std::exchange(tab.opened_on, game) == game) {
    return;
  }
  if (!std::exchange(tab.has_made_step, false)) {
    tab.proving.cancel();
    GameRecord record(game->rules, game->start);
    for (const Pit pit : game->pits) {
      if (!is_legal(record.rules(), record.position(), pit)) {
        break;
      }
      record.play(pit);
    }
    tab.board.open(record, context.learner());
  }
}

void add_made_step(Context& context, AnalysisTab& tab, Step step, const Message& label) {
  if (step.rules &&
      step.rules->rule_set() == rules_after_selection(context.document()).rule_set()) {
    step.rules.reset();
  }
  if (context.workspace.notice().key() == phrase("line.no-goal").key()) {
    context.workspace.set_notice({});
  }
  tab.has_made_step = true;
  tab.opened_on.reset();
  context.arrange([step, label](Document& document, const Analysis& analysis) {
    paste(document, analysis, std::vector{step}, label);
  });
}

Message describe_extent(const MoveTree& tree, MoveTree::Node node) {
  const LineExtent line(tree, node);
  const auto number = [&tree](std::size_t index) {
    return move_number(tree.rules(), tree.start(), index);
  };
  const int first = number(line.moves_before);
  const int last = number(line.moves_before + line.moves - 1);
  return phrase(first == last ? "line.move" : "line.moves").with("first", first).with("last", last);
}

void draw_line_buttons(Context& context, AnalysisTab& tab) {
  Ui& ui = context.ui;
  const view::Study* const study = tab.board.study();
  const bool has_line = study != nullptr && study->tree().move_count() > 0;
  if (ui.button("line.demo", {.enabled = has_line && !tab.proving.pending()})) {
    add_made_step(context, tab, demo_of(line_at(study->tree(), study->node())),
                  phrase("line.demo"));
  }
  ui.beside();
  if (tab.proving.pending()) {
    if (ui.button("line.stop")) {
      tab.proving.cancel();
    }
  } else if (ui.button("line.task", {.enabled = has_line})) {
    const BoardLine line = line_at(study->tree(), study->node());
    tab.first_pit = line.game.moves().front().pit;
    tab.proving = {context.workspace.step_jobs(), [line](const std::atomic<bool>& cancel) {
                     return task_of(line, {.cancel = &cancel});
                   }};
  }
  ui.beside();
  ui.label("line.state",
           tab.proving.pending() ? phrase("line.proving")
           : has_line            ? describe_extent(study->tree(), study->node())
                                 : phrase("line.none"),
           ui.fonts.body, palette::soft, 0);
}

}  // namespace

void draw_analysis_tab(Context& context) {
  std::shared_ptr<AnalysisTab>& tab = context.view.analysis;
  if (!tab || tab->pack_id != context.document().pack().id) {
    tab = std::make_shared<AnalysisTab>(context);
  }
  tab->board.set_language(context.ui.language);
  follow_selection(context, *tab);
  draw_line_buttons(context, *tab);
  if (const std::optional<std::optional<Step>> task = tab->proving.take(); task && *task) {
    add_made_step(context, *tab, **task, phrase("line.task"));
  } else if (task) {
    context.workspace.set_notice(phrase("line.no-goal").with("pit", tab->first_pit.number));
  }
  if (tab->board.closed()) {
    return;
  }
  host_screen(context, tab->board);
  if (tab->board.closed()) {
    tab->opened_on.reset();
    context.view.tab = Tab::SetUp;
  }
}

}  // namespace mangala::editor

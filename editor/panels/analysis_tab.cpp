#include <imgui.h>

#include "editor/core/commands.hpp"
#include "editor/core/line_step.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/panels.hpp"
#include "match/game_text.hpp"
#include "screens/preview.hpp"
#include "screens/study.hpp"

namespace mangala::editor {

struct AnalysisTab {
  explicit AnalysisTab(const Context& context)
      : pack_id(context.document().pack().id),
        board(context.workspace.step_jobs(), context.document().snapshot(), context.ui.language) {
    board.use({clipboard, copy_to_clipboard});
  }

  std::string pack_id;
  view::AnalysisPreview board;
  /// The step's game, as it was when the board was opened on it.
  std::string opened_on;
  /// The selection has moved to a step that was made here, and the board is to stay as it is.
  bool has_made_step = false;
  Job<std::optional<Step>> proving;
  Pit first_pit;
};

namespace {

/// Empty while the engine is still working out the step's moves.
std::optional<GameRecord> game_of_selection(const Context& context) {
  const StepBoard& board = context.board;
  if (!board.playable || !board.start) {
    return GameRecord({}, start_position({}));
  }
  if (context.plan() == nullptr) {
    return std::nullopt;
  }
  GameRecord game(board.rules, *board.start);
  for (const Move& move : context.plan()->moves) {
    // A comparison's moves are under other rules.
    if (move.before != game.position()) {
      break;
    }
    game.play(move.pit);
  }
  return game;
}

void follow_selection(Context& context, AnalysisTab& tab) {
  const std::optional<GameRecord> game = game_of_selection(context);
  if (!game || std::exchange(tab.opened_on, game_text(*game)) == game_text(*game)) {
    return;
  }
  if (!std::exchange(tab.has_made_step, false)) {
    tab.proving.cancel();
    tab.board.open(*game, context.learner());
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
  tab.opened_on.clear();
  context.arrange([step, label](Document& document, const Analysis& analysis) {
    paste(document, analysis, std::vector{step}, label);
  });
}

void draw_line_buttons(Context& context, AnalysisTab& tab) {
  Ui& ui = context.ui;
  const view::Study* const study = tab.board.study();
  const bool has_line = study != nullptr && study->tree().move_count() > 0;
  const BoardLine line =
      has_line ? line_at(study->tree(), study->node()) : BoardLine{GameRecord({}, Position())};
  if (ui.button("line.demo", {.enabled = has_line && !tab.proving.pending()})) {
    add_made_step(context, tab, demo_of(line), phrase("line.demo"));
  }
  ui.beside();
  if (tab.proving.pending()) {
    if (ui.button("line.stop")) {
      tab.proving.cancel();
    }
  } else if (ui.button("line.task", {.enabled = has_line})) {
    tab.first_pit = line.game.moves().front().pit;
    tab.proving = {context.workspace.step_jobs(), [line](const std::atomic<bool>& cancel) {
                     return task_of(line, {.cancel = &cancel});
                   }};
  }
  const auto before = static_cast<std::int64_t>(line.moves_before);
  const Message extent =
      phrase(line.game.moves().size() == 1 ? "line.move" : "line.moves")
          .with("first", before + 1)
          .with("last", before + static_cast<std::int64_t>(line.game.moves().size()));
  ui.beside();
  ui.label("line.state",
           tab.proving.pending() ? phrase("line.proving")
           : has_line            ? extent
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
    tab->opened_on.clear();
    context.view.tab = Tab::SetUp;
  }
}

}  // namespace mangala::editor

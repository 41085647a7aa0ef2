#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/core/composer.hpp"
#include "editor/core/library.hpp"
#include "editor/core/picture_import.hpp"
#include "editor/core/setup.hpp"
#include "editor/core/workspace.hpp"
#include "editor/ui/widgets.hpp"

namespace mangala::editor {

struct AnalysisTab;
struct Context;
class Exporter;
struct GradebookView;
struct LiveView;
struct PaperChoices;
struct TournamentView;
class Trial;
class VersionsPreview;

enum class Tab : std::uint8_t { SetUp, Script, Marks, Try, Compare, Analyse };

/// Whether the tab shows one of the player's screens, which needs the whole height.
constexpr bool hosts_player(Tab tab) {
  return tab == Tab::Try || tab == Tab::Compare || tab == Tab::Analyse;
}

/// What the middle and the right of the window show.
enum class Centre : std::uint8_t { Selection, Composer, Library };

enum class SetupTool : std::uint8_t { Stones, Castles, Moves };

/// What the panels remember about the selected step. It starts afresh with each selection.
struct StepView {
  SetupTool tool = SetupTool::Stones;
  MarkType mark_tool = MarkType::Ring;
  /// Set while the keyboard types on the board.
  std::optional<BoardCursor> cursor;
  /// The next character begins a whole diagram, in which South is to move unless T is typed.
  bool begins_diagram = false;
  /// The tab that F2 was pressed in, which comes back when the diagram is done.
  std::optional<Tab> tab_after_diagram;
  std::optional<Hole> drag_start;
  Message notation_error;
  /// How many of the recorded moves the board shows; all if empty.
  std::optional<std::size_t> moves_shown;
  /// A move that would replace recorded ones, until the author agrees.
  std::optional<Pit> replacing_move;
  /// The way through the solution tree, and the task that it was found in.
  std::vector<Pit> line;
  std::optional<Task> line_task;
  /// The tree has yet to scroll to the end of the line.
  bool line_moved = false;
  std::shared_ptr<Trial> trial;
  std::shared_ptr<VersionsPreview> versions;
};

struct BrowserView {
  std::filesystem::path folder;
  std::string name;
  std::vector<std::filesystem::path> folders;
  std::vector<std::filesystem::path> files;
};

struct Starter {
  std::filesystem::path file;
  Message title;
  Message description;
};

/// A dialog that brings its own state. It covers the export dialog, and Escape closes it.
struct OwnDialog {
  /// Returns whether it stays open.
  std::function<bool(Context&)> draw;
  float width = 540;
};

struct LibraryView {
  std::shared_ptr<StepLibrary> steps = std::make_shared<StepLibrary>();
  /// The card that the keyboard is on, or that was last clicked.
  std::optional<std::size_t> cursor;
  /// The step that is shown in full.
  LibraryEntry shown;
};

/// What the panels remember, none of which is part of the pack.
struct View {
  Tab tab = Tab::SetUp;
  StepView step;
  /// True for the one frame after the selection has moved.
  bool selection_moved = false;
  /// Where a range that is selected with Shift begins.
  std::optional<Place> range_start;
  std::set<std::string> open_lessons;
  std::size_t problems_shown = 50;
  bool shows_help = false;
  bool recovery_put_off = false;
  bool wants_step_menu = false;
  Centre centre = Centre::Selection;
  std::shared_ptr<Composer> composer = std::make_shared<Composer>();
  std::size_t puzzle_shown = 0;
  std::shared_ptr<PictureImport> picture = std::make_shared<PictureImport>();
  /// It outlasts the selection, so that one study can give several steps.
  std::shared_ptr<AnalysisTab> analysis;
  /// Set while the export dialog is open.
  std::shared_ptr<Exporter> exporter;
  /// Set once the worksheets' dialog has been closed.
  std::shared_ptr<PaperChoices> paper_choices;
  /// It outlasts the open pack, and a dialog may have work on its thread.
  std::shared_ptr<LiveView> live;
  /// The gradebook covers it.
  bool shows_live = false;
  std::optional<OwnDialog> dialog;
  bool shows_gradebook = false;
  /// It outlasts the open pack.
  std::shared_ptr<GradebookView> gradebook;
  /// The gradebook and a live class cover them.
  bool shows_tournaments = false;
  std::shared_ptr<TournamentView> tournaments;
  LibraryView library;
  std::optional<BrowserView> browser;
  std::vector<Starter> templates;
  std::vector<Starter> shipped;

  /// Stops the work of the composer or the library that was shown. Puzzles found so far are kept.
  void show(Centre wanted);
  [[nodiscard]] bool hides_pack() const {
    return shows_gradebook || shows_live || shows_tournaments;
  }
};

/// All that a panel works with in one frame. The pack stands still while panels draw: they ask
/// for changes, which are made when the frame is over.
struct Context {
  Ui& ui;
  Workspace& workspace;
  View& view;
  double now = 0;
  StepBoard board;
  /// Set by a panel that is in motion, and needs another frame soon.
  bool animating = false;
  std::vector<std::function<void()>> requests;

  /// These two need a pack to be open, and a step to be selected.
  [[nodiscard]] const Document& document() const { return *workspace.document(); }
  [[nodiscard]] const Step& step() const { return *document().step(); }

  /// The step's plan, unless an edit has changed what it would say about the board or the goal.
  [[nodiscard]] const StepPlan* plan() const;
  /// The side that the learner is shown as their own.
  [[nodiscard]] Side learner() const;
  /// The selected task, once the engine has looked at its goal.
  [[nodiscard]] std::optional<Task> task() const;

  void request(std::function<void(Workspace&)> action);
  void edit(std::function<void(Document&)> command);
  void arrange(std::function<void(Document&, const Analysis&)> command);
  void edit_step(Change change, Step step);
  void edit_board(Change change, const Position& position);
  void select(Selection selection);
};

}  // namespace mangala::editor

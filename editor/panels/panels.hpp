#pragma once

#include "editor/ui/context.hpp"
#include "lesson/steps/task.hpp"

// One function for each part of the window, each in the file of the same name.

namespace mangala::view {
class ScreenPreview;
}

namespace mangala::editor {

void draw_menu_bar(Context& context);
/// Takes its room from the top of the area, if there is news to show.
void draw_banner(Context& context, view::Rect& area);
Message describe_abandoned(const Abandoned& work);
[[nodiscard]] bool needs_dialog(const Context& context);
void draw_dialog(Context& context);
/// The editor's own file dialog, inside `draw_dialog`.
void draw_file_browser(Context& context);
/// Also inside `draw_dialog`.
void draw_export(Context& context);
bool was_tapped(const Ui& ui, Key key);

void find_starters(View& view);
void draw_welcome(Context& context, view::Rect area);

void draw_outline(Context& context, view::Rect area);
/// Stands where the board would, while the pack or a lesson is selected.
void draw_overview(Context& context, view::Rect area);
void draw_engine(Context& context, view::Rect area);
void draw_problems(Context& context, view::Rect area);
void draw_inspector(Context& context, view::Rect area);

/// Stands in for the board and, with its request at `side`, for the inspector.
void draw_composer(Context& context, view::Rect area, view::Rect side);

void open_library(Context& context);
/// Stands in for the board and, with its filters at `side`, for the inspector.
void draw_library(Context& context, view::Rect area, view::Rect side);
/// The kind of ImGui payload, which has no data, that stands for the library's picked steps.
inline constexpr const char* picked_steps = "picked-steps";
void add_picked_steps(Context& context, Place target);

/// The tab that a step opens on: where its moves or pits are chosen, if it has any.
Tab first_tab(const Step& step);
/// The board with its tabs, which the functions below fill.
void draw_stage(Context& context, view::Rect area);
void draw_setup(Context& context);
void draw_recorder(Context& context);
void draw_marks(Context& context);
/// One of the player's own screens: the lesson, or the comparison of rule sets.
void draw_trial(Context& context);
/// The player's analysis board, whose line can be made a step.
void draw_analysis_tab(Context& context);
/// Fills the rest of the current panel with one of the player's screens, and hands it the input.
void host_screen(Context& context, view::ScreenPreview& preview);
void draw_solution(Context& context, const Task& task);
/// The same solution as a tree, inside the engine's panel.
void draw_solution_tree(Context& context, const Task& task);

class Form;

/// How a type of step is edited.
struct StepEditing {
  /// Its own part of the inspector.
  void (*draw_form)(Form& form, Step& step) = [](Form&, Step&) {
  };
  /// The name of its second tab, if it has one.
  const char* script_tab = nullptr;
  /// Draws that tab's board. Returns the change, if it made one.
  std::optional<Change> (*record)(Context& context, StepBody& body) = nullptr;
};
StepEditing editing_of(const Step& step);

std::optional<Change> record_moves(Context& context, std::vector<Pit>& moves);
std::optional<Change> choose_move(Context& context, std::optional<Pit>& move);
void draw_goal_form(Form& form, TaskStep& task);
void draw_task_form(Form& form, TaskStep& task);
/// Whether the lesson is a test, and what kind.
void draw_test_form(Form& form, Lesson& lesson);
void draw_picture_form(Form& form, Step& step);
/// Starts to import the file for the selected step.
void add_picture(Workspace& workspace, View& view, const std::filesystem::path& file);
/// Call before a frame. Returns whether there is something new to show.
bool take_finished_picture(Workspace& workspace, View& view, Ui& ui);
void draw_points_form(Form& form, Step& step);
void draw_versions_form(Form& form, Step& step);

/// A card for each type of step, which adds one. Returns whether one was pressed.
bool draw_step_cards(Context& context, const std::string& prefix);

}  // namespace mangala::editor

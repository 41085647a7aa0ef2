#pragma once

#include <cstdint>

#include "editor/ui/context.hpp"

namespace mangala::editor {

/// What menus and shortcuts can do.
enum class Action : std::uint8_t {
  New,
  Open,
  Save,
  SaveAs,
  Close,
  Quit,
  Undo,
  Redo,
  Cut,
  Copy,
  Paste,
  Duplicate,
  Delete,
  SelectAll,
  MoveUp,
  MoveDown,
  AddStep,
  AddLesson,
  Library,
  TypeBoard,
  Compose,
  Try,
  OpenInPlayer,
  Gradebook,
  StartClass,
  GiveHomework,
  PrintSheets,
  Tournaments,
  LargerText,
  SmallerText,
  NormalText,
  Help,
};

void perform(Context& context, Action action);
void action_item(Context& context, Action action);
/// For the menu of a row of the outline.
void row_action_item(Context& context, Action action);
void handle_shortcuts(Context& context);

void add_step(Context& context, const StepType& type);

}  // namespace mangala::editor

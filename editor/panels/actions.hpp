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
  MoveUp,
  MoveDown,
  AddStep,
  AddLesson,
  TypeBoard,
  Compose,
  Try,
  OpenInPlayer,
  Results,
  LargerText,
  SmallerText,
  NormalText,
  Help,
};

void perform(Context& context, Action action);
void action_item(Context& context, Action action);
void handle_shortcuts(Context& context);

std::string clipboard();

void add_step(Context& context, StepType type);
/// A whole game's line becomes a new demo step. Says so if the clipboard holds neither.
void paste_position(Context& context);

}  // namespace mangala::editor

#pragma once

#include <string>

#include "editor/ui/context.hpp"

namespace mangala::editor {

std::string clipboard();

/// Copies the selected step or lesson.
void copy_selection(const Context& context);
void copy_position(const Position& position);

// Each of these leaves a notice if the clipboard holds nothing that it can use.

/// Tells from the text whether it is results, a step, a lesson, a game or a position.
void paste_anything(Context& context);
/// Sets the selected step's board. A whole game's line becomes a new demo step instead.
void paste_position(Context& context);
/// Adds the result codes in a chat to the class's results.
void paste_chat(Context& context);

}  // namespace mangala::editor

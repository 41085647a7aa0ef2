#pragma once

#include <string>

#include "editor/ui/context.hpp"

namespace mangala::editor {

std::string clipboard();
void copy_to_clipboard(const std::string& text);

/// Copies the selected steps or lessons.
void copy_selection(const Context& context);
void copy_position(const Position& position);

// Each of these leaves a notice if the clipboard holds nothing that it can use.

/// Tells from the text whether it is results, steps, lessons, a game, moves or a position.
void paste_anything(Context& context);
/// Sets the selected step's board. A game or its moves become a demo instead.
void paste_position(Context& context);

}  // namespace mangala::editor

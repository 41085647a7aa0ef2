#pragma once

#include <string>

#include "draw/board.hpp"
#include "editor/ui/widgets.hpp"

namespace mangala::editor {

/// A board as a pupil had it, with the key to its paths under it, no higher than `most_height`.
void draw_answer_board(Ui& ui, const std::string& id, view::BoardPicture picture, Side bottom,
                       float most_height);

}  // namespace mangala::editor

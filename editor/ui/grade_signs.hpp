#pragma once

#include <vector>

#include "editor/ui/widgets.hpp"
#include "learner/grade.hpp"

namespace mangala::editor {

/// Each grade has a sign as well as a colour.
void draw_grade(const Ui& ui, view::Rect box, Grade grade);
void draw_grade_legend(const Ui& ui, const std::vector<Grade>& grades);

/// Writes the words as the next entry of a legend, and returns the place for their sample.
view::Rect add_to_legend(const Ui& ui, const Message& words, float sample_width, bool is_first);

}  // namespace mangala::editor

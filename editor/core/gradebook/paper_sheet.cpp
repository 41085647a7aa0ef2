#include "editor/core/gradebook/paper_sheet.hpp"

#include <algorithm>

namespace mangala::editor {
namespace {

std::size_t shifted_within(std::size_t index, int by, std::size_t count) {
  return static_cast<std::size_t>(std::clamp(static_cast<std::ptrdiff_t>(index) + by,
                                             std::ptrdiff_t{0},
                                             static_cast<std::ptrdiff_t>(count) - 1));
}

}  // namespace

PaperSheet::PaperSheet(std::vector<PupilKey> pupils, std::vector<std::string> places)
    : pupils_(std::move(pupils)), places_(std::move(places)) {}

std::optional<bool> PaperSheet::at(PaperCursor cell) const {
  const auto found = marks_.find({pupils_[cell.row], places_[cell.column]});
  return found == marks_.end() ? std::nullopt : found->second;
}

void PaperSheet::take_saved(const ClassRecord& record, const std::string& pack) {
  marks_.clear();
  for (const PupilRecord& pupil : record.pupils) {
    for (const PaperMark& mark : pupil.paper_marks) {
      if (mark.pack == pack) {
        marks_[{pupil.key, mark.place}] = mark.is_right;
      }
    }
  }
}

void PaperSheet::go_to(PaperCursor cell) {
  cursor_ = cell;
  is_typing_ = false;
  has_wrapped_ = false;
}

void PaperSheet::move(int rows, int columns) {
  if (pupils_.empty()) {
    return;
  }
  const bool goes_back_a_row = columns == -1 && cursor_.column == 0 && cursor_.row > 0;
  if (goes_back_a_row) {
    go_to({cursor_.row - 1, places_.size() - 1});
  } else {
    go_to({shifted_within(cursor_.row, rows, pupils_.size()),
           shifted_within(cursor_.column, columns, places_.size())});
  }
}

void PaperSheet::next_pupil() {
  if (!std::exchange(has_wrapped_, false) && !is_at_end()) {
    go_to({cursor_.row + 1, 0});
  }
}

void PaperSheet::type(bool is_right) {
  const auto [row, column] = cursor_;
  fill(column, column + 1, is_right,
       column + 1 < places_.size() ? PaperCursor{row, column + 1} : PaperCursor{row + 1, 0});
}

void PaperSheet::mark_row_right() {
  fill(0, places_.size(), true, {cursor_.row + 1, 0});
}

void PaperSheet::clear_cell() {
  if (!is_at_end() && at(cursor_)) {
    fill(cursor_.column, cursor_.column + 1, std::nullopt, cursor_);
  }
}

void PaperSheet::fill(std::size_t first, std::size_t end, std::optional<bool> is_right,
                      PaperCursor then) {
  if (is_at_end()) {
    return;
  }
  Stroke stroke{cursor_, then};
  for (std::size_t column = first; column < end; ++column) {
    stroke.before.push_back({pupils_[cursor_.row], places_[column], at({cursor_.row, column})});
    put({pupils_[cursor_.row], places_[column], is_right});
  }
  has_wrapped_ = then.row != cursor_.row;
  // Backspace must not bring back what it has just cleared.
  is_typing_ = then != cursor_;
  cursor_ = then;
  history_.push_back(std::move(stroke));
}

void PaperSheet::put(const PaperEntry& entry) {
  marks_[{entry.pupil, entry.place}] = entry.is_right;
  changes_.push_back(entry);
}

void PaperSheet::undo() {
  if (history_.empty()) {
    return;
  }
  for (const PaperEntry& entry : history_.back().before) {
    put(entry);
  }
  go_to(history_.back().from);
  history_.pop_back();
  is_typing_ =
      !history_.empty() && history_.back().to == cursor_ && history_.back().from != cursor_;
}

void PaperSheet::backspace() {
  if (is_typing_) {
    undo();
    return;
  }
  if (is_at_end() || !at(cursor_)) {
    move(0, -1);
  }
  clear_cell();
}

}  // namespace mangala::editor

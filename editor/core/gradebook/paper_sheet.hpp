#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "classroom/book/gradebook.hpp"

namespace mangala::editor {

struct PaperCursor {
  std::size_t row = 0;
  std::size_t column = 0;

  bool operator==(const PaperCursor&) const = default;
};

/// The marks of one lesson as they are typed: pupils by questions, and a cursor that moves on by
/// itself. It shows each key at once, and hands the changes out to be saved.
class PaperSheet {
 public:
  PaperSheet() = default;
  /// There must be a place if there is a pupil.
  PaperSheet(std::vector<PupilKey> pupils, std::vector<std::string> places);

  [[nodiscard]] const std::vector<PupilKey>& pupils() const { return pupils_; }
  [[nodiscard]] const std::vector<std::string>& places() const { return places_; }
  /// Whether it is right, if it is marked.
  [[nodiscard]] std::optional<bool> at(PaperCursor cell) const;
  /// It is below the last row once the last cell has been typed, so that one key more harms
  /// nothing.
  [[nodiscard]] PaperCursor cursor() const { return cursor_; }
  [[nodiscard]] bool is_at_end() const { return cursor_.row >= pupils_.size(); }
  [[nodiscard]] bool can_undo() const { return !history_.empty(); }

  /// Shows the saved marks in place of its own. Call it only when no change is on its way.
  void take_saved(const ClassRecord& record, const std::string& pack);
  /// Gives each change once, in order.
  std::vector<PaperEntry> take_changes() { return std::exchange(changes_, {}); }

  void go_to(PaperCursor cell);
  void move(int rows, int columns);
  /// Does nothing if typing has only just brought the cursor to a new row.
  void next_pupil();
  /// This and the next move on.
  void type(bool is_right);
  void mark_row_right();
  void clear_cell();
  void undo();
  /// Takes back the key before, or else clears the cell.
  void backspace();

 private:
  struct Stroke {
    PaperCursor from;
    PaperCursor to;
    std::vector<PaperEntry> before;
  };

  void fill(std::size_t first, std::size_t end, std::optional<bool> is_right, PaperCursor then);
  void put(const PaperEntry& entry);

  std::vector<PupilKey> pupils_;
  std::vector<std::string> places_;
  std::map<std::pair<PupilKey, std::string>, std::optional<bool>> marks_;
  PaperCursor cursor_;
  /// The cursor has not been moved since the last stroke was made or taken back.
  bool is_typing_ = false;
  bool has_wrapped_ = false;
  std::vector<Stroke> history_;
  std::vector<PaperEntry> changes_;
};

}  // namespace mangala::editor

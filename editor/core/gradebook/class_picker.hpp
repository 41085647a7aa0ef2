#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/book/gradebook.hpp"
#include "editor/core/workspace.hpp"

namespace mangala::editor {

/// The gradebook's classes, for a dialog that is about one of them or none.
class ClassPicker {
 public:
  /// Reads them in the background.
  explicit ClassPicker(const Workspace& workspace);

  /// Returns true once, when they have been read. Throws Error if they cannot be.
  bool update();
  [[nodiscard]] bool is_reading() const { return reading_.pending(); }

  [[nodiscard]] const std::vector<ClassEntry>& classes() const { return known_.classes; }
  /// The one that was last open, or else the first, of those that have a list.
  [[nodiscard]] std::optional<ClassKey> likeliest() const { return known_.likeliest; }
  /// Null if there is none.
  [[nodiscard]] const ClassEntry* find(std::optional<ClassKey> key) const;

 private:
  struct Known {
    std::vector<ClassEntry> classes;
    std::optional<ClassKey> likeliest;
  };

  Job<Known> reading_;
  Known known_;
};

}  // namespace mangala::editor

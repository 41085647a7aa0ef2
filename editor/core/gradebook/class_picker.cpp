#include "editor/core/gradebook/class_picker.hpp"

#include <algorithm>

#include "classroom/live/unfinished.hpp"

namespace mangala::editor {

ClassPicker::ClassPicker(const Workspace& workspace) {
  const auto read = [book = workspace.services().gradebook_file,
                     last = workspace.settings().last_class](const auto&) {
    Known known{Gradebook(book).classes()};
    const std::vector<ClassKey> listed = live::classes_with_a_list(book);
    for (const ClassEntry& entry : known.classes) {
      if (std::count(listed.begin(), listed.end(), entry.key) > 0 &&
          (!known.likeliest || entry.name == last)) {
        known.likeliest = entry.key;
      }
    }
    return known;
  };
  reading_ = {workspace.services().disk, read};
}

bool ClassPicker::update() {
  std::optional<Known> known = reading_.take();
  if (!known) {
    return false;
  }
  known_ = std::move(*known);
  return true;
}

const ClassEntry* ClassPicker::find(std::optional<ClassKey> key) const {
  const auto found = std::find_if(known_.classes.begin(), known_.classes.end(),
                                  [key](const ClassEntry& each) { return each.key == key; });
  return found == known_.classes.end() ? nullptr : &*found;
}

}  // namespace mangala::editor

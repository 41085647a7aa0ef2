#pragma once

#include <functional>
#include <optional>
#include <string>

#include "editor/core/gradebook/class_picker.hpp"
#include "editor/ui/context.hpp"

// The pack and the class that a teacher's job is about.

namespace mangala::editor {

/// It may throw Error.
using TakePack = std::function<void(const Shared<Pack>&)>;

/// The one that the teacher is looking at, or else the first course. Empty if that is damaged.
Shared<Pack> likeliest_pack(const Context& context);
/// Empty unless the gradebook is showing one.
std::optional<ClassKey> class_in_view(const View& view);

void read_pack_then(Workspace& workspace, const TakePack& then, const std::filesystem::path& file);
void ask_for_pack(Context& context, TakePack then);
/// A list of the open pack, the recent ones and the shipped ones. `then` is called after the frame.
void pick_pack(Context& context, const std::string& id, const Message& shown, const TakePack& then);
/// The list ends with `none`. Returns whether a choice was made.
bool pick_class(Ui& ui, const std::string& id, const ClassPicker& picker, const Message& none,
                std::optional<ClassKey>& chosen);

}  // namespace mangala::editor

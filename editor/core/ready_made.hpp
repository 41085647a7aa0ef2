#pragma once

#include "i18n/authored.hpp"

namespace mangala::editor {

/// Whether it is, in all its languages, a text of a shipped pack or template, so that none of it
/// is the teacher's own work. The first call reads those files.
bool is_ready_made(const Text& text);

}  // namespace mangala::editor

#pragma once

#include <cstdint>
#include <vector>

#include "editor/export/selection.hpp"

namespace mangala::exports {

enum class Copy : std::uint8_t { Pupils, Teachers };

/// The selected lessons as that reader gets them. Throws Error if a teacher's copy is asked of a
/// pupil's.
Pack copy_of(const Selection& selection, Copy copy);

/// Which copy it is, and which tests and steps still carry their keys in a pupil's.
Message describe_copy(const Selection& selection, Copy copy);

/// For the teacher: each step of a test that shows the answer to another.
std::vector<Message> giveaway_notices(const Selection& selection);

/// Throws Error, which says what to use instead, unless a teacher may be shown the lesson's key.
void require_key(const Pack& pack, const Lesson& lesson);

}  // namespace mangala::exports

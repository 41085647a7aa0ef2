#pragma once

#include <cstdint>

#include "pack/model.hpp"

namespace mangala {

enum class Secret : std::uint8_t { Verdict, Hint, Key, Note };

enum class Viewer : std::uint8_t {
  Pupil,
  /// A pupil who has answered every step of the lesson.
  FinishedPupil,
  /// A pupil of a live class, until the teacher reveals the step that all are answering.
  Voter,
  /// Whoever runs class mode, prints a key or reads a report.
  Teacher,
};

/// The one judge of who may see what. Nobody is a teacher to a pupil's copy.
bool may_show(Secret secret, const Pack& pack, const Lesson& lesson, Viewer viewer);

/// The pack without all that no pupil may ever be shown. It asks the same questions.
Pack pupils_copy(Pack pack);

}  // namespace mangala

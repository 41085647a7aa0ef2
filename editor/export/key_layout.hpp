#pragma once

#include <cstddef>
#include <vector>

#include "editor/export/manuscript.hpp"
#include "editor/export/surface.hpp"
#include "editor/export/typesetter.hpp"
#include "learner/pupil.hpp"

namespace mangala::exports {

/// Versions are dealt in turn, so that neighbours on the list differ.
inline std::size_t version_dealt(const WordedLesson& lesson, std::size_t place_on_list) {
  return place_on_list % lesson.versions.size();
}

/// Lessons follow one another, but each version of a test has pages of its own, which say who has
/// it.
std::vector<Blocks> key_pages(const Typesetter& type, const Manuscript& manuscript,
                              const std::vector<Pupil>& pupils, Extent area,
                              const Control& control);

}  // namespace mangala::exports

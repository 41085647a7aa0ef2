#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "editor/export/manuscript.hpp"
#include "editor/export/surface.hpp"
#include "editor/export/typesetter.hpp"
#include "learner/pupil.hpp"

namespace mangala::exports {

/// "Version B", or nothing if the lesson has only one.
Message version_name(const WordedLesson& lesson, std::size_t version);
/// A test's total and its time limit.
Message describe_terms(const TestTerms& terms);

/// The pages of one version, with room at their tops for the heads.
std::vector<Blocks> sheet_pages(const Typesetter& type, const WordedLesson& lesson,
                                std::size_t version, Language language, Extent area);

// Whatever is not given is left for the pupil to fill in.
Block first_head(const Typesetter& type, const Pupil& pupil, const std::string& class_name,
                 float width);
Block running_head(const Typesetter& type, const Pupil& pupil, float width);

}  // namespace mangala::exports

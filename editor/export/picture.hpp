#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "editor/export/diagram.hpp"
#include "editor/export/selection.hpp"
#include "editor/export/surface.hpp"

namespace mangala::exports {

struct PictureOptions {
  Language language = Language::English;
  Format format = Format::Png;
  Ink ink = Ink::Colour;
};

struct Picture {
  std::string bytes;
  Extent extent;
  /// For the teacher: characters that the font lacks.
  std::vector<Message> notices;
};

/// A step of a selection.
struct StepPlace {
  std::size_t lesson = 0;
  std::size_t step = 0;
};

// A picture takes a moment, so only its selection has a Control. Each of these throws Error if
// this build cannot draw, or the step is one that learners skip.

/// The board that the step starts from with its marks, or the board after some moves from there.
/// Other rules than the step's give the boards of a comparison.
Diagram diagram_of(const Selection& selection, StepPlace place, const std::vector<Pit>& moves = {},
                   const std::optional<RuleSet>& rules = {});

/// The board alone, for a slide.
Picture make_slide_picture(const Diagram& diagram, const PictureOptions& options);

/// The step's question and board, without its answer. It is 9:16 unless the words need more.
Picture make_phone_picture(const Selection& selection, StepPlace place,
                           const PictureOptions& options);

}  // namespace mangala::exports

#pragma once

#include <cstdint>

#include "mangala/rules.hpp"

namespace mangala {

/// Why a hole stands out.
enum class Emphasis : std::uint8_t {
  Origin,    ///< The pit that is sown.
  Target,    ///< Something to look at.
  Selected,  ///< Chosen by the learner, and not judged yet.
  Right,
  Wrong,
  Differs,  ///< Not the same on every board of a comparison.
  Barred,   ///< A rule keeps it from being played, sown or taken.
};

struct Highlight {
  Hole hole;
  Emphasis emphasis = Emphasis::Target;

  bool operator==(const Highlight&) const = default;
};

}  // namespace mangala

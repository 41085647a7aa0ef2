#pragma once

#include <optional>
#include <vector>

#include "learner/pupil.hpp"

namespace mangala::book {

struct ListPairing {
  /// For each listed pupil, who they are in the class.
  std::vector<std::optional<std::size_t>> rows;
  /// New pupils who may be known ones after all, and known ones whom the list lacks.
  std::vector<Message> notes;
};

/// One to one, the surest pairs first.
ListPairing pair_with_list(const std::vector<Pupil>& known, const std::vector<Pupil>& list);

}  // namespace mangala::book

#pragma once

#include <vector>

#include "results/inbox.hpp"

namespace mangala {

struct RosterEntry {
  Pupil pupil;
  /// Oldest first. None if the pupil is missing.
  std::vector<const Received*> results;
};

/// Works out whose each result is: the class list's pupils in its order, then any others by name.
/// Adds a remark wherever it had to guess.
std::vector<RosterEntry> make_roster(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     std::vector<Remark>& remarks);

}  // namespace mangala

#pragma once

#include <vector>

#include "classroom/inbox.hpp"

namespace mangala {

struct RosterEntry {
  Pupil pupil;
  /// Oldest first. None if the pupil is missing.
  std::vector<const Received*> results;
};

/// Whether the two come from one profile, or from two that their pupil has merged.
bool share_an_id(const Submission& left, const Submission& right);

/// Works out whose each result is: the class list's pupils in its order, then any others by name.
/// It never guesses: a doubt leaves two rows and a remark.
std::vector<RosterEntry> make_roster(std::vector<const Received*> results,
                                     const std::vector<Pupil>& class_list,
                                     std::vector<Remark>& remarks);

}  // namespace mangala

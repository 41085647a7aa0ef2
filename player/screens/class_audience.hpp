#pragma once

#include <functional>
#include <vector>

#include "base/shared.hpp"
#include "live/protocol.hpp"

namespace mangala::view {

/// A pupil of a live class, as the projector may know them: with no name.
struct Voter {
  /// From 1, or 0.
  int team = 0;
  /// One who is away counts only if they have answered.
  bool is_here = true;
  /// All of theirs. The screen finds the vote among them.
  Shared<Answers> answers;
};

/// The phones that follow the lesson on the projector.
struct Audience {
  /// What they were last told. The lesson screen starts from it, and keeps it up to date.
  live::Setting setting;
  std::function<void(const live::Setting&)> tell;
  std::vector<Voter> voters;
};

}  // namespace mangala::view

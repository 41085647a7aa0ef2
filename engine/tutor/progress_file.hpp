#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tutor/attempt.hpp"

namespace mangala {

/// What one learner did in one run of the player.
struct ProgressFile {
  std::string profile;
  std::vector<Attempt> attempts;
};

std::string write_progress(const ProgressFile& file);
/// Throws Error.
ProgressFile read_progress(std::string_view bytes);

}  // namespace mangala

#pragma once

#include <vector>

#include "view/host.hpp"

namespace mangala::view {

inline constexpr int sound_sample_rate = 22050;

/// One channel, from -1 to 1.
std::vector<float> samples_of(Sound sound);

}  // namespace mangala::view

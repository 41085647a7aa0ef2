#pragma once

#include <cstdint>
#include <vector>

namespace mangala::view {

enum class Sound : std::uint8_t { Drop, Capture, Right, Wrong };

inline constexpr int sound_sample_rate = 22050;

/// One channel, from -1 to 1.
std::vector<float> samples_of(Sound sound);

}  // namespace mangala::view

#include "draw/sound.hpp"

#include <cmath>

#include "draw/geometry.hpp"

namespace mangala::view {
namespace {

struct Note {
  float hertz = 0;
  float seconds = 0;
};

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::Drop:
      return {{740, 0.05F}};
    case Sound::Capture:
      return {{880, 0.05F}, {1047, 0.07F}};
    case Sound::Right:
      return {{523, 0.1F}, {659, 0.1F}, {784, 0.22F}};
    case Sound::Wrong:
      break;
  }
  return {{311, 0.12F}, {262, 0.2F}};
}

}  // namespace

/// Each note swells quickly and dies away, like a knock on wood, so that none clicks.
std::vector<float> samples_of(Sound sound) {
  constexpr float volume = 0.12F;
  constexpr float attack_seconds = 0.004F;
  std::vector<float> samples;
  for (const Note note : notes_of(sound)) {
    for (int index = 0; index < static_cast<int>(note.seconds * sound_sample_rate); ++index) {
      const float time = static_cast<float>(index) / sound_sample_rate;
      const float left = 1 - time / note.seconds;
      const float envelope = std::min(time / attack_seconds, 1.F) * left * left;
      samples.push_back(volume * envelope * std::sin(2 * pi * note.hertz * time));
    }
  }
  return samples;
}

}  // namespace mangala::view

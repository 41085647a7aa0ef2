#include "sdl/speaker.hpp"

#include <cmath>
#include <vector>

#include "view/geometry.hpp"

namespace mangala::sdl {
namespace {

constexpr int sample_rate = 22050;
constexpr std::uint64_t idle_milliseconds = 5000;

struct Note {
  float hertz = 0;
  float seconds = 0;
};

std::vector<Note> notes_of(view::Sound sound) {
  switch (sound) {
    case view::Sound::Drop:
      return {{740, 0.05F}};
    case view::Sound::Capture:
      return {{880, 0.05F}, {1047, 0.07F}};
    case view::Sound::Right:
      return {{523, 0.1F}, {659, 0.1F}, {784, 0.22F}};
    case view::Sound::Wrong:
      break;
  }
  return {{311, 0.12F}, {262, 0.2F}};
}

/// Each note swells quickly and dies away, like a knock on wood, so that none clicks.
std::vector<float> samples_of(view::Sound sound) {
  constexpr float volume = 0.12F;
  constexpr float attack_seconds = 0.004F;
  std::vector<float> samples;
  for (const Note note : notes_of(sound)) {
    for (int index = 0; index < static_cast<int>(note.seconds * sample_rate); ++index) {
      const float time = static_cast<float>(index) / sample_rate;
      const float left = 1 - time / note.seconds;
      const float envelope = std::min(time / attack_seconds, 1.F) * left * left;
      samples.push_back(volume * envelope * std::sin(2 * view::pi * note.hertz * time));
    }
  }
  return samples;
}

SDL_AudioDeviceID open_device() {
  if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
    return 0;
  }
  const SDL_AudioSpec wanted{
      .freq = sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
  return SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
}

}  // namespace

void Speaker::play(view::Sound sound) {
  if (device_ == 0 && !unavailable_) {
    device_ = open_device();
    unavailable_ = device_ == 0;
  }
  if (device_ == 0) {
    return;
  }
  const std::vector<float> samples = samples_of(sound);
  SDL_ClearQueuedAudio(device_);
  SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size() * sizeof(float)));
  SDL_PauseAudioDevice(device_, 0);
  last_played_ = SDL_GetTicks64();
}

void Speaker::close_if_idle() {
  if (SDL_GetTicks64() - last_played_ > idle_milliseconds) {
    close();
  }
}

void Speaker::close() {
  if (device_ != 0) {
    SDL_CloseAudioDevice(device_);
    device_ = 0;
  }
}

}  // namespace mangala::sdl

#include "sdl/speaker.hpp"

#include <vector>

#include "draw/sound.hpp"

namespace mangala::sdl {
namespace {

constexpr std::uint64_t idle_milliseconds = 5000;

SDL_AudioDeviceID open_device() {
  if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
    return 0;
  }
  const SDL_AudioSpec wanted{
      .freq = view::sound_sample_rate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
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
  const std::vector<float> samples = view::samples_of(sound);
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

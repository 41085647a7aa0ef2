#pragma once

#include <SDL.h>

#include <cstdint>

#include "screens/host.hpp"

namespace mangala::sdl {

/// Plays short, quiet tones. With no audio device it stays silent, which is not an error.
class Speaker {
 public:
  Speaker() = default;
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker() { close(); }

  void play(view::Sound sound);
  /// An open device keeps a thread busy, so it is closed after a spell of silence.
  void close_if_idle();
  [[nodiscard]] bool is_open() const { return device_ != 0; }

 private:
  void close();

  SDL_AudioDeviceID device_ = 0;
  std::uint64_t last_played_ = 0;
  bool unavailable_ = false;
};

}  // namespace mangala::sdl

#pragma once

#include <SDL.h>

#include <functional>
#include <memory>
#include <optional>

#include "draw/input.hpp"
#include "sdl/lettering.hpp"

namespace mangala::sdl {

/// An SDL window that is drawn in software, and its events as the screens' input.
class Window {
 public:
  /// Throws Error if there is no display or no font.
  Window(int width, int height);

  /// Calls `draw` with a canvas of the whole window, and shows the result.
  void paint(const std::function<void(view::Canvas&, view::Rect)>& draw);
  void set_full_screen(bool full);
  /// Empty for an event that is no input.
  std::optional<view::Input> input_of(const SDL_Event& event);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  [[nodiscard]] view::Point pixel_at(int x, int y) const;

  Video video_;
  Lettering lettering_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  float pixels_per_point_ = 1;
  /// A key that is held down must not play move after move.
  bool key_repeats_ = false;
};

}  // namespace mangala::sdl

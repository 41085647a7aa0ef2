#include "sdl/window.hpp"

#include <string_view>

#include "i18n/message.hpp"
#include "sdl/surface_canvas.hpp"

namespace mangala::sdl {
namespace {

using view::Input;
using view::Key;

constexpr int smallest_side = 320;

std::optional<Key> key_of(const SDL_KeyboardEvent& event) {
  switch (event.keysym.sym) {
    case SDLK_LEFT:
      return Key::Left;
    case SDLK_RIGHT:
      return Key::Right;
    case SDLK_UP:
      return Key::Up;
    case SDLK_DOWN:
      return Key::Down;
    case SDLK_TAB:
      return (event.keysym.mod & KMOD_SHIFT) != 0 ? Key::ShiftTab : Key::Tab;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
      return Key::Enter;
    case SDLK_SPACE:
      return Key::Space;
    case SDLK_ESCAPE:
      return Key::Escape;
    case SDLK_BACKSPACE:
      return Key::Backspace;
    case SDLK_PAGEUP:
      return Key::PageUp;
    case SDLK_PAGEDOWN:
      return Key::PageDown;
    default:
      return std::nullopt;
  }
}

bool is_32_bit_rgb(const SDL_Surface& surface) {
  return surface.format->format == SDL_PIXELFORMAT_RGB888 ||
         surface.format->format == SDL_PIXELFORMAT_ARGB8888;
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  // With no display, SDL falls back on a driver that nobody can see.
  const bool unseen =
      (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
  if (!started || unseen) {
    SDL_Quit();
    throw Error(msg("notice.no-display"));
  }
  if (driver == "x11") {
    // Otherwise SDL loads OpenGL just to show the surface, which costs 90 MB.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
}

Window::Window(int width, int height) {
  SDL_Rect screen{0, 0, width, height};
  SDL_GetDisplayUsableBounds(0, &screen);
  window_.reset(SDL_CreateWindow(msg("home.title").in(Language::English).c_str(),
                                 SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 std::min(width, screen.w), std::min(height, screen.h),
                                 SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) {
    throw Error(msg("notice.no-window").with("reason", SDL_GetError()));
  }
  SDL_SetWindowMinimumSize(window_.get(), smallest_side, smallest_side);
}

void Window::paint(const std::function<void(view::Canvas&, view::Rect)>& draw) {
  SDL_Surface* const shown = SDL_GetWindowSurface(window_.get());
  if (shown == nullptr) {
    throw Error(msg("notice.no-window").with("reason", SDL_GetError()));
  }
  int points = shown->w;
  SDL_GetWindowSize(window_.get(), &points, nullptr);
  pixels_per_point_ = static_cast<float>(shown->w) / static_cast<float>(points);

  std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> converted(nullptr, SDL_FreeSurface);
  if (!is_32_bit_rgb(*shown)) {
    converted.reset(
        SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888));
    if (!converted) {
      throw Error(msg("notice.no-window").with("reason", SDL_GetError()));
    }
  }
  SurfaceCanvas canvas(converted ? *converted : *shown, lettering_);
  draw(canvas, {0, 0, static_cast<float>(shown->w), static_cast<float>(shown->h)});
  if (converted) {
    SDL_BlitSurface(converted.get(), nullptr, shown, nullptr);
  }
  SDL_UpdateWindowSurface(window_.get());
}

void Window::set_full_screen(bool full) {
  SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

view::Point Window::pixel_at(int x, int y) const {
  return view::Point{static_cast<float>(x), static_cast<float>(y)} * pixels_per_point_;
}

std::optional<Input> Window::input_of(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      return Input::move(pixel_at(event.motion.x, event.motion.y));
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) {
        return std::nullopt;
      }
      return Input{event.type == SDL_MOUSEBUTTONDOWN ? Input::Kind::Press : Input::Kind::Release,
                   pixel_at(event.button.x, event.button.y)};
    case SDL_MOUSEWHEEL: {
      SDL_Point pointer{};
      SDL_GetMouseState(&pointer.x, &pointer.y);
      return Input::wheel(pixel_at(pointer.x, pointer.y), event.wheel.preciseY);
    }
    case SDL_KEYDOWN: {
      key_repeats_ = event.key.repeat != 0;
      const std::optional<Key> key = key_of(event.key);
      const bool presses = key == Key::Enter || key == Key::Space || key == Key::Escape;
      return key && !(presses && key_repeats_) ? std::optional(Input::of(*key)) : std::nullopt;
    }
    case SDL_KEYUP:
      key_repeats_ = false;
      return std::nullopt;
    case SDL_TEXTINPUT: {
      const std::string text = event.text.text;
      return key_repeats_ || text == " " ? std::nullopt : std::optional(Input::typed(text));
    }
    default:
      return std::nullopt;
  }
}

}  // namespace mangala::sdl

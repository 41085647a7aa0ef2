#pragma once

#include <SDL_ttf.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "draw/canvas.hpp"

namespace mangala::sdl {

/// How much of each pixel a line of text covers.
struct TextMask {
  int width = 0;
  int height = 0;
  int baseline = 0;
  std::vector<std::uint8_t> coverage;
};

/// Measures and renders text with SDL_ttf, and remembers the results up to a small limit.
class Lettering {
 public:
  /// Throws Error if a font is missing.
  Lettering();

  float width(std::string_view words, view::Font font);
  /// Valid until the next call.
  const TextMask& mask(std::string_view words, view::Font font);

 private:
  struct Library {
    Library() { TTF_Init(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { TTF_Quit(); }
  };

  struct Face {
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font{nullptr, TTF_CloseFont};
    int size = 0;
  };

  TTF_Font* sized(view::Font font);

  Library library_;
  std::array<Face, 2> faces_;
  std::unordered_map<std::string, float> widths_;
  std::unordered_map<std::string, TextMask> masks_;
  std::size_t mask_bytes_ = 0;
};

}  // namespace mangala::sdl

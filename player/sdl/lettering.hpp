#pragma once

#include <SDL_ttf.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "draw/canvas.hpp"
#include "platform/fonts.hpp"

namespace mangala::sdl {

/// How much of each pixel a line of text covers.
struct TextMask {
  int width = 0;
  int height = 0;
  int baseline = 0;
  std::vector<std::uint8_t> coverage;
};

/// Measures and renders text with SDL_ttf, and remembers the results up to a small limit. Letters
/// that Andika lacks come from the system's fonts.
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

  /// A stretch of a line that one font has all of.
  struct Run {
    TTF_Font* font = nullptr;
    std::string words;
  };

  /// Null if the file cannot be read.
  TTF_Font* sized(const FontFile& file, int size);
  std::vector<Run> runs_of(std::string_view words, view::Font font);

  Library library_;
  std::map<std::pair<std::filesystem::path, int>, Face> faces_;
  std::unordered_map<std::string, float> widths_;
  std::unordered_map<std::string, TextMask> masks_;
  std::size_t mask_bytes_ = 0;
};

}  // namespace mangala::sdl

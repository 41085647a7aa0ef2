#include "sdl/lettering.hpp"

#include "i18n/message.hpp"
#include "platform/system.hpp"

namespace mangala::sdl {
namespace {

constexpr std::size_t most_mask_bytes = std::size_t{3} << 20U;
constexpr std::size_t most_widths = 8000;

int whole_size(view::Font font) {
  return std::max(1, static_cast<int>(std::lround(font.size)));
}

std::string key_of(std::string_view words, view::Font font) {
  return (std::to_string(whole_size(font)) + (font.bold ? 'b' : 'r')).append(words);
}

/// Keeps only the rows that have ink: the font's line is nearly twice as tall as its letters.
TextMask mask_of(const SDL_Surface& surface, int ascent) {
  TextMask mask{.width = surface.w, .baseline = ascent};
  for (int y = 0; y < surface.h; ++y) {
    const auto* const row =
        static_cast<const std::uint8_t*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
    const bool has_ink =
        std::any_of(row, row + surface.w, [](std::uint8_t ink) { return ink > 0; });
    if (!has_ink && mask.coverage.empty()) {
      --mask.baseline;
      continue;
    }
    mask.coverage.insert(mask.coverage.end(), row, row + surface.w);
    if (has_ink) {
      mask.height = static_cast<int>(mask.coverage.size()) / surface.w;
    }
  }
  mask.coverage.resize(static_cast<std::size_t>(mask.height) *
                       static_cast<std::size_t>(mask.width));
  mask.coverage.shrink_to_fit();
  return mask;
}

}  // namespace

Lettering::Lettering() {
  constexpr int any_size = 16;
  for (const bool bold : {false, true}) {
    Face& face = faces_.at(bold ? 1 : 0);
    face.font.reset(TTF_OpenFont(font_file(bold).string().c_str(), any_size));
    if (!face.font) {
      throw Error(msg("notice.no-font").with("file", font_file(bold).string()));
    }
    TTF_SetFontHinting(face.font.get(), TTF_HINTING_NONE);
    // Andika kerns some letters so close to a space that two words read as one.
    TTF_SetFontKerning(face.font.get(), 0);
  }
}

TTF_Font* Lettering::sized(view::Font font) {
  Face& face = faces_.at(font.bold ? 1 : 0);
  if (face.size != whole_size(font)) {
    face.size = whole_size(font);
    TTF_SetFontSize(face.font.get(), face.size);
  }
  return face.font.get();
}

float Lettering::width(std::string_view words, view::Font font) {
  if (widths_.size() > most_widths) {
    widths_.clear();
  }
  const auto [entry, is_new] = widths_.try_emplace(key_of(words, font));
  if (is_new) {
    int pixels = 0;
    TTF_SizeUTF8(sized(font), std::string(words).c_str(), &pixels, nullptr);
    entry->second = static_cast<float>(pixels);
  }
  return entry->second;
}

const TextMask& Lettering::mask(std::string_view words, view::Font font) {
  if (mask_bytes_ > most_mask_bytes) {
    masks_.clear();
    mask_bytes_ = 0;
  }
  const auto [entry, is_new] = masks_.try_emplace(key_of(words, font));
  if (!is_new) {
    return entry->second;
  }
  // A shaded surface has one byte a pixel, which runs from background to ink.
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      TTF_RenderUTF8_Shaded(sized(font), std::string(words).c_str(), {255, 255, 255, 255},
                            {0, 0, 0, 255}),
      SDL_FreeSurface);
  if (surface) {
    entry->second = mask_of(*surface, TTF_FontAscent(sized(font)));
  }
  mask_bytes_ += entry->second.coverage.size() + sizeof(TextMask) + words.size();
  return entry->second;
}

}  // namespace mangala::sdl

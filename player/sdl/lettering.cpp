#include "sdl/lettering.hpp"

#include <algorithm>

#include "base/unicode.hpp"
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
  return (std::to_string(whole_size(font)) + (font.bold ? 'b' : 'r') + (font.italic ? 'i' : 'u'))
      .append(words);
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

TextMask side_by_side(const TextMask& left, const TextMask& right) {
  TextMask both{.width = left.width + right.width,
                .baseline = std::max(left.baseline, right.baseline)};
  both.height =
      both.baseline + std::max(left.height - left.baseline, right.height - right.baseline);
  both.coverage.resize(static_cast<std::size_t>(both.width) *
                       static_cast<std::size_t>(both.height));
  for (const TextMask* const part : {&left, &right}) {
    for (std::ptrdiff_t y = 0; y < part->height; ++y) {
      const std::ptrdiff_t row = y + both.baseline - part->baseline;
      std::copy_n(part->coverage.begin() + y * part->width, part->width,
                  both.coverage.begin() + row * both.width + (part == &left ? 0 : left.width));
    }
  }
  return both;
}

}  // namespace

Lettering::Lettering() {
  constexpr int any_size = 16;
  for (const bool bold : {false, true}) {
    if (sized({font_file(bold)}, any_size) == nullptr) {
      throw Error(msg("notice.no-font").with("file", font_file(bold).string()));
    }
  }
}

TTF_Font* Lettering::sized(const FontFile& file, int size) {
  const auto [entry, is_new] = faces_.try_emplace({file.path, file.index});
  Face& face = entry->second;
  if (is_new) {
    face.font.reset(TTF_OpenFontIndex(file.path.string().c_str(), size, file.index));
  }
  if (is_new && face.font) {
    TTF_SetFontHinting(face.font.get(), TTF_HINTING_NONE);
    // Andika kerns some letters so close to a space that two words read as one.
    TTF_SetFontKerning(face.font.get(), 0);
  }
  if (face.font && std::exchange(face.size, size) != size) {
    TTF_SetFontSize(face.font.get(), size);
  }
  return face.font.get();
}

std::vector<Lettering::Run> Lettering::runs_of(std::string_view words, view::Font font) {
  TTF_Font* const styled = sized({font_file(font.bold, font.italic)}, whole_size(font));
  TTF_Font* const andika =
      styled != nullptr ? styled : sized({font_file(font.bold)}, whole_size(font));
  const std::string line = in_drawing_order(words);
  std::vector<Run> runs;
  for (std::string_view rest = line; !rest.empty();) {
    const Character character = take_character(rest);
    const bool is_lacking =
        character.code > '~' && TTF_GlyphIsProvided32(andika, character.code) == 0;
    const std::optional<FontFile> file =
        is_lacking ? system_font_for(character.code, font.bold) : std::nullopt;
    TTF_Font* const borrowed = file ? sized(*file, whole_size(font)) : nullptr;
    TTF_Font* const chosen = borrowed != nullptr ? borrowed : andika;
    if (runs.empty() || runs.back().font != chosen) {
      runs.push_back({chosen});
    }
    runs.back().words += character.bytes;
  }
  return runs;
}

float Lettering::width(std::string_view words, view::Font font) {
  if (widths_.size() > most_widths) {
    widths_.clear();
  }
  const auto [entry, is_new] = widths_.try_emplace(key_of(words, font));
  for (const Run& run : is_new ? runs_of(words, font) : std::vector<Run>()) {
    int pixels = 0;
    TTF_SizeUTF8(run.font, run.words.c_str(), &pixels, nullptr);
    entry->second += static_cast<float>(pixels);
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
  for (const Run& run : runs_of(words, font)) {
    // A shaded surface has one byte a pixel, which runs from background to ink.
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        TTF_RenderUTF8_Shaded(run.font, run.words.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}),
        SDL_FreeSurface);
    if (surface) {
      entry->second = side_by_side(entry->second, mask_of(*surface, TTF_FontAscent(run.font)));
    }
  }
  mask_bytes_ += entry->second.coverage.size() + sizeof(TextMask) + words.size();
  return entry->second;
}

}  // namespace mangala::sdl

#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <algorithm>
#include <memory>
#include <vector>

#include "base/unicode.hpp"

namespace mangala {
namespace {

using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontList fonts_by_preference(bool bold) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish(
      FcNameParse(reinterpret_cast<const FcChar8*>(bold ? "sans-serif:bold" : "sans-serif")),
      FcPatternDestroy);
  FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
  FcDefaultSubstitute(wish.get());
  FcResult result = FcResultMatch;
  return {FcFontSort(nullptr, wish.get(), FcTrue, nullptr, &result), FcFontSetDestroy};
}

bool has_outline_of(FcPattern* font, char32_t character) {
  FcCharSet* characters = nullptr;
  FcBool is_outline = FcFalse;
  FcBool is_coloured = FcFalse;
  FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
  FcPatternGetBool(font, FC_COLOR, 0, &is_coloured);
  return is_outline == FcTrue && is_coloured == FcFalse &&
         FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character) == FcTrue;
}

}  // namespace

std::optional<FontFile> system_font_for(char32_t character, bool bold) {
  static const FontList regular_fonts = fonts_by_preference(false);
  static const FontList bold_fonts = fonts_by_preference(true);
  const FontList& fonts = bold ? bold_fonts : regular_fonts;
  for (int each = 0; fonts && each < fonts->nfont; ++each) {
    FcPattern* const font = fonts->fonts[each];
    FcChar8* file = nullptr;
    int index = 0;
    if (has_outline_of(font, character) &&
        FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch) {
      FcPatternGetInteger(font, FC_INDEX, 0, &index);
      // The upper half names an instance of a variable font.
      return FontFile{reinterpret_cast<const char8_t*>(file), index % 0x10000};
    }
  }
  return std::nullopt;
}

std::string in_drawing_order(std::string_view line) {
  // The letters of Hebrew and Arabic begin with these bytes.
  const auto is_right_to_left = [](unsigned char byte) {
    return byte >= 0xD6 && byte <= 0xDF;
  };
  if (std::none_of(line.begin(), line.end(), is_right_to_left)) {
    return std::string(line);
  }
  std::vector<FriBidiChar> read;
  while (!line.empty()) {
    const char32_t code = take_character(line).code;
    read.push_back(code == no_character ? U'\uFFFD' : code);
  }
  std::vector<FriBidiChar> drawn(read.size());
  FriBidiParType direction = FRIBIDI_PAR_ON;
  const auto length = static_cast<FriBidiStrIndex>(read.size());
  fribidi_log2vis(read.data(), length, &direction, drawn.data(), nullptr, nullptr, nullptr);
  const FriBidiStrIndex kept =
      fribidi_remove_bidi_marks(drawn.data(), length, nullptr, nullptr, nullptr);
  std::string utf8(4 * drawn.size() + 1, '\0');
  utf8.resize(static_cast<std::size_t>(
      fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, drawn.data(), kept, utf8.data())));
  return utf8;
}

}  // namespace mangala

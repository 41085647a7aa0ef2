#include "editor/export/cairo/typeface.hpp"

#include <cairo-ft.h>

#include <new>

#include FT_ADVANCES_H

#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::exports {
namespace {

bool is_printable(char32_t code) {
  const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool is_invisible = code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
                            (code >= 0xFE00 && code <= 0xFE0F) || code == 0xFEFF;
  const bool is_non_character =
      (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFEU) == 0xFFFEU || code == no_character;
  return !is_control && !is_invisible && !is_non_character;
}

}  // namespace

struct Typeface::Source {
  std::string bytes;
  FT_Library library = nullptr;
  FT_Face face = nullptr;

  ~Source() { FT_Done_FreeType(library); }
};

Typeface::Typeface(bool bold) : face_(nullptr, cairo_font_face_destroy) {
  auto source = std::make_unique<Source>();
  source->bytes = read_file(font_file(bold));
  if (FT_Init_FreeType(&source->library) != 0 ||
      FT_New_Memory_Face(source->library, reinterpret_cast<const FT_Byte*>(source->bytes.data()),
                         static_cast<FT_Long>(source->bytes.size()), 0, &source->face) != 0) {
    throw Error(msg("notice.no-font").with("file", font_file(bold).string()));
  }
  face_.reset(cairo_ft_font_face_create_for_ft_face(source->face, FT_LOAD_NO_HINTING));
  static const cairo_user_data_key_t owner{};
  const auto destroy = [](void* owned) {
    delete static_cast<Source*>(owned);
  };
  if (cairo_font_face_set_user_data(face(), &owner, source.get(), destroy) !=
      CAIRO_STATUS_SUCCESS) {
    throw std::bad_alloc();
  }
  source_ = source.release();
}

Typeface::Line Typeface::set(std::string_view words, double size) const {
  Line line;
  while (!words.empty()) {
    const Character character = take_character(words);
    if (!is_printable(character.code)) {
      continue;
    }
    const FT_UInt glyph = FT_Get_Char_Index(source_->face, character.code);
    if (glyph == 0) {
      line.missing.emplace_back(character.bytes);
    }
    line.glyphs.push_back({glyph, line.width, 0});
    FT_Fixed advance = 0;
    FT_Get_Advance(source_->face, glyph, FT_LOAD_NO_SCALE, &advance);
    line.width += static_cast<double>(advance) * size / source_->face->units_per_EM;
  }
  return line;
}

std::string printable(std::string_view words) {
  std::string kept;
  while (!words.empty()) {
    const Character character = take_character(words);
    kept += is_printable(character.code) ? character.bytes : " ";
  }
  return kept;
}

}  // namespace mangala::exports

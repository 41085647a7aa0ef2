#include "editor/export/cairo/line_setter.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangofc-fontmap.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "platform/system.hpp"

namespace mangala::exports {
namespace {

bool is_printable(char32_t code) {
  const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool ends_a_line = code == 0x2028 || code == 0x2029;
  const bool is_non_character =
      (code >= 0xFDD0 && code <= 0xFDEF) || (code & 0xFFFEU) == 0xFFFEU || code == no_character;
  return !is_control && !ends_a_line && !is_non_character;
}

/// The shipped fonts, and the system's.
FcConfig* load_fonts() {
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> fonts(FcInitLoadConfigAndFonts(),
                                                              FcConfigDestroy);
  for (const bool bold : {false, true}) {
    for (const bool italic : {false, true}) {
      const std::string file = font_file(bold, italic).string();
      const auto* const name = reinterpret_cast<const FcChar8*>(file.c_str());
      if (FcConfigAppFontAddFile(fonts.get(), name) == FcFalse) {
        throw Error(msg("notice.no-font").with("file", file));
      }
    }
  }
  return fonts.release();
}

/// Pango's default map is this thread's own.
PangoFontMap* font_map() {
  static FcConfig* const fonts = load_fonts();
  PangoFontMap* const map = pango_cairo_font_map_get_default();
  if (pango_fc_font_map_get_config(PANGO_FC_FONT_MAP(map)) != fonts) {
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), fonts);
  }
  return map;
}

/// Nothing in it depends on pixels or the user's locale, so a line is as wide on every surface.
PangoLayout* new_layout() {
  PangoContext* const context = pango_font_map_create_context(font_map());
  pango_context_set_language(context, pango_language_from_string("en"));
  pango_context_set_round_glyph_positions(context, FALSE);
  cairo_font_options_t* const options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);

  PangoLayout* const layout = pango_layout_new(context);
  g_object_unref(context);
  pango_layout_set_auto_dir(layout, FALSE);
  // The ligature of f and i has no dot, and Turkish has both fi and fı.
  PangoAttrList* const attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_font_features_new("liga off"));
  pango_layout_set_attributes(layout, attributes);
  pango_attr_list_unref(attributes);
  return layout;
}

}  // namespace

LineSetter::LineSetter() : layout_(new_layout(), g_object_unref) {}

float LineSetter::width_of(std::string_view words, view::Font font) {
  PangoRectangle extents{};
  pango_layout_line_get_extents(set(words, font), nullptr, &extents);
  return static_cast<float>(pango_units_to_double(extents.width));
}

void LineSetter::draw(cairo_t* pen, view::Point baseline, std::string_view words, view::Font font) {
  cairo_move_to(pen, baseline.x, baseline.y);
  pango_cairo_show_layout_line(pen, set(words, font));
  cairo_new_path(pen);
}

PangoLayoutLine* LineSetter::set(std::string_view words, view::Font font) {
  PangoFontDescription* const description = pango_font_description_new();
  pango_font_description_set_family_static(description, "Andika,sans-serif");
  pango_font_description_set_weight(description,
                                    font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(description,
                                   font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description, std::max(font.size, 1.F) * PANGO_SCALE);
  pango_layout_set_font_description(layout_.get(), description);
  pango_font_description_free(description);
  pango_layout_set_text(layout_.get(), printable(words).c_str(), -1);

  // A line runs the way of most of its letters, and not of its first: a Turkish sentence may start
  // with an Arabic name.
  PangoLayoutLine* const line = set_towards(PANGO_DIRECTION_LTR);
  int lead_of_leftward = 0;
  for (const GSList* each = line->runs; each != nullptr; each = each->next) {
    const auto& run = *static_cast<const PangoLayoutRun*>(each->data);
    const bool is_leftward = run.item->analysis.level % 2 == 1;
    lead_of_leftward += is_leftward ? run.item->num_chars : -run.item->num_chars;
    note_missing(*run.glyphs);
  }
  return lead_of_leftward > 0 ? set_towards(PANGO_DIRECTION_RTL) : line;
}

PangoLayoutLine* LineSetter::set_towards(PangoDirection direction) {
  pango_context_set_base_dir(pango_layout_get_context(layout_.get()), direction);
  return pango_layout_get_line_readonly(layout_.get(), 0);
}

void LineSetter::note_missing(const PangoGlyphString& glyphs) {
  for (int index = 0; index < glyphs.num_glyphs; ++index) {
    const PangoGlyph glyph = glyphs.glyphs[index].glyph;
    if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) {
      std::array<char, 6> bytes{};
      const int length = g_unichar_to_utf8(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG, bytes.data());
      missing_.emplace(bytes.data(), length);
    }
  }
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

#include "editor/ui/style.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "editor/core/phrase.hpp"
#include "i18n/language.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace mangala::editor {
namespace {

// In ems. Andika leaves room for stacked accents, which would make every control too tall.
constexpr float andika_ascent = 2500.F / 2048;
constexpr float andika_line = 3300.F / 2048;
constexpr float line_height = 1.32F;
constexpr float baseline_depth = 1.02F;

/// Latin with Turkish, and the dashes, quotation marks and guillemets.
constexpr ImWchar usual_glyphs[] = {0x20, 0x17F, 0x2010, 0x2027, 0x2039, 0x203A, 0x2212, 0x2212, 0};

/// With the further letters that any language names as its own.
ImVector<ImWchar> all_glyphs() {
  ImFontGlyphRangesBuilder builder;
  builder.AddRanges(usual_glyphs);
  for (const Language language : all_languages) {
    builder.AddText(phrase("letters").in(language).c_str());
  }
  ImVector<ImWchar> ranges;
  builder.BuildRanges(&ranges);
  return ranges;
}

std::string read_font(bool bold) {
  const auto failure = [bold] {
    return Error(phrase("start.no-font").with("file", font_file(bold).string()));
  };
  std::string bytes;
  try {
    bytes = read_file(font_file(bold));
  } catch (const Error&) {
    throw failure();
  }
  if (!bytes.starts_with(std::string_view("\0\1\0\0", 4))) {
    throw failure();
  }
  return bytes;
}

Face add_face(std::string& file, float em, bool bold) {
  Face face{.em = em, .baseline = std::round(em * baseline_depth), .bold = bold};
  static const ImVector<ImWchar> glyphs = all_glyphs();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = em < 24 ? 2 : 1;
  config.RasterizerMultiply = 1.1F;
  config.GlyphOffset.y = face.baseline - std::floor(em * andika_ascent + 1);
  face.font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                         em * andika_line, &config, glyphs.Data);
  return face;
}

Fonts load_fonts(float scale) {
  std::string regular = read_font(false);
  std::string bold = read_font(true);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  Fonts fonts{.body = add_face(regular, 14.5F * scale, false),
              .bold = add_face(bold, 14.5F * scale, true),
              .small = add_face(regular, 13 * scale, false),
              .small_bold = add_face(bold, 12.5F * scale, true),
              .title = add_face(bold, 17 * scale, true)};
  fonts.faces = {fonts.small_bold, fonts.small, fonts.body, fonts.bold, fonts.title};
  // Larger glyphs than these would outgrow the textures of old graphics cards.
  const float large = std::min(scale, 2.F);
  for (const float em : {19.F, 24.F, 34.F}) {
    fonts.faces.push_back(add_face(regular, em * large, false));
    fonts.faces.push_back(add_face(bold, em * large, true));
  }
  if (!atlas.Build()) {
    throw Error(phrase("start.no-font").with("file", font_file(false).string()));
  }
  atlas.ClearInputData();
  for (const Face& face : fonts.faces) {
    face.font->FontSize = std::round(face.em * line_height);
  }
  std::sort(fonts.faces.begin(), fonts.faces.end(),
            [](const Face& left, const Face& right) { return left.em < right.em; });
  return fonts;
}

void set_colors(ImGuiStyle& style) {
  const auto set = [&style](std::initializer_list<ImGuiCol> parts, view::Color color) {
    for (const ImGuiCol part : parts) {
      style.Colors[part] = ImGui::ColorConvertU32ToFloat4(packed(color));
    }
  };
  set({ImGuiCol_Text}, palette::text);
  set({ImGuiCol_TextDisabled}, palette::soft.faded(0.6F));
  set({ImGuiCol_WindowBg}, palette::window);
  set({ImGuiCol_MenuBarBg}, palette::panel);
  set({ImGuiCol_PopupBg}, view::rgb(0x333842));
  set({ImGuiCol_FrameBg, ImGuiCol_FrameBgActive, ImGuiCol_FrameBgHovered}, palette::field);
  set({ImGuiCol_Button, ImGuiCol_Header}, palette::button);
  set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_Border,
       ImGuiCol_Separator, ImGuiCol_ScrollbarGrab},
      palette::hover);
  set({ImGuiCol_TextSelectedBg}, palette::accent);
  set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg, ImGuiCol_NavHighlight}, {0, 0, 0, 0});
  set({ImGuiCol_ModalWindowDimBg}, {0, 0, 0, 140});
}

}  // namespace

const Face& Fonts::nearest(view::Font font) const {
  const Face* best = font.bold ? &bold : &body;
  for (const Face& face : faces) {
    if (face.bold == font.bold) {
      best = &face;
      if (face.em >= font.size * 0.97F) {
        break;
      }
    }
  }
  return *best;
}

Fonts apply_style(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = ImGuiStyle();
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {6, 6};
  style.ChildRounding = style.PopupRounding = 6;
  style.FrameRounding = 4;
  style.ScrollbarSize = 12;
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.DisabledAlpha = 0.4F;
  style.ScaleAllSizes(scale);
  set_colors(style);
  return load_fonts(scale);
}

}  // namespace mangala::editor

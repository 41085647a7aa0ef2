#include "editor/ui/style.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "base/unicode.hpp"
#include "editor/core/phrase.hpp"
#include "i18n/language.hpp"
#include "platform/files.hpp"
#include "platform/fonts.hpp"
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
ImVector<ImWchar> all_glyphs(const RareLetters& letters) {
  ImFontGlyphRangesBuilder builder;
  builder.AddRanges(usual_glyphs);
  for (const Language language : all_languages) {
    builder.AddText(phrase("letters").in(language).c_str());
  }
  for (const ImWchar letter : letters.all()) {
    builder.AddChar(letter);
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

/// A font of the system's, for those of its letters that Andika lacks.
struct Loan {
  FontFile file;
  std::string bytes;
  /// ImGui sizes a font by the height of its line. This is in ems, and 0 if the file is unusable.
  float line = 0;
  std::vector<ImWchar> ranges{0};
};

Loan read_loan(const FontFile& file) {
  Loan loan{file};
  try {
    loan.bytes = read_file(file.path);
  } catch (const Error&) {
    return loan;
  }
  const auto* const bytes = reinterpret_cast<const unsigned char*>(loan.bytes.data());
  const int offset = loan.bytes.empty() ? -1 : stbtt_GetFontOffsetForIndex(bytes, file.index);
  if (stbtt_fontinfo font; offset >= 0 && stbtt_InitFont(&font, bytes, offset) != 0) {
    loan.line = stbtt_ScaleForMappingEmToPixels(&font, 1) / stbtt_ScaleForPixelHeight(&font, 1);
  }
  return loan;
}

/// The files of one weight, which must last until the atlas is built.
struct Weight {
  Weight(bool is_bold, RareLetters& rare)
      : bold(is_bold), andika(read_font(is_bold)), glyphs(all_glyphs(rare)), letters(&rare) {
    for (const ImWchar letter : rare.all()) {
      if (const std::optional<FontFile> file = system_font_for(letter, bold)) {
        auto loan = std::find_if(loans.begin(), loans.end(),
                                 [&](const Loan& each) { return each.file == *file; });
        loan = loan != loans.end() ? loan : loans.insert(loan, read_loan(*file));
        loan->ranges.insert(loan->ranges.begin(), {letter, letter});
      }
    }
    std::erase_if(loans, [](const Loan& loan) { return loan.line == 0; });
  }

  bool bold;
  std::string andika;
  ImVector<ImWchar> glyphs;
  RareLetters* letters;
  std::vector<Loan> loans;
};

Face add_face(Weight& weight, float em) {
  Face face{.em = em,
            .baseline = std::round(em * baseline_depth),
            .bold = weight.bold,
            .letters = weight.letters};
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = em < 24 ? 2 : 1;
  config.RasterizerMultiply = 1.1F;
  config.GlyphOffset.y = face.baseline - std::floor(em * andika_ascent + 1);
  const auto add = [&](std::string& file, float line, const ImWchar* ranges) {
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                      em * line, &config, ranges);
  };
  face.font = add(weight.andika, andika_line, weight.glyphs.Data);
  config.MergeMode = true;
  for (Loan& loan : weight.loans) {
    config.FontNo = loan.file.index;
    add(loan.bytes, loan.line, loan.ranges.data());
  }
  return face;
}

constexpr int largest_disc = 24;

/// Paints the place that the built atlas has for it.
Disc paint_disc(ImFontAtlas& atlas, const ImFontAtlasCustomRect& place) {
  const float middle = static_cast<float>(place.Width) / 2;
  Disc disc{.radius = middle - 1};
  atlas.CalcCustomRectUV(&place, &disc.top_left, &disc.bottom_right);
  for (int y = 0; y < place.Height; ++y) {
    for (int x = 0; x < place.Width; ++x) {
      const float distance =
          std::hypot(static_cast<float>(x) + 0.5F - middle, static_cast<float>(y) + 0.5F - middle);
      atlas.TexPixelsAlpha8[(place.Y + y) * atlas.TexWidth + place.X + x] =
          static_cast<unsigned char>(255 * std::clamp(disc.radius + 0.5F - distance, 0.F, 1.F));
    }
  }
  return disc;
}

Fonts load_fonts(float scale, RareLetters& letters) {
  Weight regular(false, letters);
  Weight bold(true, letters);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  Fonts fonts{.body = add_face(regular, 14.5F * scale),
              .bold = add_face(bold, 14.5F * scale),
              .small = add_face(regular, 13 * scale),
              .small_bold = add_face(bold, 12.5F * scale),
              .title = add_face(bold, 17 * scale)};
  fonts.faces = {fonts.small_bold, fonts.small, fonts.body, fonts.bold, fonts.title};
  // Larger glyphs than these would outgrow the textures of old graphics cards.
  const float large = std::min(scale, 2.F);
  for (const float em : {19.F, 24.F, 34.F}) {
    fonts.faces.push_back(add_face(regular, em * large));
    fonts.faces.push_back(add_face(bold, em * large));
  }
  std::vector<int> disc_places;
  for (int radius = 1; radius <= largest_disc; ++radius) {
    disc_places.push_back(atlas.AddCustomRectRegular(2 * radius + 2, 2 * radius + 2));
  }
  if (!atlas.Build()) {
    throw Error(phrase("start.no-font").with("file", font_file(false).string()));
  }
  for (const int place : disc_places) {
    fonts.discs.push_back(paint_disc(atlas, *atlas.GetCustomRectByIndex(place)));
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

void RareLetters::note(std::string_view words) {
  // Latin letters, with Turkish, begin with lower bytes.
  if (std::any_of(words.begin(), words.end(), [](unsigned char byte) { return byte > 0xC5; })) {
    note_each(words);
    note_each(in_drawing_order(words));
  }
}

void RareLetters::note_each(std::string_view words) {
  // More would outgrow the textures of old graphics cards.
  constexpr std::size_t most_letters = 600;
  while (!words.empty() && letters_.size() < most_letters) {
    const char32_t code = take_character(words).code;
    bool is_usual = code < ' ';
    for (const ImWchar* range = usual_glyphs; *range != 0; range += 2) {
      is_usual = is_usual || (code >= range[0] && code <= range[1]);
    }
    if (!is_usual && code <= IM_UNICODE_CODEPOINT_MAX) {
      has_news_ = letters_.insert(static_cast<ImWchar>(code)).second || has_news_;
    }
  }
}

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

Fonts apply_style(float scale, RareLetters& letters) {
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
  return load_fonts(scale, letters);
}

}  // namespace mangala::editor

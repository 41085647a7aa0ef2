#include "draw/theme.hpp"

namespace mangala::view {

const Theme& standard_theme() {
  static constexpr Theme theme;
  return theme;
}

const Theme& high_contrast_theme() {
  constexpr Color black = rgb(0x000000);
  constexpr Color white = rgb(0xFFFFFF);
  constexpr Color yellow = rgb(0xFFE600);
  static constexpr Theme theme{
      .page = black,
      .card = black,
      .outline = white,
      .ink = white,
      .soft_ink = white,
      .accent = yellow,
      .accent_wash = rgb(0x2E2A00),
      .on_accent = black,
      .right = rgb(0x66FF8C),
      .right_wash = rgb(0x00290B),
      .wrong = rgb(0xFF9C8A),
      .wrong_wash = rgb(0x330900),
      .star = yellow,
      .wood_top = rgb(0x303030),
      .wood_bottom = rgb(0x303030),
      .hollow_middle = black,
      .hollow_edge = black,
      .hollow_rim = white,
      .origin = rgb(0x00FFFF),
      .pointer = yellow,
      .on_pointer = black,
      .stones = {white, white, white, white},
  };
  return theme;
}

}  // namespace mangala::view

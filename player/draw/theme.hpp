#pragma once

#include <array>

#include "draw/canvas.hpp"

namespace mangala::view {

/// The defaults are the standard look.
struct Theme {
  Color page = rgb(0xF8F1E5);
  Color card = rgb(0xFFFFFF);
  Color outline = rgb(0xDDD1BC);
  Color ink = rgb(0x2B2118);
  Color soft_ink = rgb(0x6B5D4F);
  Color accent = rgb(0x0F7B82);
  Color accent_wash = rgb(0xDFF1F1);
  Color on_accent = rgb(0xFFFFFF);
  Color right = rgb(0x1E7A3C);
  Color right_wash = rgb(0xE0F3E4);
  Color wrong = rgb(0xB23A1B);
  Color wrong_wash = rgb(0xFCE8DF);
  Color star = rgb(0xF0A51F);

  Color wood_top = rgb(0xB0733A);
  Color wood_bottom = rgb(0x8B5528);
  Color hollow_middle = rgb(0x6A4020);
  Color hollow_edge = rgb(0x452712);
  Color hollow_rim = rgb(0xD9A766);
  Color on_wood = rgb(0xFFFFFF);
  Color origin = rgb(0x7FEDF5);
  Color pointer = rgb(0xEB912B);
  Color on_pointer = rgb(0x2B2118);
  Color right_on_wood = rgb(0x7BE495);
  Color wrong_on_wood = rgb(0xFF8A70);
  std::array<Color, 4> stones{rgb(0x3FB8C0), rgb(0x2F6DB5), rgb(0xDA573B), rgb(0xF3E9D7)};
};

const Theme& standard_theme();
const Theme& high_contrast_theme();

}  // namespace mangala::view

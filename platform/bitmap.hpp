#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pack/image.hpp"

namespace mangala {

/// Opaque pixels, row by row from the top, each 0xFFRRGGBB.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;
};

/// What is transparent becomes white. Empty if the file is broken. Check its size first.
std::optional<Bitmap> decoded_picture(std::string_view file);
/// One grey pixel if the file is broken.
Bitmap bitmap_of(const Image& image);

Bitmap resized(const Bitmap& bitmap, PixelSize size);
/// Of the same shape. One that is small enough stays as it is.
Bitmap scaled_down(const Bitmap& bitmap, int longest_side);
/// Turned and mirrored as the camera's note in its file says (EXIF), if there is one.
Bitmap upright(const Bitmap& bitmap, std::string_view file);

std::string as_png(const Bitmap& bitmap);
std::string as_jpeg(const Bitmap& bitmap, int quality);

}  // namespace mangala

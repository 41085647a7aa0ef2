#include "tests/support/pictures.hpp"

namespace mangala::test {

Bitmap flag_bitmap(int width, int height) {
  Bitmap bitmap{width, height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      bitmap.pixels.push_back(2 * x < width && 2 * y < height ? 0xFFFF0000U : 0xFFFFFFFFU);
    }
  }
  return bitmap;
}

std::string picture_key(const std::string& png, const std::string& description) {
  return R"("picture": {"description": ")" + description + R"(", "data": "data:image/png;base64,)" +
         to_base64(png) + "\"}";
}

}  // namespace mangala::test

#include "platform/bitmap.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <memory>

namespace mangala {
namespace {

constexpr std::uint32_t opaque_black = 0xFF000000U;

std::size_t pixel_count(int width, int height) {
  return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
}

std::vector<std::uint8_t> red_green_blue(const Bitmap& bitmap) {
  std::vector<std::uint8_t> channels;
  channels.reserve(3 * bitmap.pixels.size());
  for (const std::uint32_t pixel : bitmap.pixels) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      channels.push_back(static_cast<std::uint8_t>(pixel >> shift));
    }
  }
  return channels;
}

void append_to_file(void* file, void* bytes, int size) {
  static_cast<std::string*>(file)->append(static_cast<const char*>(bytes),
                                          static_cast<std::size_t>(size));
}

}  // namespace

std::optional<Bitmap> decoded_picture(std::string_view file) {
  Bitmap bitmap;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> channels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                            static_cast<int>(file.size()), &bitmap.width, &bitmap.height, nullptr,
                            4),
      stbi_image_free);
  if (!channels) {
    return std::nullopt;
  }
  bitmap.pixels.resize(pixel_count(bitmap.width, bitmap.height));
  const stbi_uc* rgba = channels.get();
  for (std::uint32_t& pixel : bitmap.pixels) {
    const auto on_white = [alpha = std::uint32_t{rgba[3]}](std::uint32_t channel) {
      return 255 - (255 - channel) * alpha / 255;
    };
    pixel = opaque_black | on_white(rgba[0]) << 16U | on_white(rgba[1]) << 8U | on_white(rgba[2]);
    rgba += 4;
  }
  return bitmap;
}

Bitmap bitmap_of(const Image& image) {
  return decoded_picture(image.bytes()).value_or(Bitmap{1, 1, {0xFFD0D0D0U}});
}

Bitmap resized(const Bitmap& bitmap, PixelSize size) {
  Bitmap result{size.width, size.height,
                std::vector<std::uint32_t>(pixel_count(size.width, size.height))};
  stbir_resize_uint8(reinterpret_cast<const unsigned char*>(bitmap.pixels.data()), bitmap.width,
                     bitmap.height, 0, reinterpret_cast<unsigned char*>(result.pixels.data()),
                     size.width, size.height, 0, 4);
  return result;
}

std::string as_png(const Bitmap& bitmap) {
  std::string file;
  stbi_write_png_to_func(append_to_file, &file, bitmap.width, bitmap.height, 3,
                         red_green_blue(bitmap).data(), 0);
  return file;
}

std::string as_jpeg(const Bitmap& bitmap, int quality) {
  std::string file;
  stbi_write_jpg_to_func(append_to_file, &file, bitmap.width, bitmap.height, 3,
                         red_green_blue(bitmap).data(), quality);
  return file;
}

}  // namespace mangala

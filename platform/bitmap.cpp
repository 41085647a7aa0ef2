#include "platform/bitmap.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <algorithm>
#include <cmath>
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

/// From 1, which is upright, to 8.
int exif_orientation(std::string_view file) {
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(file.data()),
                              static_cast<unsigned>(file.size())),
      exif_data_unref);
  const ExifEntry* const entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int value = entry != nullptr && entry->size >= 2
                        ? exif_get_short(entry->data, exif_data_get_byte_order(data.get()))
                        : 1;
  return value >= 1 && value <= 8 ? value : 1;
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

Bitmap scaled_down(const Bitmap& bitmap, int longest_side) {
  const double scale = static_cast<double>(longest_side) / std::max(bitmap.width, bitmap.height);
  const auto scaled = [scale](int side) {
    return std::max(1, static_cast<int>(std::lround(side * scale)));
  };
  return scale < 1 ? resized(bitmap, {scaled(bitmap.width), scaled(bitmap.height)}) : bitmap;
}

Bitmap upright(const Bitmap& bitmap, std::string_view file) {
  const int orientation = exif_orientation(file);
  const bool is_on_its_side = orientation > 4;
  const bool mirrors_x = orientation == 2 || orientation == 3 || orientation > 6;
  const bool mirrors_y =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Bitmap result =
      is_on_its_side ? Bitmap{bitmap.height, bitmap.width} : Bitmap{bitmap.width, bitmap.height};
  for (int row = 0; row < result.height; ++row) {
    for (int column = 0; column < result.width; ++column) {
      const int x = is_on_its_side ? row : column;
      const int y = is_on_its_side ? column : row;
      result.pixels.push_back(
          bitmap.pixels[pixel_count(bitmap.width, mirrors_y ? bitmap.height - 1 - y : y) +
                        static_cast<std::size_t>(mirrors_x ? bitmap.width - 1 - x : x)]);
    }
  }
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

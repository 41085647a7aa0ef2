#include "pack/image.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "i18n/message.hpp"
#include "pack/limits.hpp"

namespace mangala {
namespace {

constexpr std::string_view png_url_head = "data:image/png;base64,";
constexpr std::string_view jpeg_url_head = "data:image/jpeg;base64,";

std::string_view digits_in(std::string_view url) {
  return url.substr(url.find(',') + 1);
}

bool is_base64(std::string_view digits) {
  const auto is_digit = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '+' || byte == '/';
  };
  const std::string_view unpadded = digits.substr(0, digits.find_last_not_of('=') + 1);
  return digits.size() % 4 == 0 && digits.size() - unpadded.size() < 3 &&
         std::all_of(unpadded.begin(), unpadded.end(), is_digit);
}

std::string_view url_head_for(std::string_view file) {
  if (file.starts_with("\x89PNG")) {
    return png_url_head;
  }
  return file.starts_with("\xFF\xD8\xFF") ? jpeg_url_head : "";
}

}  // namespace

std::optional<PixelSize> size_of_picture(std::string_view file) {
  return url_head_for(file).empty() ? std::nullopt : size_in_header(file);
}

Image Image::of_file(std::string_view file) {
  const std::optional<PixelSize> size = size_of_picture(file);
  if (!size) {
    throw Error(msg("picture.broken"));
  }
  return Image({std::string(url_head_for(file)) + to_base64(file), *size, stable_hash(file)});
}

Image Image::from_data_url(std::string url) {
  if (!url.starts_with(png_url_head) && !url.starts_with(jpeg_url_head)) {
    throw Error(msg("picture.not-data"));
  }
  const Message too_large = msg("picture.too-large-for-pack")
                                .with("kilobytes", int{limits::picture_kilobytes})
                                .with("side", limits::picture_side);
  const std::string_view digits = digits_in(url);
  if (digits.size() / 4 * 3 > limits::picture_kilobytes * 1000) {
    throw Error(too_large);
  }
  const std::string file = is_base64(digits) ? from_base64(digits) : "";
  const std::optional<PixelSize> size = size_of_picture(file);
  if (!size || !url.starts_with(url_head_for(file))) {
    throw Error(msg("picture.broken"));
  }
  if (std::max(size->width, size->height) > limits::picture_side) {
    throw Error(too_large);
  }
  return Image({std::move(url), *size, stable_hash(file)});
}

bool Image::is_jpeg() const {
  return data_url().starts_with(jpeg_url_head);
}

std::string Image::bytes() const {
  return from_base64(digits_in(data_url()));
}

}  // namespace mangala

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "base/library_calls.hpp"
#include "base/shared.hpp"

namespace mangala {

/// A PNG or JPEG file, or nothing. Copies share it.
class Image {
 public:
  Image() = default;
  // These read only the file's header, and throw Error.
  /// Takes `data:image/png;base64,…` or the like for JPEG, within the limits of a pack.
  static Image from_data_url(std::string url);
  /// Of any size. For native programs only.
  static Image of_file(std::string_view file);

  [[nodiscard]] bool empty() const { return data_url().empty(); }
  [[nodiscard]] int width() const { return content_->size.width; }
  [[nodiscard]] int height() const { return content_->size.height; }
  [[nodiscard]] bool is_jpeg() const;
  [[nodiscard]] const std::string& data_url() const { return content_->url; }
  /// The file itself.
  [[nodiscard]] std::string bytes() const;
  /// The same for the same file, on every machine.
  [[nodiscard]] const std::string& fingerprint() const { return content_->fingerprint; }

  bool operator==(const Image& other) const { return fingerprint() == other.fingerprint(); }

 private:
  struct Content {
    std::string url;
    PixelSize size;
    std::string fingerprint;
  };

  explicit Image(Content content) : content_(std::move(content)) {}

  Shared<Content> content_;
};

/// Empty unless the file opens as a sound PNG or JPEG does.
std::optional<PixelSize> size_of_picture(std::string_view file);

}  // namespace mangala

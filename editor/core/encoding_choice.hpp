#pragma once

#include <array>
#include <functional>
#include <string>

#include "classroom/user_file.hpp"

namespace mangala::editor {

/// Each has the phrase `encoding.NAME`.
inline constexpr std::array offered_encodings{"windows-1254", "utf-16",       "cp857",
                                              "windows-1252", "windows-1250", "windows-1251"};

/// A file that is not UTF-8, while the user tries encodings on it.
class EncodingChoice {
 public:
  using Then = std::function<void(const Decoder&)>;

  EncodingChoice() = default;
  EncodingChoice(std::string bytes, Then then);

  void choose(std::string encoding);
  [[nodiscard]] const std::string& encoding() const { return encoding_; }
  /// Whether the whole file can be read in the chosen encoding.
  [[nodiscard]] bool fits() const { return fits_; }
  /// A few lines with letters that differ between encodings, or why the file does not fit.
  [[nodiscard]] const Message& preview() const { return preview_; }
  /// Throws what `then` throws.
  void accept() const { then_(decoder_for(encoding_)); }

 private:
  std::string bytes_;
  Then then_;
  std::string encoding_;
  bool fits_ = false;
  Message preview_;
};

}  // namespace mangala::editor

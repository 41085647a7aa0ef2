#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace mangala {

struct FontFile {
  std::filesystem::path path;
  /// Which of the file's fonts.
  int index = 0;

  bool operator==(const FontFile&) const = default;
};

/// The system's best outline font that has the character. The first call may take a moment.
std::optional<FontFile> system_font_for(char32_t character, bool bold);

/// One line as it is drawn from left to right, with Arabic letters in their joined forms.
std::string in_drawing_order(std::string_view line);

}  // namespace mangala

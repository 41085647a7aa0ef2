#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/names.hpp"
#include "learner/storage.hpp"
#include "mangala/error.hpp"
#include "pack/model.hpp"

namespace mangala {

enum class TextSize : std::uint8_t { Normal, Large, Largest };
inline constexpr Names<TextSize, 3> text_size_names{{"normal", "large", "largest"}};

enum class Speed : std::uint8_t { Slow, Normal, Fast, Off };
inline constexpr Names<Speed, 4> speed_names{{"slow", "normal", "fast", "off"}};

/// The player's preferences on this computer.
struct Settings {
  /// Empty until the user chooses one.
  std::optional<Language> language;
  /// Names the page that `language` is chosen for, if that page has a language of its own.
  std::string page;
  TextSize text_size = TextSize::Normal;
  Speed speed = Speed::Normal;
  bool high_contrast = false;
  bool sound = true;
  /// Each new text is read without being asked for.
  bool read_aloud = false;
  bool full_screen = false;
  /// A page of another release may share the file.
  Kept kept;

  [[nodiscard]] float text_scale() const;
  /// How much faster than normal the stones move; 0 if they do not travel at all.
  [[nodiscard]] double animation_rate() const;

  bool operator==(const Settings&) const = default;
};

/// The defaults if the file is missing or damaged.
Settings load_settings(const Storage& storage, const std::string& page = {});
void save_settings(Storage& storage, const Settings& settings);

}  // namespace mangala

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/core/commands.hpp"

// The editor's own JSON: the clipboard, the settings and recovery files.

namespace mangala::editor {

std::string write_clip(const Clip& clip);
/// Whether the text is copied steps or lessons, even damaged ones.
bool is_clip(std::string_view text);
/// Empty unless the text is a clip. Throws Error if it is a damaged one.
std::optional<Clip> read_clip(std::string_view text);

struct Settings {
  static constexpr int smallest_text = 80;
  static constexpr int largest_text = 200;
  static constexpr std::size_t most_recent = 8;

  std::optional<Language> language;
  int text_percent = 100;
  /// Forms have a box for each language, and not only for those in use.
  bool every_language = false;
  bool shows_ids = false;
  /// The latest first.
  std::vector<std::filesystem::path> recent;
  /// The name of the gradebook's class that was last open.
  std::string last_class;
  /// The tournament that is being played in a room, and that room's code, for after a crash.
  std::filesystem::path live_tournament;
  std::string live_code;

  void add_recent(const std::filesystem::path& file);

  bool operator==(const Settings&) const = default;
};

std::string write_settings(const Settings& settings);
/// Whatever cannot be read keeps its default.
Settings read_settings(std::string_view bytes);

/// Work that has not been saved, and the file that it belongs to.
struct Draft {
  Pack pack;
  /// Empty for a pack that was never saved.
  std::filesystem::path file;
  /// The fingerprint of that file when it was last read or written.
  std::string fingerprint;
};

std::string write_draft(const Draft& draft);
/// Throws Error.
Draft read_draft(std::string_view bytes);

}  // namespace mangala::editor

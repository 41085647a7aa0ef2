#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "live/invitation.hpp"
#include "mangala/error.hpp"

namespace mangala {

/// The command line that the player and the editor share.
struct WindowOptions {
  Language language = Language::English;
  /// False if `language` is only the system's, so that a saved choice may replace it.
  bool language_was_given = false;
  int width = 1280;
  int height = 800;
  std::vector<std::filesystem::path> packs;
  /// `LESSON` or `LESSON/STEP`, in the first pack.
  std::string step;
  /// For the player.
  bool class_mode = false;
  /// The live class that the player is to join.
  std::optional<live::Invitation> join;
  /// The one address at which the editor's live class listens.
  std::optional<std::string> bind;
  /// A file that is kept up to date with the window's controls, for scripts that drive it.
  std::filesystem::path describe;
  /// Set when the program should end at once: help, the version or an error has been printed.
  std::optional<int> exit_status;
};

/// `program` is `player` or `editor`.
WindowOptions parse_window_options(const std::string& program,
                                   const std::vector<std::string>& arguments);

}  // namespace mangala

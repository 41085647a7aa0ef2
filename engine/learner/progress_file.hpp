#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lesson/attempt.hpp"
#include "play/match.hpp"

namespace mangala {

/// What one learner did in one run of the player.
struct ProgressFile {
  std::string profile;
  std::vector<Attempt> attempts;
  std::vector<GameEntry> games;
  /// When a match was last played, in milliseconds since 1970; 0 if none was.
  std::int64_t match_time = 0;
  /// That match, unless it is over.
  std::optional<Match> match;
};

std::string write_progress(const ProgressFile& file);
/// Throws Error.
ProgressFile read_progress(std::string_view bytes);

class Value;

// Result files hold actions and times in the same way.
std::vector<std::string> action_names(const std::vector<Command>& commands);
Command read_command(const Value& value);
std::int64_t read_time(const Value& value);

}  // namespace mangala

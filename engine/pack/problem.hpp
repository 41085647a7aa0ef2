#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "i18n/message.hpp"
#include "mangala/pack.hpp"

namespace mangala {

inline constexpr Names<Severity, 2> severity_names{{"error", "warning"}};

struct TextPlace {
  int line = 1;
  int column = 1;
};

/// How a step of a test shows the answer to an earlier one.
struct Giveaway {
  /// The earlier step's place in the lesson, and the moves that answer it.
  std::size_t step = 0;
  std::vector<Pit> moves;
  /// A board from before that answer, if starting there would hide it.
  std::optional<std::string> earlier_position;
};

struct Problem {
  Severity severity = Severity::Error;
  /// A JSON pointer.
  std::string path;
  Message message;
  /// Set for bad syntax, which has no path.
  std::optional<TextPlace> place;
  /// A goal that would mend the step, where one is obvious.
  std::optional<Goal> better_goal;
  std::optional<Giveaway> giveaway;
};

using Problems = std::vector<Problem>;

inline bool has_errors(const Problems& problems) {
  return std::any_of(problems.begin(), problems.end(),
                     [](const Problem& problem) { return problem.severity == Severity::Error; });
}

/// Adds the problems of a part, whose paths start from that part.
inline void append_under(Problems& all, const std::string& path, Problems part) {
  for (Problem& problem : part) {
    problem.path.insert(0, path);
    all.push_back(std::move(problem));
  }
}

}  // namespace mangala

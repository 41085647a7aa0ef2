#pragma once

#include <cstdint>
#include <vector>

#include "lesson/question.hpp"
#include "scene/command.hpp"
#include "scene/step_view.hpp"
#include "screens/class_audience.hpp"

namespace mangala::view {

/// What the phones have answered to one question. A task is voted on by its first move.
struct Poll {
  struct Camp {
    Deed answer;
    /// The team of each pupil who gave it.
    std::vector<int> teams;
  };

  /// The most popular first.
  std::vector<Camp> camps;
  /// The team of each pupil who is here or has answered.
  std::vector<int> asked;
  int answered = 0;
  /// The holes and options on which the answers show.
  std::vector<Command> votes;
};

/// Each pupil's first whole answer since then. The question must be marked. It does not search.
Poll count_votes(const Question& question, const std::vector<Voter>& voters, std::int64_t since);

/// A team of any size earns ten points if all of it is right, and else its share of them. This may
/// search.
std::vector<double> points_earned(const Question& question, const Poll& poll, int teams,
                                  Budget budget);

/// Whether it takes more than one tap to give.
bool is_built_up(const Step& step, const Deed& answer);
/// The taps that bring a board, with nothing sown on it yet, to such an answer.
std::vector<Command> taps_for(const Deed& answer, const BoardView& board);

}  // namespace mangala::view

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "classroom/term/term.hpp"

namespace mangala {

struct Miss {
  /// Places in the class's record.
  std::size_t pupil = 0;
  std::size_t assignment = 0;
  Shared<Question> question;
};

/// Something that pupils got wrong and have not since overcome: a misconception, or else a kind of
/// puzzle, or else a rule.
struct Need {
  /// The same from week to week. A follow-up's lesson on it has this id.
  std::string id;
  RuleSet rules;
  Topic topic = Topic::Other;
  const Misconception* misconception = nullptr;
  /// That of a kind of puzzle.
  std::optional<Goal> goal;
  std::vector<PupilKey> pupils;
  /// Those pupils', the question that most of them missed first.
  std::vector<Miss> misses;
};

struct Needs {
  /// The misconceptions, then the rest, each from the one that most pupils have.
  std::vector<Need> all;
  /// Places in `all`, the most pressing first. Only pupils who have a need are in it.
  std::map<PupilKey, std::vector<std::size_t>> by_pupil;
  std::vector<PupilKey> need_nothing;
  std::vector<PupilKey> without_work;
  /// They missed only questions that no other board can ask, such as quizzes.
  std::vector<PupilKey> beyond_practice;
};

/// It does not search.
Needs find_needs(const ClassRecord& record, const Term& term);
struct RealMistake {
  /// On the board that the pupil was given.
  Question question;
  Judged wrong;
};

/// The pupil's first wrong answer there. Empty if they gave none, or on paper. This may search.
std::optional<RealMistake> mistake_behind(const Miss& miss, const ClassRecord& record,
                                          const TermOptions& options);

/// With nobody else in its lists of pupils. `all` stays as it is.
Needs needs_of_only(Needs needs, PupilKey pupil);

/// For a pupil: "Pairing", "Find the win (2 moves)".
Message need_title(const Need& need);
/// For the teacher: "Forgets to leave a stone".
Message describe_need(const Need& need);

/// "Ayşe Işık (123), Can Su (45)".
Message pupil_names(const ClassRecord& record, const std::vector<PupilKey>& pupils);

}  // namespace mangala

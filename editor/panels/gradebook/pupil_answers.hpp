#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "editor/panels/gradebook/pages.hpp"
#include "editor/panels/gradebook/replay_panel.hpp"

namespace mangala::editor {

/// Which of a pupil's answers are shown: those that show a habit, or else an assignment's.
struct AnswerFilter {
  /// A place in the class's record.
  std::size_t pupil = 0;
  std::string pack;
  const Misconception* habit = nullptr;
};

/// A square for each answer, and the replay of the chosen one.
class PupilAnswers {
 public:
  /// Fills the rest of the current panel.
  void draw(const OpenClass& open, const AnswerFilter& filter, std::optional<KeyTap> tap);

 private:
  struct Found {
    /// The desk's, when they were asked for.
    int revision = 0;
    std::vector<Shared<AnsweredQuestion>> answers;
  };

  void choose(std::size_t index, const AnswerFilter& filter);
  void draw_squares(Ui& ui, const Found& found, const AnswerFilter& filter);
  void draw_replay(const OpenClass& open, const Found& found, std::optional<KeyTap> tap);

  Derived<Found> found_;
  Derived<std::vector<Moment>> moments_;
  std::string subject_;
  std::size_t chosen_ = 0;
  bool has_moved_ = false;
  /// The subject is new, and its answers have yet to come.
  bool is_unopened_ = false;
  ReplayPanel replay_;
};

}  // namespace mangala::editor

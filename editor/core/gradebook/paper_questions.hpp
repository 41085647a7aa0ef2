#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/term/term.hpp"

namespace mangala::editor {

struct PaperRow {
  PupilKey key{};
  Pupil pupil;
  /// For each question, the grade of any answer that was given on a device.
  std::vector<std::optional<Grade>> on_device;
};

/// Who may have sat a lesson on paper, and its questions. Every version of a printed sheet numbers
/// a question by its place in the lesson, so one set of columns serves them all.
struct PaperQuestions {
  std::vector<StepRef> steps;
  std::vector<PaperRow> rows;

  [[nodiscard]] bool has_device_answers() const;
};

/// This may search.
PaperQuestions paper_questions(const ClassRecord& record, const Assignment& assignment,
                               const std::string& lesson, const TermOptions& options = {});

}  // namespace mangala::editor

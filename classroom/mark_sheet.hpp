#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/findings.hpp"
#include "classroom/report.hpp"

// The one place where a class's work is marked. A report and a term only add these marks up.

namespace mangala {

/// One pupil's work on one pack.
struct HandedIn {
  Pupil pupil;
  /// Oldest first.
  std::vector<const Received*> results;
  std::vector<const PaperMark*> paper_marks;
};

struct SheetOrder {
  /// The current one first.
  std::vector<Shared<Pack>> editions;
  /// The ids of those that were set. With none, each pupil is asked those that they have begun.
  std::vector<std::string> lessons;
  /// Whether lessons that only older editions have count too, for those who began them.
  bool keeps_older_lessons = true;
  ReachedLive reached_live;
  std::vector<HandedIn> pupils;
  Budget budget;
  /// Called after each question.
  std::function<void(std::size_t done, std::size_t total)> progress;
};

/// How one pupil did at one place.
struct Marked {
  /// In the edition that it was marked by.
  KnownQuestion* known = nullptr;
  Grade grade = Grade::NotTried;
  bool is_on_paper = false;
  /// Milliseconds since 1970, by the pupil's clock.
  std::int64_t time = 0;
  /// The counted one first.
  std::vector<Attempt> attempts;

  /// On the board that they were given.
  [[nodiscard]] const Question& asked() const;
  [[nodiscard]] bool is_tried() const { return is_on_paper || !attempts.empty(); }
  [[nodiscard]] int worth() const { return known->question().ref.step().points; }
  /// Without its wrong answers.
  [[nodiscard]] GradedAnswer counted() const;
};

struct SheetQuestion {
  /// In the newest edition that has it.
  KnownQuestion* known = nullptr;
  /// A place in the sheet's lessons.
  std::size_t lesson = 0;
};

struct SheetRow {
  Pupil pupil;
  bool handed_in = false;
  /// One for each question, if they handed in.
  std::vector<Marked> marks;
};

struct MarkSheet {
  Shared<Pack> pack;
  std::vector<Shared<Lesson>> lessons;
  /// All those of the lessons that anybody was asked.
  std::vector<SheetQuestion> questions;
  std::vector<SheetRow> rows;
  std::vector<Remark> remarks;
};

/// The sheet points into the findings. Throws MarkingCancelled.
MarkSheet mark_sheet(const SheetOrder& order, Findings& findings);

}  // namespace mangala

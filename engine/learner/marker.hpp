#pragma once

#include <atomic>
#include <memory>

#include "base/job.hpp"
#include "learner/progress.hpp"
#include "learner/workbook.hpp"

namespace mangala {

/// Keeps a workbook's Progress up to date in the background, since grading may search.
class Marker {
 public:
  /// Takes in finished work, and starts any that a change calls for.
  void update(JobRunner& jobs, const std::vector<Shared<Pack>>& packs, Workbook& workbook);

  /// As of the last `update`.
  [[nodiscard]] bool is_current() const { return !job_.pending(); }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] float part_done() const { return *part_done_; }
  /// Grows with each new Progress.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  struct Marked {
    Progress progress;
    /// Answers from version 1.
    AnswerLog migrated;
  };

  void start(JobRunner& jobs, const std::vector<Shared<Pack>>& packs, const Workbook& workbook);

  Progress progress_;
  int revision_ = 0;
  std::vector<Shared<Pack>> packs_;
  std::optional<int> log_revision_;
  Job<Marked> job_;
  std::shared_ptr<std::atomic<float>> part_done_ = std::make_shared<std::atomic<float>>(0.F);
};

}  // namespace mangala

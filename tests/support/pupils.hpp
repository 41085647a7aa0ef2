#pragma once

#include <map>
#include <string>

#include "learner/grade.hpp"
#include "learner/submission.hpp"
#include "learner/workbook.hpp"

namespace mangala::test {

/// The pack in tests/data. Its questions are where, by-hand, find-all, try, check and win-in-2.
const Shared<Pack>& example_course();

/// One pupil's workbook in memory, with a clock that gains a second whenever it is read.
class Notebook {
 public:
  /// The same name and number give the same id, unless the profile is another.
  explicit Notebook(const Pupil& pupil = {"Ali"}, const std::string& profile = "");

  /// Gives these actions, such as `S4 hint`, in real sessions. They are keyed by step id, and `|`
  /// leaves the step and comes back.
  void play(const Shared<Pack>& pack, const std::map<std::string, std::string>& actions);
  [[nodiscard]] Grading grading_of(const StepRef& step, Budget budget = {}) const;
  [[nodiscard]] Submission hand_in(const Pack& pack) const;

  std::int64_t now = 1'800'000'000'000;
  MemoryStorage storage;
  Workbook workbook;
};

Submission submission_after(const Pupil& pupil, const std::map<std::string, std::string>& actions,
                            const Shared<Pack>& pack = example_course());

/// Refuses to write while it is full.
class SmallStorage final : public MemoryStorage {
 public:
  void write(const std::string& name, std::string_view bytes) override;

  bool is_full = false;
};

}  // namespace mangala::test

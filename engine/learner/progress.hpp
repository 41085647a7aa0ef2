#pragma once

#include <functional>
#include <map>

#include "learner/answer_log.hpp"
#include "learner/grade.hpp"
#include "lesson/knowledge.hpp"
#include "lesson/syllabus.hpp"

namespace mangala {

/// A pupil's grades at the steps of some packs. It is worked out from their log, and never stored.
class Progress {
 public:
  /// Grades what has changed since this progress was made. It may search. `on_the_way` is told
  /// what part is done.
  [[nodiscard]] Progress updated(const std::vector<Shared<Pack>>& packs, const AnswerLog& log,
                                 Budget budget = {},
                                 const std::function<void(float)>& on_the_way = {}) const;

  [[nodiscard]] const Grading& of(const StepRef& step) const;
  [[nodiscard]] const Grading& of_drill(const std::string& place) const;
  [[nodiscard]] bool is_done(const StepRef& step) const { return of(step).counted.finished; }
  /// Empty if the pack has not been played.
  [[nodiscard]] std::optional<GivenAnswer> latest_in(const Pack& pack) const;
  /// From the practice in these packs, and from drills.
  [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }

 private:
  struct GradedStep {
    Answers answers;
    Grading grading;
    std::vector<Observation> observations;
  };

  struct GradedPack {
    Shared<Pack> pack;
    Shared<Answers> answers;
    std::optional<Syllabus> syllabus;
    std::map<std::string, Shared<GradedStep>> by_place;
  };

  static GradedStep graded_step(const StepRef& step, const Answers& given, const Topics& untaught,
                                Budget budget);
  [[nodiscard]] const Grading& at(const std::string& pack_id, const std::string& place) const;
  void grade_drills(const Progress& earlier, const Answers& answers);
  void work_out_knowledge();

  std::map<std::string, Shared<GradedPack>> packs_;
  Knowledge knowledge_;
};

}  // namespace mangala

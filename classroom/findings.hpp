#pragma once

#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "learner/grade.hpp"
#include "lesson/knowledge.hpp"
#include "lesson/syllabus.hpp"

// What the engine has found out about questions and about the answers that they can get. A class
// gives the same few answers over and over, so each is searched once. Nothing here is about a
// pupil.

namespace mangala {

/// Thrown once a search has been cancelled, so that its outcome is never kept.
struct MarkingCancelled : std::exception {};
void stop_if_cancelled(Budget budget);

class KnownQuestion {
 public:
  KnownQuestion(Question question, const Topics& untaught);

  [[nodiscard]] const Question& question() const { return *question_; }
  [[nodiscard]] const Shared<Question>& shared() const { return question_; }
  [[nodiscard]] const Topics& topics() const { return topics_; }
  [[nodiscard]] const Topics& untaught() const { return untaught_; }

  Grading grade(const Answers& given, Budget budget);
  /// What one deed of the attempt shows by itself. It must be wrong, or solve the question.
  const Observation& shown_by(const Attempt& attempt, const Judged& judged);
  /// What `diagnose` says of this wrong deed, if it is sure, or else null.
  const Misconception* cause_of(const Attempt& attempt, const Judged& wrong,
                                const Knowledge& knowledge);

 private:
  struct Signs {
    Observation seen;
    std::map<const Misconception*, bool> fits_if_suspected;
  };

  Signs& signs_of(const Question& asked, const Judged& judged);

  Shared<Question> question_;
  Topics topics_;
  Topics untaught_;
  Rulings rulings_;
  /// By version and deed.
  std::map<std::string, Signs> signs_;
};

class Findings;

/// One edition. It plans only the questions that it is asked about, since proving takes long.
class KnownPack {
 public:
  KnownPack(const Shared<Pack>& pack, Findings& findings);

  [[nodiscard]] const Shared<Pack>& pack() const { return pack_; }
  /// Those that ask something, in the pack's order.
  [[nodiscard]] const std::vector<StepRef>& steps() const { return steps_; }
  KnownQuestion& at(std::size_t index, Budget budget);

 private:
  Shared<Pack> pack_;
  Findings& findings_;
  Syllabus syllabus_;
  std::vector<StepRef> steps_;
  std::vector<std::optional<KnownQuestion>> questions_;
};

/// Keep one for as long as you like, to make later reports quicker: it changes no outcome.
class Findings {
 public:
  /// Hold it while you use anything that is found here.
  std::mutex in_use;

  /// An equal pack gives the same one.
  KnownPack& about(const Shared<Pack>& pack);
  /// Editions and follow-ups share the plans of their equal steps.
  StepPlan plan(const StepRef& step, Budget budget);

 private:
  struct Planned {
    Shared<Step> step;
    std::optional<RulesSpec> rules;
    Handover previous;
    StepPlan plan;
  };

  std::multimap<std::string, KnownPack> packs_;
  /// By the step's id and board.
  std::multimap<std::string, Planned> plans_;
};

}  // namespace mangala

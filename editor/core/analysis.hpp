#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/job.hpp"
#include "editor/core/document.hpp"
#include "pack/plan.hpp"

namespace mangala::editor {

/// A problem and the lesson or step that has it. Its path starts from there.
struct Finding {
  Place place;
  Problem problem;
};

/// The problem's path must start from the pack.
Finding finding_of(const Pack& pack, Problem problem);

/// A plan, with all that it was made from.
struct PlannedStep {
  Shared<Step> step;
  std::optional<RulesSpec> rules;
  Handover previous;
  StepPlan plan;
};

struct StepStatus {
  /// The latest plan. Until `fresh` it is of an earlier version of the step, or null.
  std::shared_ptr<const PlannedStep> planned;
  bool fresh = false;
  /// What the step before hands over, as far as that is known.
  std::optional<Handover> previous;
  std::optional<Severity> worst;
};

/// Keeps a plan of every step, and makes again in the background only those that an edit touches.
class Analysis {
 public:
  explicit Analysis(JobRunner& runner) : runner_(&runner) {}

  /// Takes in finished work and starts more, with the lesson of `focus` first. Never waits.
  /// Returns whether anything changed.
  bool update(const Shared<Pack>& pack, Place focus);

  /// Of the pack last given to `update`; empty for a place that it lacks.
  [[nodiscard]] const StepStatus& status(Place place) const;
  [[nodiscard]] std::optional<Severity> worst_in_lesson(std::size_t lesson) const;
  /// The board that a step leaves to the next. Searches only if the step is still to be planned.
  [[nodiscard]] std::optional<Position> board_after(const Shared<Pack>& pack, Place place) const;
  /// In the order of the pack.
  [[nodiscard]] const std::vector<Finding>& findings() const { return findings_; }

  [[nodiscard]] std::size_t steps() const { return steps_; }
  [[nodiscard]] std::size_t steps_waiting() const { return waiting_; }
  [[nodiscard]] std::size_t plans_made() const { return plans_made_; }

 private:
  using Planned = std::shared_ptr<const PlannedStep>;
  using Cache = std::unordered_multimap<const Step*, Planned>;

  struct Order {
    Shared<Step> step;
    std::optional<RulesSpec> rules;
    /// Empty if the step continues from the order before this one.
    std::optional<Handover> previous;
    /// Still good if the step before hands over what it did.
    Planned cached;
  };

  static std::vector<Planned> carry_out(const std::vector<Order>& orders,
                                        const std::atomic<bool>& cancelled);

  [[nodiscard]] Planned cached(const Shared<Step>& step, const std::optional<RulesSpec>& rules,
                               const std::optional<Handover>& previous) const;
  [[nodiscard]] Planned earlier_plan(Place place, const Step& step) const;
  std::vector<StepStatus> survey_lesson(std::size_t index, std::vector<Order>& orders) const;
  void survey(Place focus);
  void gather_findings();

  JobRunner* runner_;
  Shared<Pack> pack_;
  Cache cache_;
  std::vector<std::vector<StepStatus>> statuses_;
  std::vector<std::optional<Severity>> worst_in_lessons_;
  std::vector<Finding> outline_findings_;
  std::vector<Finding> findings_;
  std::size_t steps_ = 0;
  std::size_t waiting_ = 0;
  std::size_t plans_made_ = 0;
  Job<std::vector<Planned>> job_;
};

/// The selected step's rules and first board, which need no search and so are never out of date.
struct StepBoard {
  RuleSet rules;
  /// Empty if the position cannot be read, or continues from an unknown one.
  std::optional<Position> start;
  /// Whether moves can be played from `start`.
  bool playable = false;
};

StepBoard board_of(const Document& document, const Analysis& analysis);

}  // namespace mangala::editor

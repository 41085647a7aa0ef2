#include "lesson/verdict.hpp"

#include <algorithm>

#include "lesson/options.hpp"
#include "rules/events.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

class DeedJudge {
 public:
  DeedJudge(const Step& step, const StepPlan& plan, Budget budget)
      : step_(step), plan_(plan), budget_(budget) {}

  std::optional<Judged> operator()(const WentOn& /*deed*/) const { return std::nullopt; }
  std::optional<Judged> operator()(const TookHint& deed) const { return Judged{deed}; }

  std::optional<Judged> operator()(const Picked& deed) const {
    const std::vector<Option> options = options_of(step_, plan_);
    const std::optional<std::size_t> index = find_option(options, deed);
    return index ? std::optional(by_key(deed, options[*index].right)) : std::nullopt;
  }

  std::optional<Judged> operator()(const Pointed& deed) const {
    if (!are_on_board(deed.holes)) {
      return std::nullopt;
    }
    if (step_.type() == StepType::Select) {
      return by_key(deed, std::is_permutation(deed.holes.begin(), deed.holes.end(),
                                              plan_.answer.begin(), plan_.answer.end()));
    }
    const auto* const predict = std::get_if<PredictStep>(&step_.body);
    if (predict == nullptr || predict->ask != Ask::Landing || deed.holes.size() != 1) {
      return std::nullopt;
    }
    return by_key(deed, deed.holes.front() == plan_.moves.front().landing);
  }

  std::optional<Judged> operator()(const Sown& deed) const {
    if (step_.type() != StepType::Sow || !are_on_board(deed.holes)) {
      return std::nullopt;
    }
    const std::vector<Hole> path = sowing_path(plan_.moves.front());
    if (deed.holes.size() > path.size()) {
      return std::nullopt;
    }
    const auto sound = static_cast<std::size_t>(
        std::mismatch(deed.holes.begin(), deed.holes.end(), path.begin()).first -
        deed.holes.begin());
    const Verdict so_far = sound == path.size() ? Verdict::Solved : Verdict::OnTrack;
    return Judged{deed, sound < deed.holes.size() ? Verdict::Wrong : so_far, sound};
  }

  std::optional<Judged> operator()(const Played& deed) const {
    const auto* const task = std::get_if<TaskStep>(&step_.body);
    if (task == nullptr || deed.moves.empty()) {
      return std::nullopt;
    }
    try {
      play_line(plan_.rules, plan_.start.value(), deed.moves);
    } catch (const Error&) {
      return std::nullopt;
    }
    const LineJudgement judgement = judge_line(task_of(*task, plan_), deed.moves, budget_);
    return Judged{deed, judgement.verdict, judgement.sound};
  }

 private:
  [[nodiscard]] bool are_on_board(const std::vector<Hole>& holes) const {
    return !holes.empty() && std::all_of(holes.begin(), holes.end(),
                                         [this](Hole hole) { return plan_.start->has(hole); });
  }

  [[nodiscard]] Judged by_key(const Deed& deed, bool right) const {
    const Verdict verdict = right ? Verdict::Solved : Verdict::Wrong;
    return {deed, step_.key_withheld ? Verdict::Unknown : verdict};
  }

  const Step& step_;
  const StepPlan& plan_;
  Budget budget_;
};

}  // namespace

std::optional<Judged> judge_deed(const Step& step, const StepPlan& plan, const Deed& deed,
                                 Budget budget) {
  return std::visit(DeedJudge(step, plan, budget), deed);
}

bool is_whole(const Step& step, const StepPlan& plan, const Deed& deed) {
  if (const auto* const sown = std::get_if<Sown>(&deed)) {
    return sown->holes.size() == sowing_path(plan.moves.front()).size();
  }
  const auto* const played = std::get_if<Played>(&deed);
  if (played == nullptr) {
    return true;
  }
  const Task task = task_of(std::get<TaskStep>(step.body), plan);
  const GoalState end = GoalTracker(task.rules, task.start, task.goal).after(played->moves);
  return end.standing != Standing::Open || end.moves_left <= 0;
}

}  // namespace mangala

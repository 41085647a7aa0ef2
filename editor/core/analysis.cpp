#include "editor/core/analysis.hpp"

#include <algorithm>
#include <chrono>

#include "editor/core/phrase.hpp"
#include "lesson/steps/task.hpp"
#include "pack/check.hpp"
#include "pack/giveaways.hpp"
#include "rules/notation.hpp"

namespace mangala::editor {
namespace {

/// A job reports this often, so that results show as they come and an edit wastes little work.
constexpr std::chrono::milliseconds slice{40};
constexpr std::size_t most_orders = 256;

/// Removes `prefix` and the index after it from the front of a path.
std::optional<std::size_t> take_index(std::string& path, std::string_view prefix) {
  if (!path.starts_with(prefix)) {
    return std::nullopt;
  }
  const std::size_t end = std::min(path.find('/', prefix.size()), path.size());
  const std::optional<int> index = parse_count(path.substr(prefix.size(), end - prefix.size()));
  if (!index) {
    return std::nullopt;
  }
  path.erase(0, end);
  return static_cast<std::size_t>(*index);
}

std::vector<Finding> outline_findings(const Pack& pack) {
  std::vector<Finding> findings;
  for (Problem& problem : check_outline(pack)) {
    findings.push_back(finding_of(pack, std::move(problem)));
  }
  return findings;
}

void note_severity(std::optional<Severity>& worst, Severity severity) {
  if (worst != Severity::Error) {
    worst = severity;
  }
}

/// The form adds a hint before it is written, and a learner would be shown an empty card.
void warn_of_empty_hints(const Step& step, Problems& problems) {
  const auto* const task = step.body.as<TaskStep>();
  if (task == nullptr) {
    return;
  }
  for (std::size_t index = 0; index < task->hints.size(); ++index) {
    if (task->hints[index].empty()) {
      problems.push_back({Severity::Warning, "/hints/" + std::to_string(index),
                          phrase("problem.empty-hint").with("number", ordinal(index))});
    }
  }
}

RuleSet rules_in(const Pack& pack, const Lesson& lesson) {
  return lesson_rules(pack, lesson).value_or(RulesSpec()).rule_set();
}

}  // namespace

Finding finding_of(const Pack& pack, Problem problem) {
  Place place;
  if (const auto lesson = take_index(problem.path, "/lessons/")) {
    const auto step = take_index(problem.path, "/steps/");
    place = step ? Place::of(*lesson, *step) : Place::of(*lesson);
  }
  return {nearest_place(pack, place), std::move(problem)};
}

bool Analysis::update(const Shared<Pack>& pack, Place focus) {
  const std::optional<std::vector<Planned>> made = job_.take();
  if (made) {
    plans_made_ += made->size();
    for (const Planned& planned : *made) {
      cache_.emplace(&*planned->step, planned);
    }
  }
  const bool edited = !pack.is(pack_);
  if (edited) {
    pack_ = pack;
    outline_findings_ = outline_findings(*pack_);
  }
  if (edited || made) {
    survey(focus);
    gather_findings();
  }
  return edited || made;
}

const StepStatus& Analysis::status(Place place) const {
  static const StepStatus unknown;
  const bool exists = place.level == Level::Step && place.lesson < statuses_.size() &&
                      place.step < statuses_[place.lesson].size();
  return exists ? statuses_[place.lesson][place.step] : unknown;
}

std::optional<Position> Analysis::board_after(const Shared<Pack>& pack, Place place) const {
  if (pack.is(pack_) && status(place).fresh) {
    return status(place).planned->plan.next.position;
  }
  return plan_step(*pack, *pack->lessons[place.lesson], place.step, {}).next.position;
}

std::optional<Severity> Analysis::worst_in_lesson(std::size_t lesson) const {
  return lesson < worst_in_lessons_.size() ? worst_in_lessons_[lesson] : std::nullopt;
}

std::vector<Analysis::Planned> Analysis::carry_out(const std::vector<Order>& orders,
                                                   const std::atomic<bool>& cancelled) {
  const auto deadline = std::chrono::steady_clock::now() + slice;
  std::vector<Planned> made;
  Handover handed;
  for (const Order& order : orders) {
    const Handover previous = order.previous.value_or(handed);
    if (order.cached && order.cached->previous == previous) {
      handed = order.cached->plan.next;
      continue;
    }
    StepPlan plan = plan_step(*order.step, order.rules, previous, {.cancel = &cancelled});
    warn_of_empty_hints(*order.step, plan.problems);
    check_picture(*order.step, plan.problems);
    handed = plan.next;
    made.push_back(std::make_shared<const PlannedStep>(
        PlannedStep{order.step, order.rules, previous, std::move(plan)}));
    if (cancelled || std::chrono::steady_clock::now() > deadline) {
      break;
    }
  }
  return made;
}

Analysis::Planned Analysis::cached(const Shared<Step>& step, const std::optional<RulesSpec>& rules,
                                   const std::optional<Handover>& previous) const {
  const auto [first, last] = cache_.equal_range(&*step);
  const auto found = std::find_if(first, last, [&](const Cache::value_type& entry) {
    return entry.second->rules == rules && entry.second->previous == previous;
  });
  return found == last ? nullptr : found->second;
}

Analysis::Planned Analysis::earlier_plan(Place place, const Step& step) const {
  const Planned& planned = status(place).planned;
  return planned && planned->step->id == step.id ? planned : nullptr;
}

std::vector<StepStatus> Analysis::survey_lesson(std::size_t index,
                                                std::vector<Order>& orders) const {
  const Lesson& lesson = *pack_->lessons[index];
  const std::optional<RulesSpec> rules = lesson_rules(*pack_, lesson);
  std::vector<StepStatus> statuses;
  statuses.reserve(lesson.steps.size());
  std::optional<Handover> handed = Handover();
  bool after_order = false;
  for (const Shared<Step>& step : lesson.steps) {
    // A step with its own position takes nothing from the one before.
    const std::optional<Handover> previous = step->position ? Handover() : handed;
    const bool follows_order = after_order && !step->position;
    const Planned found = cached(step, rules, previous);
    after_order = !found || follows_order;
    if (after_order && orders.size() < most_orders) {
      orders.push_back({step, rules, follows_order ? std::nullopt : previous, found});
    }
    const Planned shown = found ? found : earlier_plan(Place::of(index, statuses.size()), *step);
    statuses.push_back({shown, !after_order, handed});
    handed = shown ? std::optional(shown->plan.next) : std::nullopt;
  }
  return statuses;
}

void Analysis::survey(Place focus) {
  const std::size_t lessons = pack_->lessons.size();
  std::vector<std::vector<StepStatus>> statuses(lessons);
  std::vector<Order> orders;
  Cache in_use;
  steps_ = 0;
  waiting_ = 0;
  for (std::size_t turn = 0; turn < lessons; ++turn) {
    const std::size_t index = (focus.lesson + turn) % lessons;
    statuses[index] = survey_lesson(index, orders);
    for (const StepStatus& each : statuses[index]) {
      ++steps_;
      waiting_ += each.fresh ? 0 : 1;
      if (each.planned) {
        in_use.emplace(&*each.planned->step, each.planned);
      }
    }
  }
  statuses_ = std::move(statuses);
  cache_ = std::move(in_use);
  job_.cancel();
  if (!orders.empty()) {
    job_ = Job<std::vector<Planned>>(
        *runner_, [orders = std::move(orders)](const std::atomic<bool>& cancelled) {
          return carry_out(orders, cancelled);
        });
  }
}

void Analysis::gather_findings() {
  findings_ = outline_findings_;
  for (std::size_t lesson = 0; lesson < statuses_.size(); ++lesson) {
    GiveawayFinder giveaways(*pack_->lessons[lesson]);
    for (std::size_t step = 0; step < statuses_[lesson].size(); ++step) {
      if (const Planned& planned = statuses_[lesson][step].planned) {
        for (const Problem& problem : planned->plan.problems) {
          findings_.push_back({Place::of(lesson, step), problem});
        }
        if (const auto warning = giveaways.look_at(step, *planned->step, planned->plan)) {
          findings_.push_back({Place::of(lesson, step), *warning});
        }
      }
    }
  }
  const auto position = [](const Finding& finding) {
    return std::tuple(finding.place.lesson, finding.place.level, finding.place.step);
  };
  std::stable_sort(findings_.begin(), findings_.end(), [&](const auto& left, const auto& right) {
    return position(left) < position(right);
  });
  worst_in_lessons_.assign(statuses_.size(), std::nullopt);
  for (const auto& [place, problem] : findings_) {
    if (place.level != Level::Pack) {
      note_severity(worst_in_lessons_[place.lesson], problem.severity);
    }
    if (place.level == Level::Step) {
      note_severity(statuses_[place.lesson][place.step].worst, problem.severity);
    }
  }
}

StepBoard board_of(const Document& document, const Analysis& analysis) {
  const Step* const step = document.step();
  if (step == nullptr) {
    return {};
  }
  StepBoard board{step->rules ? step->rules->rule_set()
                              : rules_in(document.pack(), *document.lesson())};
  const std::optional<Handover>& previous = analysis.status(document.place()).previous;
  try {
    if (step->position || document.place().step == 0 || step->type().builds_board) {
      board.start = own_board(*step, board.rules);
    } else if (previous) {
      board.start = previous->position;
    }
    if (board.start && board.start->to_move()) {
      validate(board.rules);
      validate(*board.start, board.rules);
      board.playable = true;
    }
  } catch (const Error&) {
    // The step's plan reports the cause.
    board.playable = false;
  }
  return board;
}

}  // namespace mangala::editor

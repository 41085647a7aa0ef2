#include "editor/ui/context.hpp"

#include "editor/core/commands.hpp"
#include "lesson/steps/task.hpp"

namespace mangala::editor {
namespace {

std::optional<GoalSpec> goal_of(const Step& step) {
  const auto* const task = step.body.as<TaskStep>();
  return task == nullptr ? std::nullopt : task->goal;
}

}  // namespace

void View::close_composer() {
  composer->stop();
  shows_composer = false;
}

const StepPlan* Context::plan() const {
  const StepStatus& status = workspace.analysis().status(document().place());
  if (!status.planned) {
    return nullptr;
  }
  const PlannedStep& planned = *status.planned;
  const bool still_holds = planned.plan.start == board.start && planned.plan.rules == board.rules &&
                           &planned.step->type() == &step().type() &&
                           goal_of(*planned.step) == goal_of(step());
  return status.fresh || still_holds ? &planned.plan : nullptr;
}

std::optional<Task> Context::task() const {
  const StepPlan* const current = plan();
  const auto* const body = step().body.as<TaskStep>();
  if (body == nullptr || current == nullptr || !current->proof ||
      current->proof->reachable == Answer::Undecided) {
    return std::nullopt;
  }
  return task_of(*body, *current);
}

void Context::request(std::function<void(Workspace&)> action) {
  requests.emplace_back([&target = workspace, action = std::move(action)] { action(target); });
}

void Context::edit(std::function<void(Document&)> command) {
  request([command = std::move(command)](Workspace& target) {
    if (target.document() != nullptr) {
      command(*target.document());
    }
  });
}

void Context::edit_step(Change change, Step step) {
  edit([change = std::move(change), step = std::move(step),
        place = document().place()](Document& target) {
    if (target.place() == place) {
      replace_step(target, change, step);
    }
  });
}

void Context::edit_board(Change change, const Position& position) {
  edit([change = std::move(change), position, place = document().place()](Document& target) {
    if (target.place() == place) {
      set_position(target, change, position);
    }
  });
}

void Context::select(Place place) {
  edit([place](Document& target) { target.select(place); });
}

}  // namespace mangala::editor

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

void View::show(Centre wanted) {
  if (wanted != Centre::Composer) {
    composer->stop();
  }
  if (wanted != Centre::Library) {
    library.steps->close();
  }
  centre = wanted;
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

Side Context::learner() const {
  const std::optional<Side> mover = board.start ? board.start->to_move() : std::nullopt;
  if (mover && step().type().learner_acts) {
    return *mover;
  }
  const auto& planned = workspace.analysis().status(document().place()).planned;
  return planned ? planned->plan.learner : Side::South;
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

void Context::arrange(std::function<void(Document&, const Analysis&)> command) {
  edit([command = std::move(command), &analysis = workspace.analysis()](Document& target) {
    command(target, analysis);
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

void Context::select(Selection selection) {
  edit([selection = std::move(selection)](Document& target) { target.select(selection); });
}

}  // namespace mangala::editor

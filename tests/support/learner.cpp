#include "tests/support/learner.hpp"

#include <algorithm>

#include "explain/words.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/setup.hpp"
#include "lesson/steps/sow.hpp"
#include "platform/files.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

template <typename Item>
bool holds(const std::vector<Item>& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

}  // namespace

std::vector<std::filesystem::path> shipped_packs() {
  std::vector<std::filesystem::path> files = json_files_in(source_file("lessons"));
  for (const std::filesystem::path& file : json_files_in(source_file("puzzles"))) {
    files.push_back(file);
  }
  return files;
}

Learner::Learner(const StepRef& ref)
    : step_(ref.step()), plan_(plan_step(*ref.pack, ref.lesson(), ref.step_index, {})) {}

bool Learner::is_right_option(const StepView& view, std::size_t option) const {
  if (const auto* quiz = step_.body.as<QuizStep>()) {
    return quiz->choices[option].correct;
  }
  const Move& move = plan_.moves.front();
  const OptionView& shown = view.options[option];
  const std::string key = shown.text.key();
  switch (step_.body.get<PredictStep>().ask.value()) {
    case Ask::Captured:
      return shown.key == std::to_string(tally(move, move.mover).captured);
    case Ask::Gain:
      return shown.key ==
             std::to_string(move.after.store(move.mover) - move.before.store(move.mover));
    case Ask::Rule:
      return std::any_of(move.fired.begin(), move.fired.end(),
                         [&](Rule rule) { return rule_name(rule).key() == key; }) ||
             (move.fired.empty() && key == "predict.no-rule");
    default:
      if (!move.after.to_move()) {
        return key == "predict.nobody";
      }
      return key == (move.after.to_move() == move.mover ? "predict.me-again" : "predict.opponent");
  }
}

Command Learner::right_selection(const StepView& view) const {
  for (const Hole hole : plan_.answer) {
    if (!holds(view.boards.front().highlights, Highlight{hole, Emphasis::Selected})) {
      return Command::tap(hole);
    }
  }
  return {Command::Kind::Go};
}

/// Builds the plan's example, filling a row at once where it can.
Command Learner::right_placing(const StepView& view) const {
  const BoardView& board = view.boards.front();
  for (const Hole hole : all_holes(plan_.rules.pits)) {
    const int missing = plan_.example->stones(hole) - board.position.stones(hole);
    const std::size_t tool = missing > 0 ? 0 : 1;
    const Hole first(hole.side(), Pit{1});
    if (missing == 0) {
      continue;
    }
    if (view.options.size() > 2 && hole.pit().number > 1 &&
        holds(board.highlights, Highlight{first, Emphasis::Origin})) {
      return Command::choose(2);
    }
    return view.options[tool].emphasis ? Command::tap(hole) : Command::choose(tool);
  }
  return {Command::Kind::Go};
}

/// One more stone in each row, where that does not make the board right.
std::vector<Command> Learner::wrong_placing() const {
  const std::optional<Rule> rule = step_.body.get<SetupStep>().rule;
  const Hole theirs(opponent(plan_.learner), Pit{1});
  for (const Pit pit : row_pits(plan_.rules.pits)) {
    const Hole own(plan_.learner, pit);
    Position board = *plan_.start;
    board.set_stones(own, board.stones(own) + 1);
    board.set_stones(theirs, board.stones(theirs) + 1);
    if (!rule || pits_that_fire(plan_.rules, board, *rule).empty()) {
      return {Command::tap(own), Command::tap(theirs), {Command::Kind::Go}};
    }
  }
  return {};
}

Command Learner::right_move(const StepView& view, const TaskStep& body) const {
  std::vector<Pit> line;
  line.reserve(view.line_played);
  for (std::size_t index = 0; index < view.line_played; ++index) {
    line.push_back(view.line[index].pit);
  }
  const Task task = task_of(body, plan_);
  return Command::tap({view.mover, view.mover == plan_.learner
                                       ? solution_after(task, line, {}).value().front()
                                       : spoiling_replies(task, line, {}).at(0)});
}

Command Learner::right_command(const StepView& view) const {
  if (step_.is<SetupStep>()) {
    return right_placing(view);
  }
  for (std::size_t option = 0; option < view.options.size(); ++option) {
    if (is_right_option(view, option)) {
      return Command::choose(option);
    }
  }
  const BoardView& board = view.boards.front();
  if (step_.is<SowStep>()) {
    const std::vector<Hole> path = sowing_path(plan_.moves.front());
    return Command::tap(*(path.end() - board.in_hand));
  }
  if (step_.is<PredictStep>()) {
    return Command::tap(plan_.moves.front().landing);
  }
  if (step_.is<SelectStep>()) {
    return right_selection(view);
  }
  if (const auto* const task = step_.body.as<TaskStep>()) {
    return right_move(view, *task);
  }
  return view.go.empty()
             ? Command::tap({view.mover, legal_moves(plan_.rules, board.position).back()})
             : Command{Command::Kind::Go};
}

std::vector<Command> Learner::wrong_commands(const StepView& view) const {
  if (step_.is<SetupStep>()) {
    return wrong_placing();
  }
  for (std::size_t option = 0; option < view.options.size(); ++option) {
    if (!is_right_option(view, option)) {
      return {Command::choose(option)};
    }
  }
  if (step_.is<TaskStep>()) {
    for (const Pit pit : legal_moves(plan_.rules, *plan_.start)) {
      if (!holds(plan_.proof->correct_moves, pit)) {
        return {Command::tap({plan_.learner, pit})};
      }
    }
  }
  if (view.expects != Expects::AnyHole) {
    return {};
  }
  for (const Hole hole : all_holes(plan_.rules.pits)) {
    if (step_.is<SelectStep>() && !holds(plan_.answer, hole)) {
      return {Command::tap(hole), {Command::Kind::Go}};
    }
    if (!step_.is<SelectStep>() && Command::tap(hole) != right_command(view)) {
      return {Command::tap(hole)};
    }
  }
  return {};
}

}  // namespace mangala::test

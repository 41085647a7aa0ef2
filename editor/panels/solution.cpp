#include <algorithm>

#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "explain/move.hpp"
#include "lesson/steps/task.hpp"
#include "rules/events.hpp"

namespace mangala::editor {
namespace {

/// The line that the author is walking. It starts again when the task is no longer the same.
std::vector<Pit>& line_in(Context& context, const Task& task) {
  StepView& view = context.view.step;
  if (!view.line_task || !have_same_solution(*view.line_task, task)) {
    view.line_task = task;
    view.line.clear();
  }
  return view.line;
}

/// A reply that leaves the goal within reach is no news, so it has no sign.
Sign sign_for(const Branch& branch, const Task& task) {
  if (branch.keeps_goal == Answer::Undecided) {
    return Sign::Warning;
  }
  if (branch.keeps_goal == Answer::No) {
    return Sign::Error;
  }
  return branch.move.mover == task.learner() || branch.is_leaf ? Sign::Good : Sign::None;
}

Message remark_on(const Branch& branch, const Task& task, const std::vector<Pit>& before) {
  std::vector<Message> remarks{short_move_name(branch.move, task.learner())};
  if (!branch.move.fired.empty() || tally(branch.move, branch.move.mover).gain() > 0) {
    remarks.push_back(move_in_brief(branch.move));
  }
  const bool is_reply = branch.move.mover != task.learner();
  const auto scripted = task.replies.find(before);
  if (is_reply && scripted != task.replies.end() && scripted->second == branch.move.pit) {
    remarks.push_back(phrase("tree.scripted"));
  } else if (is_reply && branch.is_main) {
    remarks.push_back(phrase("tree.best-reply"));
  }
  if (branch.keeps_goal == Answer::Undecided) {
    remarks.push_back(phrase("tree.undecided"));
  } else if (branch.is_leaf && branch.keeps_goal == Answer::Yes) {
    remarks.push_back(phrase("tree.solved"));
  }
  return Message::joined(std::move(remarks), " · ");
}

class Tree {
 public:
  Tree(Context& context, const Task& task)
      : context_(context), task_(task), walked_(line_in(context, task)) {}

  /// Opens the branch that is being walked, and lists the others.
  void draw(const std::vector<Pit>& before, const std::string& id) {
    const std::vector<Branch>* const branches =
        context_.workspace.adviser().branches(task_, before);
    if (branches == nullptr) {
      context_.ui.paragraph("tree.thinking", phrase("engine.thinking"), palette::soft);
      return;
    }
    for (const Branch& branch : *branches) {
      std::vector<Pit> line = before;
      line.push_back(branch.move.pit);
      const std::string branch_id = id + "." + std::to_string(branch.move.pit.number);
      const bool is_open =
          line.size() <= walked_.size() && std::equal(line.begin(), line.end(), walked_.begin());
      if (draw_row(branch, before, branch_id, is_open)) {
        context_.view.step.line = line == walked_ ? before : line;
      }
      if (is_open && !branch.is_leaf) {
        draw(line, branch_id);
      }
    }
  }

 private:
  bool draw_row(const Branch& branch, const std::vector<Pit>& before, const std::string& id,
                bool is_open) {
    Ui& ui = context_.ui;
    const std::string words = ui.say(remark_on(branch, task_, before));
    const bool is_current = is_open && before.size() + 1 == walked_.size();
    const bool pressed = ui.row(id, words, is_current);
    if (is_current && std::exchange(context_.view.step.line_moved, false)) {
      ImGui::SetScrollHereY(0.3F);
    }
    view::Rect box = last_item_box();
    box.cut_left(std::min(ui.px(16) * static_cast<float>(before.size()), box.width / 2));
    const view::Point margin = box.cut_left(ui.px(18)).centre();
    if (!branch.is_leaf) {
      ui.draw_chevron(margin, is_open);
    }
    ui.draw_sign(sign_for(branch, task_), box.cut_left(ui.px(22)).centre());
    const bool is_own = branch.move.mover == task_.learner();
    Ui::write(box, words, is_own ? ui.fonts.bold : ui.fonts.body,
              branch.keeps_goal == Answer::No ? palette::soft : palette::text);
    return pressed;
  }

  Context& context_;
  const Task& task_;
  const std::vector<Pit> walked_;
};

void draw_script_button(Context& context, const Task& task, const std::vector<Move>& moves) {
  const bool is_reply = !moves.empty() && moves.back().mover != task.learner();
  std::vector<Pit> before = context.view.step.line;
  before.resize(is_reply ? moves.size() - 1 : 0);
  const auto scripted = task.replies.find(before);
  const bool is_scripted =
      is_reply && scripted != task.replies.end() && scripted->second == moves.back().pit;
  if (context.ui.button("solution.script", {.lit = is_scripted, .enabled = is_reply})) {
    Step step = context.step();
    Replies& replies = step.body.get<TaskStep>().replies;
    replies[before] = moves.back().pit;
    if (is_scripted) {
      replies.erase(before);
    }
    step.kept.forget("replies");
    context.edit_step({phrase("field.replies")}, std::move(step));
  }
}

}  // namespace

void draw_solution(Context& context, const Task& task) {
  Ui& ui = context.ui;
  std::vector<Pit>& line = line_in(context, task);
  const std::vector<Move> moves = play_line(task.rules, task.start, line);
  BoardScene scene{.position = moves.empty() ? task.start : moves.back().after};
  scene.rows_below = 2.2F;
  std::optional<Pit> main_move;
  if (const auto* const branches = context.workspace.adviser().branches(task, line)) {
    for (const Branch& branch : *branches) {
      const Sign sign = sign_for(branch, task);
      const bool is_lit = branch.move.mover == task.learner() ? sign == Sign::Good : branch.is_main;
      scene.chips.push_back({branch.move, is_lit, sign == Sign::Error ? Sign::None : sign});
      main_move = branch.is_main ? branch.move.pit : main_move;
    }
  }
  std::optional<Pit> next = show_board(context, scene).move_in(context.board.rules, scene.position);
  show_hint(context, phrase("hint.solution"));

  std::size_t length = line.size();
  if (ui.button("solution.start", phrase("record.start"), {.enabled = length > 0})) {
    length = 0;
  }
  ui.beside();
  if (ui.button("solution.back", {.enabled = length > 0})) {
    --length;
  }
  ui.beside();
  if (ui.button("solution.next", {.enabled = main_move.has_value()})) {
    next = main_move;
  }
  ui.beside();
  draw_script_button(context, task, moves);
  if (!moves.empty()) {
    ui.paragraph("solution.move", describe_move(moves.back(), task.learner()), palette::text,
                 &ui.fonts.small);
  }
  line.resize(length);
  if (next && !scene.chips.empty()) {
    line.push_back(*next);
  }
  context.view.step.line_moved = context.view.step.line_moved || line.size() != moves.size();
}

void draw_solution_tree(Context& context, const Task& task) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  Tree(context, task).draw({}, "tree");
  ImGui::PopStyleVar();
}

}  // namespace mangala::editor

#include <algorithm>

#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/gradebook/replay_panel.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/ui/grade_signs.hpp"

// One pupil of a live class: their board as they work, and what the teacher can do about their
// name.

namespace mangala::editor {

struct PupilBoard {
  struct Replay {
    AnsweredQuestion answer;
    std::vector<Moment> moments;
  };

  PupilKey key{};
  /// The place that the teacher chose. With none, the board follows the pupil.
  std::string chosen;
  /// What the latest job is about.
  std::string place;
  Shared<Answers> answers;
  Job<Replay> making;
  std::optional<Replay> replay;
  ReplayPanel panel;
};

namespace {

using view::Rect;

bool draw_ways_to_free(Context& context, PupilKey key, const Message& name) {
  Ui& ui = context.ui;
  ui.paragraph("dialog.title", phrase("live.free.title").with("name", name), palette::text,
               &ui.fonts.title);
  bool is_chosen = false;
  for (const bool was_somebody_else : {false, true}) {
    const std::string id = was_somebody_else ? "live.free.other" : "live.free.same";
    std::optional<RunningClass>& running = context.view.live->running;
    if (ui.card(id, phrase(id), phrase(id + ".help")) && running) {
      ui.ignore_second_click();
      running->hosted.tell(live::Free{key, was_somebody_else});
      running->pupil.reset();
      is_chosen = true;
    }
  }
  ui.gap(6);
  return !ui.button("dialog.cancel") && !is_chosen;
}

void draw_name_buttons(Context& context, RunningClass& running, const live::PupilView& pupil) {
  Ui& ui = context.ui;
  const bool is_taken = pupil.presence != live::Presence::NotJoined;
  if (ui.button("live.free", {.enabled = is_taken})) {
    ui.ignore_second_click();
    context.view.dialog = {[key = pupil.key, name = pupil.pupil.label()](Context& now) {
      return draw_ways_to_free(now, key, name);
    }};
  }
  ui.beside();
  if (ui.button("live.remove",
                {.enabled = is_taken && pupil.presence != live::Presence::Removed})) {
    confirm_loss(context.view, "live.remove",
                 phrase("live.remove.text").with("name", pupil.pupil.label()),
                 [&running, key = pupil.key] {
                   running.hosted.tell(live::Remove{key});
                   running.pupil.reset();
                 },
                 {});
  }
}

/// Where they are, or else the last question that they tried.
std::optional<StepRef> step_to_show(const PupilBoard& board, const live::Headway& headway) {
  std::optional<StepRef> step = headway.step;
  for (const live::QuestionMark* const mark : headway.lesson) {
    if (mark->question->ref.place() == board.chosen) {
      return mark->question->ref;
    }
    if (!headway.step && !mark->attempts.empty()) {
      step = mark->question->ref;
    }
  }
  return step;
}

void follow_pupil(PupilBoard& board, const StepRef& step, const live::PupilMarks& marks,
                  JobRunner& jobs) {
  if (board.place != step.place() || !board.answers.is(marks.answers)) {
    const auto found = std::find_if(marks.marks.begin(), marks.marks.end(), [&](const auto& each) {
      return each.question->ref.place() == step.place();
    });
    const auto mark = found == marks.marks.end() ? std::nullopt : std::optional(*found);
    if (std::exchange(board.place, step.place()) != step.place()) {
      board.replay.reset();
    }
    board.answers = marks.answers;
    board.making = {jobs, [step, mark](const std::atomic<bool>& cancelled) {
                      const Budget budget{.cancel = &cancelled};
                      const AnsweredQuestion answer =
                          mark ? AnsweredQuestion{*mark->question, mark->grade, false,
                                                  mark->attempts}
                               : AnsweredQuestion{question_at(step, budget)};
                      return PupilBoard::Replay{answer, answer.question.plan.playable
                                                            ? replay_of(answer, budget)
                                                            : std::vector<Moment>()};
                    }};
  }
  if (std::optional<PupilBoard::Replay> made = board.making.take()) {
    if (!board.replay || board.replay->moments.size() != made->moments.size()) {
      board.panel = ReplayPanel::at_latest();
    }
    board.replay = std::move(made);
  }
}

void draw_lesson_questions(Ui& ui, PupilBoard& board, const live::Headway& headway) {
  if (ui.button("live.follow", {.lit = board.chosen.empty(), .width = room_left()})) {
    board.chosen.clear();
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t index = 0; index < headway.lesson.size(); ++index) {
    const live::QuestionMark& mark = *headway.lesson[index];
    const StepRef& step = mark.question->ref;
    const Message name = question_name({step});
    const Message graded = Message::joined({name, grade_name(mark.grade)}, " — ");
    if (ui.row("live.question." + std::to_string(ordinal(index)), ui.say(graded),
               step.place() == board.place)) {
      board.chosen = step.place();
    }
    ui.tooltip(graded);
    Rect box = last_item_box().inset(ui.px(4));
    draw_grade(ui, box.cut_left(box.height), mark.grade);
    box.cut_left(ui.px(6));
    Ui::write(box, ui.say(name), ui.fonts.small, palette::text);
  }
  ImGui::PopStyleVar();
}

void draw_pupils_work(Context& context, PupilBoard& board, const live::PupilMarks& marks,
                      const live::Headway& headway) {
  Ui& ui = context.ui;
  ui.paragraph("live.misconceptions",
               Message::joined(mapped(marks.misconceptions,
                                      [](const Misconception* each) { return habit_name(*each); }),
                               " · "),
               palette::warning);
  const std::optional<StepRef> step = step_to_show(board, headway);
  if (!step) {
    return ui.paragraph("live.no-board", phrase("live.no-board"), palette::soft);
  }
  follow_pupil(board, *step, marks, context.view.live->jobs);
  ImGui::BeginChild("live-questions", {std::min(ui.px(250), room_left() / 4), 0});
  draw_lesson_questions(ui, board, headway);
  ImGui::EndChild();
  if (board.replay && !board.replay->moments.empty()) {
    ImGui::SameLine(0, ui.px(12));
    ImGui::BeginChild("live-replay");
    board.panel.draw(context, board.replay->answer, board.replay->moments, ui.free_keys().tap);
    ImGui::EndChild();
  }
}

}  // namespace

void open_pupil_board(RunningClass& running, PupilKey pupil) {
  running.pupil = std::make_shared<PupilBoard>();
  running.pupil->key = pupil;
}

void draw_pupil_board(Context& context, RunningClass& running, Rect area) {
  Ui& ui = context.ui;
  const std::shared_ptr<PupilBoard> board = running.pupil;
  const live::PupilView* const pupil = running.hosted.pupil(board->key);
  const Panel panel("live-pupil", area);
  if (ui.button("live.back") || ui.free_keys().tap == KeyTap{Key::Escape} || pupil == nullptr) {
    ui.ignore_second_click();
    running.pupil.reset();
    return;
  }
  const live::Headway headway = running.hosted.headway_of(*pupil);
  ui.beside();
  draw_name_buttons(context, running, *pupil);
  ui.beside();
  ui.label("live.name", pupil->pupil.label(), ui.fonts.title, palette::text);
  ui.beside();
  ui.label("live.where", describe_whereabouts(running, *pupil, headway), ui.fonts.body,
           palette::soft);
  if (!running.has_lessons()) {
    return;
  }
  if (running.shows_marks()) {
    draw_pupils_work(context, *board, running.hosted.marks_of(*pupil), headway);
  } else {
    ui.paragraph("live.board-hidden", phrase("live.board-hidden"), palette::soft);
    draw_marks_switch(ui, running);
  }
}

}  // namespace mangala::editor

#include "learner/standings.hpp"
#include "view/layout.hpp"
#include "view/screens/hand_in.hpp"
#include "view/screens/screens.hpp"

namespace mangala::view {
namespace {

/// The end of a lesson: its stars and, after a test, the answers.
class SummaryScreen final : public Screen {
 public:
  SummaryScreen(Context& context, Shared<Pack> pack, std::size_t lesson)
      : Screen(context), pack_(std::move(pack)), lesson_(lesson), steps_(steps_of(pack_, lesson)) {
    if (pack_->lessons[lesson]->mode != Mode::Test || context.class_mode) {
      return;
    }
    finding_answers_ = {context.host().jobs(), [steps = steps_](const std::atomic<bool>& cancel) {
                          std::vector<Solution> solutions;
                          solutions.reserve(steps.size());
                          for (const StepRef& step : steps) {
                            solutions.push_back(solution_of(step, {.cancel = &cancel}));
                          }
                          return solutions;
                        }};
  }

  void update(double /*seconds*/) override {
    if (auto found = finding_answers_.take()) {
      solutions_ = std::move(*found);
    }
  }

  void draw(Ui& ui) override {
    const Standings standings = lesson_standings(context().progress(), pack_, lesson_);
    const auto content = [&](Rect& column) {
      if (solutions_.empty()) {
        column.cut_top(column.height * 0.2F);
      }
      if (context().class_mode) {
        centred(ui, column, "verdict", msg("summary.class"), TextKind::Title);
        return;
      }
      draw_score(ui, column, standings);
      if (finding_answers_.pending()) {
        centred(ui, column, "thinking", msg("status.thinking"), TextKind::Body);
      }
      for (std::size_t index = 0; index < solutions_.size(); ++index) {
        draw_answer(ui, column, index);
      }
    };
    page(ui, title_of(*pack_->lessons[lesson_]), go_back(), content, buttons(standings));
  }

 private:
  static void centred(Ui& ui, Rect& column, const char* id, const Message& text, TextKind kind) {
    ui.paragraph(column, {id, text, kind, std::nullopt, Align::Centre});
    column.cut_top(ui.gap());
  }

  static void draw_score(Ui& ui, Rect& column, const Standings& standings) {
    stars(ui, column.cut_top(ui.px(110)).no_wider_than(ui.px(330)), standings.stars);
    column.cut_top(ui.gap());
    centred(ui, column, "verdict", msg("summary.stars." + std::to_string(standings.stars)),
            TextKind::Title);
    if (!standings.finished()) {
      centred(ui, column, "score",
              msg("summary.left").with("count", standings.total - standings.done), TextKind::Body);
    } else if (standings.scored > 0) {
      centred(ui, column, "score",
              msg("summary.score").with("right", standings.right).with("count", standings.scored),
              TextKind::Body);
    }
  }

  void draw_answer(Ui& ui, Rect& column, std::size_t index) {
    const Solution& solution = solutions_[index];
    const std::optional<Result> result = context().progress().of(steps_[index]).test_result;
    if (solution.answer.empty() || !result) {
      return;
    }
    const bool right = result == Result::Solved;
    const std::string id = "answer." + std::to_string(index + 1);
    const Message heading = msg("summary.answer")
                                .with("index", static_cast<int>(index) + 1)
                                .with("verdict", msg(right ? "summary.right" : "summary.wrong"))
                                .with("question", solution.question);
    const Action try_again = [this, index] {
      context().push(lesson_screen(context(), {.steps = {steps_[index]}, .is_lesson = false}));
    };
    const float padding = ui.px(18);
    const float width = column.width - 2 * padding - ui.px(44);
    const Rect box =
        column.cut_top(ui.text_height(heading, TextKind::Bold, width) +
                       ui.text_height(solution.answer, TextKind::Small, width) + 2 * padding);
    column.cut_top(ui.px(8));
    ui.tile(box, {id, heading, try_again});
    Rect inside = box.inset(padding);
    const Rect margin = inside.cut_left(ui.px(44));
    draw_icon(ui.canvas(), right ? Icon::Tick : Icon::Cross,
              {margin.x + ui.px(14), margin.y + ui.line_height(TextKind::Bold) / 2}, ui.px(24),
              right ? ui.theme().right : ui.theme().wrong);
    ui.paragraph(inside, {id + ".question", heading, TextKind::Bold});
    ui.paragraph(inside, {id + ".text", solution.answer, TextKind::Small, ui.theme().soft_ink});
  }

  std::vector<Button> buttons(const Standings& standings) {
    const auto opener = [this](std::size_t lesson) {
      return [this, lesson] {
        context().close(*this);
        open_lesson(context(), pack_, lesson);
      };
    };
    std::vector<Button> all{{"lessons", msg("nav.lessons"), go_back()}};
    if (!standings.finished() && !context().class_mode) {
      all.push_back({"resume", msg("summary.resume"), opener(lesson_)});
    } else if (lesson_ + 1 < pack_->lessons.size()) {
      all.push_back({"next-lesson", msg("summary.next"), opener(lesson_ + 1)});
    }
    all.back().kind = ButtonKind::Primary;
    if (!context().class_mode) {
      all.insert(all.begin() + 1, hand_in_button(context(), pack_));
    }
    return all;
  }

  Shared<Pack> pack_;
  std::size_t lesson_;
  std::vector<StepRef> steps_;
  Job<std::vector<Solution>> finding_answers_;
  std::vector<Solution> solutions_;
};

}  // namespace

std::unique_ptr<Screen> summary_screen(Context& context, Shared<Pack> pack, std::size_t lesson) {
  return std::make_unique<SummaryScreen>(context, std::move(pack), lesson);
}

}  // namespace mangala::view

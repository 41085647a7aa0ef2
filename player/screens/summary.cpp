#include <algorithm>

#include "draw/layout.hpp"
#include "learner/standings.hpp"
#include "learner/test_review.hpp"
#include "screens/hand_in.hpp"
#include "screens/live_attendance.hpp"
#include "screens/practice.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// The end of a lesson: its stars and, after a test, what the pupil answered.
class SummaryScreen final : public Screen {
 public:
  SummaryScreen(Context& context, Shared<Pack> pack, std::size_t lesson)
      : Screen(context), pack_(std::move(pack)), lesson_(lesson) {}

  void update(double /*seconds*/) override {
    if (is_live() && is_test() && context().attendance()->phase() != live::Phase::Revealed) {
      context().close(*this);
      return;
    }
    const int revision = context().marker().revision();
    const std::string& pupil = context().profile().id;
    if (is_test() && !context().class_mode && std::pair(pupil, revision) != reviewed_for_) {
      reviewed_for_ = {pupil, revision};
      review_.clear();
      reviewing_ = {context().host().jobs(), [progress = context().progress(), pack = pack_,
                                              lesson = lesson_](const std::atomic<bool>& cancel) {
                      return review_test(progress, pack, lesson, {.cancel = &cancel});
                    }};
    }
    if (auto review = reviewing_.take()) {
      review_ = std::move(*review);
    }
  }

  void draw(Ui& ui) override {
    const Standings standings = lesson_standings(context().progress(), pack_, lesson_);
    const auto content = [&](Rect& column) {
      if (!is_test() || context().class_mode) {
        column.cut_top(column.height * 0.2F);
      }
      if (context().class_mode) {
        centred(ui, column, "verdict", msg("summary.class"), TextKind::Title);
        return;
      }
      draw_score(ui, column, standings);
      if (reviewing_.pending()) {
        centred(ui, column, "thinking", msg("status.thinking"), TextKind::Body);
      }
      for (const ReviewedQuestion& question : review_) {
        draw_answer(ui, column, question);
      }
    };
    page(ui, title_of(*pack_->lessons[lesson_]), go_back(), content, buttons(standings));
  }

 private:
  [[nodiscard]] bool is_test() const { return pack_->lessons[lesson_]->mode == Mode::Test; }
  [[nodiscard]] bool is_live() const { return context().attendance() != nullptr; }

  static void centred(Ui& ui, Rect& column, const char* id, const Message& text, TextKind kind) {
    ui.paragraph(column, {id, text, kind, std::nullopt, Align::Centre});
    column.cut_top(ui.gap());
  }

  void draw_score(Ui& ui, Rect& column, const Standings& standings) const {
    if (!standings.finished() || standings.stars_to_earn > 0) {
      stars(ui, column.cut_top(ui.px(110)).no_wider_than(ui.px(330)), standings.stars, most_stars);
      column.cut_top(ui.gap());
    }
    centred(ui, column, "verdict", standings.headline(), TextKind::Title);
    centred(ui, column, "score", Message::joined({standings.score(!is_live()), standings.advice()}),
            TextKind::Body);
  }

  void draw_answer(Ui& ui, Rect& column, const ReviewedQuestion& question) {
    const std::string id = "answer." + std::to_string(question.ref.step_index + 1);
    const Message heading = question.heading();
    const Message answers = Message::joined({question.own_answer, question.key}, "\n");
    const float padding = ui.px(18);
    const float indent = question.right ? ui.px(44) : 0;
    const float width = column.width - 2 * padding - indent;
    const Rect box = column.cut_top(ui.text_height(heading, TextKind::Bold, width) +
                                    ui.text_height(answers, TextKind::Small, width) + 2 * padding);
    column.cut_top(ui.px(8));
    Rect inside = box.inset(padding);
    const Rect margin = inside.cut_left(indent);
    if (question.right) {
      const Outing again{.steps = {question.ref},
                         .viewer = Viewer::FinishedPupil,
                         .is_lesson = false,
                         .is_recorded = !is_live()};
      ui.tile(box, {id, heading, [this, again] {
                      context().push(lesson_screen(context(), again));
                    }});
      draw_icon(ui.canvas(), *question.right ? Icon::Tick : Icon::Cross,
                {margin.x + ui.px(14), margin.y + ui.line_height(TextKind::Bold) / 2}, ui.px(24),
                *question.right ? ui.theme().right : ui.theme().wrong);
    } else {
      ui.card(box);
    }
    ui.paragraph(inside, {id + ".question", heading, TextKind::Bold});
    ui.paragraph(inside, {id + ".text", answers, TextKind::Small, ui.theme().soft_ink});
  }

  std::vector<Button> buttons(const Standings& standings) {
    const auto opener = [this](std::size_t lesson) {
      return [this, lesson] {
        context().close(*this);
        open_lesson(context(), pack_, lesson);
      };
    };
    if (is_live() && is_test()) {
      return {};
    }
    const std::vector<std::size_t> offered = offered_lessons(context(), *pack_);
    const auto next = std::upper_bound(offered.begin(), offered.end(), lesson_);
    std::vector<Button> all{{"lessons", msg("nav.lessons"), go_back()}};
    if (!standings.finished() && !context().class_mode) {
      all.push_back({"resume", msg("summary.resume"), opener(lesson_)});
    } else if (next != offered.end()) {
      all.push_back({"next-lesson", msg("summary.next"), opener(*next)});
    }
    std::vector<StepRef> missed = steps_to_review(context().progress(), {pack_});
    std::erase_if(missed, [this](const StepRef& step) { return step.lesson_index != lesson_; });
    if (!standings.advice().empty() && !missed.empty() && !context().class_mode) {
      all.push_back({"practise", msg("summary.practise"), [this, missed] {
                       open_practice(context(), msg("review.title"), missed);
                     }});
    }
    const bool is_to_hand_in = is_test() && standings.finished() && !context().class_mode;
    if (!context().class_mode && !is_live()) {
      all.insert(is_to_hand_in ? all.end() : all.begin() + 1, hand_in_button(context(), pack_));
    }
    all.back().kind = ButtonKind::Primary;
    return all;
  }

  Shared<Pack> pack_;
  std::size_t lesson_;
  /// A pupil's id, and a revision of their progress.
  std::optional<std::pair<std::string, int>> reviewed_for_;
  Job<std::vector<ReviewedQuestion>> reviewing_;
  std::vector<ReviewedQuestion> review_;
};

}  // namespace

std::unique_ptr<Screen> summary_screen(Context& context, Shared<Pack> pack, std::size_t lesson) {
  return std::make_unique<SummaryScreen>(context, std::move(pack), lesson);
}

}  // namespace mangala::view

#include <algorithm>

#include "base/mapped.hpp"
#include "learner/standings.hpp"
#include "screens/live_screens.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// Stands under a live class's test and its review. Each phase has one of its own.
class ClassTestScreen final : public Screen {
 public:
  ClassTestScreen(Context& context, Shared<Pack> pack, std::size_t lesson)
      : Screen(context),
        pack_(std::move(pack)),
        lesson_(lesson),
        phase_(context.attendance()->phase()) {
    if (phase_ == live::Phase::Revealed && has_begun()) {
      closing_ = {context.host().jobs(),
                  [steps = steps_of(pack_, lesson_)](const std::atomic<bool>& cancel) {
                    return mapped(steps, [&](const StepRef& step) {
                      return GivenAnswer{step.place(), question_at(step, {.cancel = &cancel}).id,
                                         Mode::Test};
                    });
                  }};
    }
  }

  void update(double /*seconds*/) override {
    if (std::optional<Answers> closings = closing_.take()) {
      close_questions(std::move(*closings));
      open_review();
    }
  }

  void draw(Ui& ui) override {
    Poster poster = phase_ == live::Phase::Open ? while_open() : once_closed();
    poster.buttons.insert(poster.buttons.begin(), seat_menu_button(context()));
    draw_poster(ui, poster);
  }

 private:
  [[nodiscard]] const Lesson& lesson() const { return *pack_->lessons[lesson_]; }

  [[nodiscard]] bool has_begun() const {
    const Answers& answers = context().workbook().log().answers_in(pack_->id);
    return std::any_of(answers.begin(), answers.end(), [this](const GivenAnswer& answer) {
      return answer.mode == Mode::Test && answer.lesson() == lesson().id;
    });
  }

  Poster while_open() {
    if (lesson_standings(context().progress(), pack_, lesson_).finished()) {
      return {Icon::Tick, msg("summary.test"), msg("live.test.wait")};
    }
    const Action sit = [this] {
      open_lesson(context(), pack_, lesson_);
    };
    return {Icon::Easel,
            title_of(lesson()),
            msg("live.test.open"),
            {{"sit", msg(has_begun() ? "home.continue" : "test.start"), sit, ButtonKind::Primary}}};
  }

  Poster once_closed() {
    Poster poster{Icon::Easel, msg("live.test.closed"), msg("live.test.wait")};
    if (!has_begun()) {
      poster.text = msg("live.test.missed");
    } else if (phase_ == live::Phase::Revealed) {
      poster.text = msg("live.test.revealed");
      poster.buttons = {{"review", msg("live.test.review"),
                         closing_.pending() ? Action() : [this] { open_review(); },
                         ButtonKind::Primary}};
    }
    return poster;
  }

  /// What was left unanswered ends as it does when a timed test runs out. The class needs no word
  /// of that, and would refuse it as late.
  void close_questions(Answers closings) {
    live::Outbox& outbox = context().attendance()->device().outbox();
    const Answers& given = outbox.workbook().log().answers_in(pack_->id);
    for (GivenAnswer& closing : closings) {
      closing.time = given.empty() ? 0 : given.back().time + 1;
    }
    outbox.take_in(united(std::move(closings), {}));
  }

  void open_review() {
    context().when_marked([this] { context().push(summary_screen(context(), pack_, lesson_)); });
  }

  Shared<Pack> pack_;
  std::size_t lesson_;
  live::Phase phase_;
  Job<Answers> closing_;
};

}  // namespace

std::unique_ptr<Screen> class_test_screen(Context& context, Shared<Pack> pack, std::size_t lesson) {
  return std::make_unique<ClassTestScreen>(context, std::move(pack), lesson);
}

}  // namespace mangala::view

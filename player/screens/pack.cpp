#include "draw/layout.hpp"
#include "learner/standings.hpp"
#include "learner/time_limit.hpp"
#include "lesson/deal.hpp"
#include "screens/class_mode.hpp"
#include "screens/hand_in.hpp"
#include "screens/live_screens.hpp"
#include "screens/practice.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

class PackScreen final : public Screen {
 public:
  PackScreen(Context& context, Shared<Pack> pack) : Screen(context), pack_(std::move(pack)) {}

  void draw(Ui& ui) override {
    const auto content = [&](Rect& column) {
      const Message author =
          pack_->author.empty()
              ? Message()
              : msg("pack.author").with("author", Message::authored(pack_->author));
      ui.paragraph(column,
                   {"description", Message::joined({Message::authored(pack_->description), author}),
                    TextKind::Body, ui.theme().soft_ink, Align::Centre});
      column.cut_top(ui.gap());
      // A web page opens here, and not at the home screen.
      if (const std::optional<Button> review = daily_review_button(context())) {
        button_rows(ui, column, {*review}, Align::Centre);
        column.cut_top(ui.gap());
      }
      const float height =
          ui.line_height(TextKind::Bold) + 3 * ui.line_height(TextKind::Small) + ui.px(34);
      const std::optional<StepRef> next = where_to_continue(context().progress(), {pack_});
      const std::vector<std::size_t> lessons = offered_lessons(context(), *pack_);
      grid(ui, column, lessons.size(), ui.px(420), height, [&](std::size_t place, Rect cell) {
        const std::size_t index = lessons[place];
        draw_lesson(ui, cell, index, next && next->lesson_index == index && !context().class_mode);
      });
      if (const auto mastery = mastery_button(context());
          mastery && context().attendance() == nullptr) {
        button_rows(ui, column, {*mastery}, Align::Centre);
      }
      if (context().attendance() == nullptr && context().library().was_added(pack_)) {
        button_rows(ui, column,
                    {{"remove", msg("pack.remove"),
                      [this] {
                        ask_to_remove();
                      }}},
                    Align::Centre);
      }
      ui.paragraph(column, {"storage", context().storage_advice(), TextKind::Small,
                            ui.theme().soft_ink, Align::Centre});
    };
    page(ui, title_of(*pack_), go_back(), content, footer(ui));
  }

 private:
  std::vector<Button> footer(const Ui& ui) {
    if (context().attendance() != nullptr) {
      return {seat_menu_button(context())};
    }
    std::vector<Button> footer;
    if (context().class_mode || !ui.phone()) {
      footer.push_back(class_mode_button(context(), "pack-class-mode"));
    }
    if (!context().class_mode) {
      footer.push_back(hand_in_button(context(), pack_));
    }
    return footer;
  }

  void draw_lesson(Ui& ui, Rect cell, std::size_t index, bool is_next) {
    const Lesson& lesson = *pack_->lessons[index];
    const std::string id = "lesson." + lesson.id;
    const Action open = [this, index] {
      open_lesson(context(), pack_, index);
    };
    ui.tile(cell, {.id = id,
                   .text = title_of(lesson),
                   .action = lesson.steps.empty() ? Action() : open,
                   .kind = is_next ? ButtonKind::Chosen : ButtonKind::Normal,
                   .is_default = is_next});
    if (!ui.is_visible(cell)) {
      return;
    }
    const Theme& theme = ui.theme();
    const bool scores = !context().class_mode;
    const Standings standings = lesson_standings(context().progress(), pack_, index);
    const bool finished = scores && standings.total > 0 && standings.finished();

    Rect inside = cell.inset(ui.px(18), ui.px(14));
    const Point badge = inside.cut_left(ui.px(52)).centre();
    inside.cut_left(ui.px(16));
    ui.canvas().fill_circle(badge, ui.px(26),
                            finished || is_next ? theme.accent : theme.accent_wash);
    if (finished) {
      draw_icon(ui.canvas(), Icon::Tick, badge, ui.px(24), theme.on_accent);
    } else {
      ui.canvas().centred_text(badge, std::to_string(index + 1),
                               {ui.px(index < 99 ? 25 : 18), true},
                               is_next ? theme.on_accent : theme.accent);
    }

    ui.line(inside.cut_top(ui.line_height(TextKind::Bold)),
            {id + ".title", title_of(lesson), TextKind::Bold});
    Rect row = inside.cut_bottom(ui.line_height(TextKind::Small));
    if (scores && standings.stars_to_earn > 0) {
      stars(ui, row.cut_right(3.6F * row.height), standings.stars, most_stars);
    }
    const Message steps = msg(scores ? "home.steps" : "pack.steps")
                              .with("done", standings.done)
                              .with("total", standings.total);
    const Message kind = lesson.mode == Mode::Test ? msg("pack.test") : Message();
    ui.line(row, {id + ".progress", Message::joined({kind, steps}, " · "), TextKind::SmallBold,
                  theme.accent});
    ui.excerpt(inside, {id + ".description", Message::authored(lesson.description), TextKind::Small,
                        theme.soft_ink});
  }

  void ask_to_remove() {
    context().push(notice_screen(context(), title_of(*pack_), msg("pack.remove-text"),
                                 msg("pack.remove"), [this] { remove(); }));
  }

  void remove() {
    try {
      context().library().remove(pack_->id);
      context().close(*this);
    } catch (const Error& error) {
      context().tell(title_of(*pack_), message_of(error));
    }
  }

  Shared<Pack> pack_;
};

void sit_test(Context& context, const Shared<Pack>& pack, std::size_t lesson) {
  const Lesson& own = *pack->lessons[lesson];
  std::vector<StepRef> to_do = in_order_for(context.profile().id, steps_of(pack, lesson));
  const std::size_t answered =
      std::erase_if(to_do, [&](const StepRef& step) { return context.progress().is_done(step); });
  if (to_do.empty()) {
    context.push(summary_screen(context, pack, lesson));
  } else if (!is_timed(own) || end_of_sitting(*pack, own, context.workbook().log())) {
    context.push(lesson_screen(context, {.steps = to_do, .steps_before = answered}));
  } else {
    const Action start = [&context, pack, lesson] {
      context.workbook().write(*pack, clock_fact(*pack, *pack->lessons[lesson], TestClock::Runs));
      context.when_marked([&context, pack, lesson] { sit_test(context, pack, lesson); });
    };
    context.push(question_screen(context, title_of(own),
                                 msg("test.timed").with("minutes", own.minutes.value()),
                                 {{"not-yet", msg("test.not-yet")},
                                  {"start", msg("test.start"), start, ButtonKind::Primary}}));
  }
}

}  // namespace

std::unique_ptr<Screen> pack_screen(Context& context, Shared<Pack> pack) {
  return std::make_unique<PackScreen>(context, std::move(pack));
}

std::vector<std::size_t> offered_lessons(const Context& context, const Pack& pack) {
  std::vector<std::size_t> lessons;
  for (std::size_t index = 0; index < pack.lessons.size(); ++index) {
    if (context.attendance() == nullptr || context.attendance()->offers(*pack.lessons[index])) {
      lessons.push_back(index);
    }
  }
  return lessons;
}

void open_lesson(Context& context, const Shared<Pack>& pack, std::size_t lesson,
                 std::optional<std::size_t> step) {
  const Lesson& own = *pack->lessons[lesson];
  if (own.steps.empty()) {
    context.push(summary_screen(context, pack, lesson));
    return;
  }
  if (context.class_mode) {
    if (may_show(Secret::Key, *pack, own, Viewer::Teacher)) {
      context.push(
          lesson_screen(context, {.steps = steps_of(pack, lesson), .first = step.value_or(0)}));
    } else {
      context.tell(title_of(own), msg("class.pupils-copy"));
    }
    return;
  }
  context.when_marked([&context, pack, lesson, step] {
    const std::vector<StepRef> to_do = steps_to_do(context.progress(), pack, lesson);
    const Action sit = [&context, pack, lesson] {
      sit_test(context, pack, lesson);
    };
    if (pack->lessons[lesson]->mode != Mode::Test) {
      const std::size_t first = step.value_or(to_do.empty() ? 0 : to_do.front().step_index);
      context.push(lesson_screen(
          context,
          {.steps = steps_of(pack, lesson), .first = first, .follows_up = !is_puzzle_set(*pack)}));
    } else if (context.attendance() != nullptr) {
      sit();
    } else {
      // Somebody else's finished test shows their answers, so that is asked about too.
      confirm_pupil(context, msg("profile.for-test"), sit);
    }
  });
}

}  // namespace mangala::view

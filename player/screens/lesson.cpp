#include "draw/layout.hpp"
#include "learner/board_draft.hpp"
#include "screens/analysis_gate.hpp"
#include "screens/class_figures.hpp"
#include "screens/class_tools.hpp"
#include "screens/clocks.hpp"
#include "screens/compare.hpp"
#include "screens/countdown.hpp"
#include "screens/live_attendance.hpp"
#include "screens/read_aloud.hpp"
#include "screens/screens.hpp"
#include "screens/table.hpp"

namespace mangala::view {
namespace {

/// The last step stays on the table this long while the next is prepared, so nothing flickers.
constexpr double patience_seconds = 0.25;

class LessonScreen final : public Screen {
 public:
  LessonScreen(Context& context, Outing outing)
      : Screen(context),
        title_(outing.title),
        steps_before_(outing.steps_before),
        viewer_(context.class_mode ? Viewer::Teacher : outing.viewer),
        is_lesson_(outing.is_lesson),
        lead_in_(outing.lead_in),
        onward_(outing.onward),
        on_finish_(outing.on_finish),
        on_skip_(outing.on_skip),
        session_(std::move(outing.steps), context.host().jobs(), options_for(outing)),
        reader_(context),
        table_(context.host(), context.settings(), [this](const Command& command) {
          if (!tools_ || !tools_->takes(command)) {
            session_.handle(command);
            present();
          }
        }) {
    if (session_.style() == Style::Class) {
      tools_.emplace(
          context, session_, table_, outing.audience, [this] { present(); },
          [this] { go_to(session_.index()); });
    }
    if (outing.is_recorded && !context.class_mode) {
      draft_.emplace(context.storage(), context.profile());
    }
    reader_.start_afresh(&step().lesson());
    present();
  }

  void update(double seconds) override {
    table_.advance(seconds);
    waited_ += seconds;
    const bool is_late =
        countdown_.left() == ClockTime::zero() && !(is_last() && session_.view().done);
    if (is_late) {
      session_.run_out_of_time();
      presented_ = false;
    }
    const bool has_changed = session_.poll();
    if (is_late && session_.finished()) {
      countdown_ = {};
      context().tell(msg("test.time-up"), msg("test.time-up.text"));
      show_new_step();
      return;
    }
    const bool is_preparing = session_.view().thinking && session_.view().boards.empty();
    const bool is_paused = context().attendance() != nullptr && context().attendance()->is_paused();
    countdown_.set(is_paused || (is_preparing && waited_ > patience_seconds) ? TestClock::Waits
                                                                             : TestClock::Runs);
    if (has_changed || (!presented_ && waited_ > patience_seconds)) {
      present();
      table_.advance(0);
    }
    reader_.update(table_.telling());
    if (tools_) {
      tools_->update();
    }
  }

  bool intercept(const Input& input, Controls& controls) override {
    return tools_ && tools_->takes(input, controls);
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (table_.moving()) {
      return 0;
    }
    if (session_.view().thinking) {
      return patience_seconds / 2;
    }
    return tools_ ? tools_->next_frame_in() : countdown_.next_frame_in();
  }

  [[nodiscard]] std::optional<StepRef> linked_step() const override {
    return is_lesson_ ? std::optional(step()) : std::nullopt;
  }

  [[nodiscard]] std::optional<ClockTime> time_left() const override { return countdown_.left(); }
  [[nodiscard]] bool is_contest() const override { return session_.style() == Style::Test; }

  bool catch_up() override {
    const int revision = context().workbook().revision();
    if (std::exchange(log_revision_, revision) == revision || !session_.catch_up()) {
      return false;
    }
    show_new_step();
    return true;
  }

  void draw(Ui& ui) override {
    Rect area = ui.window();
    const float bar_height = std::max(
        ui.target() + ui.px(8), ui.line_height(TextKind::Headline) + ui.px(ui.narrow() ? 34 : 44));
    if (tools_ && !tools_->draw_bar(ui, area, class_navigation())) {
      return;
    }
    const bool has_bar = !tools_ || !ui.low();
    Rect bar = area.cut_top(has_bar ? bar_height : 0).inset(ui.px(ui.narrow() ? 4 : 16), 0);
    if (tools_) {
      tools_->draw_status(ui, bar, area);
    } else {
      draw_corner_buttons(ui, bar);
    }
    if (has_bar) {
      draw_title(ui, bar);
    }
    table_.draw(ui, area, ways_on());
  }

 private:
  std::vector<Button> ways_on() {
    if (const std::optional<Button> end = tools_ ? tools_->end_of_vote() : std::nullopt) {
      return {*end};
    }
    std::vector<Button> extra;
    if (const std::optional<Button> board = analysis_button(context(), session_, viewer_)) {
      extra.push_back(*board);
    }
    if (compares_two_sizes() && !is_contest() && !context().is_hosted) {
      extra.push_back({"rule-table", msg("variants.table"), [this] {
                         const Step& own = step().step();
                         context().push(compare_screen_of(context(), own.type().rules_in(own.body),
                                                          std::nullopt));
                       }});
    }
    if (session_.offers_another() && !has_phones()) {
      extra.push_back({"another", msg("another.ask"), [this] {
                         ask_another();
                       }});
    }
    if (session_.view().done) {
      extra.push_back(
          {"continue",
           msg(is_last() && !onward_ && !on_skip_ ? "action.finish" : "action.continue"),
           [this] { next(); }, ButtonKind::Primary});
    } else if (is_extra_round()) {
      extra.push_back({"skip-another", msg("trainer.skip"), [this] {
                         go_to(session_.index() + 1);
                       }});
    }
    return extra;
  }

  /// The step has been done, and the learner has asked for it again.
  [[nodiscard]] bool is_extra_round() const {
    return !tools_ && !on_skip_ && !onward_ && !session_.finished() && !session_.is_drilling() &&
           !session_.view().boards.empty() && session_.style() == Style::Practice &&
           step().step().type().is_question && session_.has_done(session_.index());
  }

  [[nodiscard]] bool compares_two_sizes() const {
    const std::vector<BoardView>& boards = session_.view().boards;
    return std::any_of(boards.begin(), boards.end(), [&](const BoardView& board) {
      return board.position.pits() != boards.front().position.pits();
    });
  }

  [[nodiscard]] bool has_phones() const { return tools_ && tools_->has_phones(); }

  SessionOptions options_for(const Outing& outing) {
    const bool is_class = context().class_mode;
    return {.viewer = viewer_,
            .first_step = outing.first,
            .seed = context().host().random_seed(),
            .sheet = outing.is_recorded && !is_class ? &context().workbook() : nullptr,
            .knowledge = [this] { return context().knowledge(); },
            .follows_up = outing.follows_up,
            .pupil = is_class ? "" : context().profile().id};
  }

  void ask_another() {
    context().when_marked([this] {
      session_.ask_another();
      if (tools_) {
        tools_->turn_page();
      }
      reader_.start_afresh(&step().lesson());
      table_.skip();
      present();
    });
  }

  [[nodiscard]] const StepRef& step() const {
    return session_.steps()[std::min(session_.index(), session_.steps().size() - 1)];
  }

  void present() {
    if (draft_) {
      draft_->follow(session_);
    }
    const StepView& view = session_.view();
    presented_ = !view.thinking || !view.boards.empty() || waited_ > patience_seconds;
    if (presented_) {
      reader_.present(view);
      table_.present(tools_ ? tools_->view() : view, take_beats());
    }
  }

  std::vector<Beat> take_beats() {
    std::vector<Beat> beats = session_.take_beats();
    if (!session_.view().boards.empty()) {
      beats.insert(beats.begin(), lead_in_.begin(), lead_in_.end());
      lead_in_.clear();
    }
    return beats;
  }

  void go_to(std::size_t index) {
    session_.jump_to(index);
    show_new_step();
  }

  [[nodiscard]] bool is_last() const {
    return session_.index() + 1 == session_.steps().size() && !session_.will_drill();
  }

  void next() {
    if (onward_ && is_last() && session_.view().done) {
      if (const std::optional<Onward> more = onward_(session_.view())) {
        session_.append(more->step);
        lead_in_ = more->lead_in;
      }
    }
    const Action go_on = [this] {
      session_.next();
      show_new_step();
    };
    if (is_last()) {
      go_on();
    } else {
      // What the next step leaves unsaid depends on the last answer.
      context().when_marked(go_on);
    }
  }

  void show_new_step() {
    waited_ = 0;
    if (draft_) {
      draft_->start_afresh();
    }
    if (tools_) {
      tools_->turn_page();
    }
    reader_.start_afresh(&step().lesson());
    if (!session_.finished()) {
      table_.skip();
      present();
      return;
    }
    context().close(*this);
    if (is_lesson_ && tools_ && !context().teams.points.empty()) {
      context().push(scores_screen(context()));
    } else if (is_lesson_ && !has_phones()) {
      context().when_marked([&context = context(), last = step()] {
        context.push(summary_screen(context, last.pack, last.lesson_index));
      });
    }
    if (on_finish_) {
      on_finish_();
    }
  }

  void open_steps() {
    context().push(steps_screen(context(), session_, [this](std::size_t index) { go_to(index); }));
  }

  Button skip_button() {
    const Action skip = [this] {
      context().close(*this);
      on_skip_();
    };
    return {"skip-step", msg("trainer.skip"), session_.view().done ? Action() : skip,
            ButtonKind::Quiet};
  }

  void draw_corner_buttons(Ui& ui, Rect& bar) {
    const Rect whole = bar;
    back_button(ui, bar, msg(is_lesson_ ? "nav.lessons" : "nav.back"), go_back());
    const Button button =
        on_skip_ ? skip_button()
                 : Button{"steps",           msg("steps.title"), [this] { open_steps(); },
                          ButtonKind::Quiet, Icon::Menu,         true};
    const Rect corner = bar.cut_right(ui.button_width(button));
    ui.button(Rect::around(corner.centre(), corner.width, ui.target()), button);
    reader_.draw_button(ui, bar);
    if (!ui.narrow()) {
      ui.heading(bar.cut_right(whole.width * 0.2F).inset(ui.px(6), 0),
                 {"rules", session_.view().rules_name, TextKind::Small, ui.theme().soft_ink,
                  Align::Right});
      bar = whole.inset(std::max(bar.x - whole.x, whole.right() - bar.right()), 0);
    }
  }

  std::vector<Button> class_navigation() {
    const std::size_t index = session_.index();
    const auto step_to = [this](std::size_t target) -> Action {
      return target < session_.steps().size() ? [this, target] { go_to(target); } : Action();
    };
    std::vector<Button> buttons{
        {"back", msg("nav.lessons"), go_back()},
        {"previous-step", msg("class.previous"), index > 0 ? step_to(index - 1) : Action(),
         ButtonKind::Normal, Icon::Back, true},
        {"steps", msg("steps.title"),
         [this] {
           open_steps();
         }},
        {"next-step", msg("class.next"), step_to(index + 1), ButtonKind::Normal, Icon::Forward,
         true}};
    if (on_skip_) {
      std::erase_if(buttons, [](const Button& each) { return each.id.ends_with("-step"); });
      buttons.push_back(skip_button());
    }
    if (const std::optional<Button> read = reader_.button()) {
      buttons.push_back(*read);
    }
    return buttons;
  }

  [[nodiscard]] Message worth() const {
    const bool counts = session_.style() == Style::Test && step().step().type().is_question &&
                        has_points(step().lesson());
    return counts ? msg("test.worth").with("points", step().step().points) : Message();
  }

  /// The step's own number, unless each pupil has the steps in another order.
  [[nodiscard]] std::size_t step_number() const {
    const bool is_shuffled = session_.style() == Style::Test && step().lesson().shuffle;
    return 1 + (is_lesson_ && !is_shuffled ? step().step_index : steps_before_ + session_.index());
  }

  void draw_title(Ui& ui, Rect bar) {
    const std::size_t count = steps_before_ + session_.steps().size();
    const bool has_stakes = countdown_.left() || !worth().empty();
    const bool is_alone = (count == 1 || onward_) && !has_stakes;
    bar.cut_top(is_alone ? 0 : ui.px(ui.narrow() ? 6 : 11));
    ui.heading(is_alone ? bar : bar.cut_top(ui.line_height(TextKind::Headline)),
               {"title", title_.empty() ? title_of(step().lesson()) : title_, TextKind::Headline,
                std::nullopt, Align::Centre});
    if (is_alone) {
      return;
    }
    const Message place = msg("lesson.place")
                              .with("index", static_cast<int>(step_number()))
                              .with("count", static_cast<int>(count));
    if (has_stakes) {
      draw_stakes(ui, bar, place);
      return;
    }
    const float pitch = ui.px(24);
    if (pitch * static_cast<float>(count) > bar.width) {
      ui.line(bar, {"place", place, TextKind::Small, ui.theme().soft_ink, Align::Centre});
      return;
    }
    Rect dots = Rect::around(bar.centre(), pitch * static_cast<float>(count), pitch);
    ui.item({"place", Role::Label, place.in(ui.language()), dots}, 0);
    for (std::size_t index = 0; index < count; ++index) {
      draw_dot(ui, dots.cut_left(pitch).centre(), index);
    }
  }

  /// The clock is a label of its own, which a screen reader does not read out every second.
  void draw_stakes(Ui& ui, Rect bar, const Message& place) const {
    const Message words = Message::joined({place, worth()}, " · ");
    const std::optional<ClockTime> left = countdown_.left();
    const float clock_width =
        left ? ui.text_width(Message::literal("000:00"), TextKind::SmallBold) : 0;
    bar = bar.no_wider_than(ui.text_width(words, TextKind::Small) + clock_width + ui.px(4));
    if (left) {
      const Color ink = *left <= std::chrono::minutes(1) ? ui.theme().wrong : ui.theme().accent;
      ui.line(bar.cut_right(clock_width),
              {"time-left", minutes_and_seconds(*left), TextKind::SmallBold, ink, Align::Right});
    }
    ui.line(bar, {"place", words, TextKind::Small, ui.theme().soft_ink, Align::Centre});
  }

  void draw_dot(Ui& ui, Point centre, std::size_t dot) {
    const Theme& theme = ui.theme();
    const bool is_earlier = dot < steps_before_;
    const std::size_t index = is_earlier ? 0 : dot - steps_before_;
    const bool is_current = !is_earlier && index == session_.index();
    const bool saved = is_lesson_ && session_.style() == Style::Practice &&
                       context().progress().is_done(session_.steps()[index]);
    const bool is_done = !is_current && (is_earlier || saved || session_.has_done(index));
    const float radius = ui.px(is_current ? 9 : 7);
    ui.canvas().fill_circle(centre, radius, is_done ? theme.accent : theme.card);
    ui.canvas().stroke_circle(centre, radius, ui.px(is_current ? 3 : 2),
                              is_done || is_current ? theme.accent : theme.outline);
  }

  Message title_;
  std::size_t steps_before_;
  Viewer viewer_;
  bool is_lesson_;
  std::vector<Beat> lead_in_;
  std::function<std::optional<Onward>(const StepView&)> onward_;
  Action on_finish_;
  Action on_skip_;
  Session session_;
  Countdown countdown_ =
      session_.style() == Style::Test ? Countdown(context(), step()) : Countdown();
  ReadAloud reader_;
  Table table_;
  /// Only in class mode.
  std::optional<ClassTools> tools_;
  std::optional<BoardDraft> draft_;
  int log_revision_ = 0;
  double waited_ = 0;
  bool presented_ = false;
};

}  // namespace

std::unique_ptr<Screen> lesson_screen(Context& context, Outing outing) {
  return std::make_unique<LessonScreen>(context, std::move(outing));
}

}  // namespace mangala::view

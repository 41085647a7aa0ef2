#include "draw/layout.hpp"
#include "screens/live_screens.hpp"
#include "screens/read_aloud.hpp"
#include "screens/table.hpp"

namespace mangala::view {
namespace {

/// Shows a session only the vote. A vote is given as a test's answer is, and kept as practice.
/// Nothing is kept once the answer is on the projector, since it would earn a copied mark.
class Ballot final : public AnswerSheet {
 public:
  Ballot(Attendance& attendance, bool is_open)
      : device_(attendance.device()), since_(attendance.setting().since), is_open_(is_open) {}

  [[nodiscard]] Answers answers_at(const StepRef& step) const override {
    // Homework from a phone whose clock is wrong may be dated later than now.
    constexpr std::int64_t clocks_differ_by = 60'000;
    Answers vote;
    for (GivenAnswer answer : device_.outbox().workbook().answers_at(step)) {
      if (answer.time >= since_ && answer.time <= device_.now() + clocks_differ_by &&
          (vote.empty() || continues(answer.deed, vote.back().deed))) {
        answer.mode = is_open_ ? Mode::Test : Mode::Practice;
        vote.push_back(std::move(answer));
      }
    }
    return vote;
  }

  void write(const Pack& pack, GivenAnswer answer) override {
    if (is_open_) {
      answer.mode = Mode::Practice;
      device_.outbox().workbook().write(pack, std::move(answer));
    }
  }

 private:
  live::Device& device_;
  std::int64_t since_;
  bool is_open_;
};

/// The one step that the teacher has put on every screen.
class TogetherScreen final : public Screen {
 public:
  TogetherScreen(Context& context, StepRef step, bool is_revealed)
      : Screen(context),
        step_(std::move(step)),
        is_vote_(!is_revealed && step_.step().type().is_question),
        ballot_(*context.attendance(), is_vote_),
        has_missed_(is_revealed && ballot_.answers_at(step_).empty()),
        session_({step_}, context.host().jobs(),
                 {.viewer = is_vote_ ? Viewer::Voter : Viewer::Pupil,
                  .seed = context.host().random_seed(),
                  .sheet = &ballot_,
                  .resumes_solved = true}),
        reader_(context),
        table_(context.host(), context.settings(), [this](const Command& command) {
          has_missed_ = false;
          session_.handle(command);
          present();
        }) {
    reader_.start_afresh(&step_.lesson());
    present();
  }

  void update(double seconds) override {
    table_.advance(seconds);
    if (session_.poll() || is_closed_ != is_closed()) {
      present();
      table_.advance(0);
    }
    reader_.update(table_.telling());
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (table_.moving()) {
      return 0;
    }
    return session_.view().thinking ? std::optional(0.125) : std::nullopt;
  }

  [[nodiscard]] std::optional<StepRef> linked_step() const override { return step_; }

  bool catch_up() override {
    const int revision = context().workbook().revision();
    if (!is_vote_ || std::exchange(log_revision_, revision) == revision || !session_.catch_up()) {
      return false;
    }
    table_.skip();
    present();
    return true;
  }

  void draw(Ui& ui) override {
    Rect area = ui.window();
    Rect bar = area.cut_top(ui.target() + ui.px(8)).inset(ui.px(ui.narrow() ? 4 : 16), 0);
    Button menu = seat_menu_button(context());
    menu.kind = ButtonKind::Quiet;
    menu.icon_only = true;
    const Rect corner = bar.cut_right(ui.button_width(menu));
    ui.button(Rect::around(corner.centre(), corner.width, ui.target()), menu);
    reader_.draw_button(ui, bar);
    bar.cut_left(ui.px(6));
    pill(ui, bar,
         {"team", team_of(*context().attendance()), TextKind::SmallBold, ui.theme().on_accent},
         ui.theme().accent);
    ui.heading(
        bar, {"title", title_of(step_.lesson()), TextKind::Headline, std::nullopt, Align::Centre});
    table_.draw(ui, area, {});
  }

 private:
  [[nodiscard]] bool is_closed() const {
    return is_vote_ && context().attendance()->phase() != live::Phase::Open;
  }

  void present() {
    is_closed_ = is_closed();
    StepView view = session_.view();
    if (is_vote_ && view.done) {
      view.feedback = msg("live.voted");
    } else if (is_closed_) {
      view.feedback = msg("live.vote-closed");
      view.expects = Expects::Nothing;
      view.go = {};
      view.can_undo = false;
      view.can_finish_move = false;
    } else if (has_missed_) {
      view.feedback = msg("live.vote-missed");
    }
    reader_.present(view);
    table_.present(view, session_.take_beats());
  }

  StepRef step_;
  bool is_vote_;
  Ballot ballot_;
  bool has_missed_;
  Session session_;
  ReadAloud reader_;
  Table table_;
  bool is_closed_ = false;
  int log_revision_ = 0;
};

}  // namespace

std::unique_ptr<Screen> together_screen(Context& context, StepRef step, bool is_revealed) {
  return std::make_unique<TogetherScreen>(context, std::move(step), is_revealed);
}

}  // namespace mangala::view

#include "base/dice.hpp"
#include "draw/layout.hpp"
#include "explain/words.hpp"
#include "learner/trainer_fresh.hpp"
#include "pack/file.hpp"
#include "screens/screens.hpp"
#include "screens/trainer.hpp"

namespace mangala::view {
namespace {

constexpr double progress_seconds = 0.1;

enum class Stage : std::uint8_t {
  Choosing,
  Composing,
  NoneFound,
  Solving,
  Finished,
  Skipped,
  Reporting
};

/// Lies under the lesson screen of each puzzle, and shows itself between two of them.
class TrainingScreen final : public Screen {
 public:
  TrainingScreen(Context& context, Message title, TrainingFocus focus)
      : Screen(context),
        title_(std::move(title)),
        focus_(std::move(focus)),
        dice_(context.host().random_seed()) {}

  void update(double /*seconds*/) override {
    if (stage_ == Stage::Solving) {
      // The learner went back from the puzzle without finishing it, or would not wait.
      context().close(*this);
    } else if (stage_ == Stage::Choosing) {
      when_marked(&TrainingScreen::choose);
    } else if (stage_ == Stage::Skipped) {
      when_marked(&TrainingScreen::pass_over);
    } else if (stage_ == Stage::Finished) {
      when_marked(&TrainingScreen::report);
    }
    if (stage_ == Stage::Composing) {
      take_fresh_puzzles();
    }
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    return stage_ == Stage::Composing ? std::optional(progress_seconds) : std::nullopt;
  }

  void leave() override { composing_.cancel(); }

  void draw(Ui& ui) override {
    const Action go_on = [this] {
      stage_ = Stage::Choosing;
    };
    const Button stop{"stop", msg("trainer.stop"), go_back()};
    std::vector<Button> buttons{{"cancel", msg("nav.cancel"), go_back()}};
    if (stage_ == Stage::Reporting) {
      buttons = {stop, {"next", msg("trainer.next"), go_on, ButtonKind::Primary}};
    } else if (stage_ == Stage::NoneFound) {
      buttons = {stop, {"again", msg("trainer.search-again"), go_on, ButtonKind::Primary}};
    }
    page(
        ui, title_, go_back(), [&](Rect& column) { draw_card(ui, column); }, buttons);
  }

 private:
  void when_marked(void (TrainingScreen::*go_on)()) {
    stage_ = Stage::Solving;
    context().when_marked([this, go_on] { (this->*go_on)(); });
  }

  void choose() {
    const Trainer trainer = current_trainer(context());
    rating_ = trainer.rating();
    if (const TrainingPuzzle* const puzzle =
            trainer.next(focus_, context().host().clock(), dice_.next(), passed_)) {
      set(*puzzle);
      return;
    }
    stage_ = Stage::Composing;
    part_composed_ = std::make_shared<std::atomic<float>>(0.F);
    const auto work = [order = order_fresh_puzzles(trainer, focus_, dice_.next()),
                       part = part_composed_](const std::atomic<bool>& cancel) {
      const auto progress = [&](const std::vector<Puzzle>& so_far, std::uint64_t /*games*/) {
        *part = static_cast<float>(so_far.size()) / static_cast<float>(order.request.count);
      };
      return compose_fresh_puzzles(order, {.cancel = &cancel, .progress = progress});
    };
    composing_ = Job<Lesson>(context().host().jobs(), work);
  }

  void take_fresh_puzzles() {
    std::optional<Lesson> fresh;
    try {
      fresh = composing_.take();
    } catch (const Error& error) {
      stage_ = Stage::NoneFound;
      context().tell(title_, message_of(error));
    }
    if (!fresh) {
      return;
    }
    if (fresh->steps.empty()) {
      stage_ = Stage::NoneFound;
      return;
    }
    context().library().reload(std::string(fresh_pack_id));
    const Shared<Pack> pack = with_fresh_puzzles(context().library().packs(), *fresh);
    const Trainer added({pack}, {});
    for (const TrainingPuzzle& puzzle : added.puzzles()) {
      if (&puzzle.ref.step() == &*fresh->steps.front()) {
        set(puzzle);
      }
    }
    context().library().add(pack, save_pack_compactly(*pack));
  }

  void set(const TrainingPuzzle& puzzle) {
    stage_ = Stage::Solving;
    puzzle_ = puzzle;
    passed_.insert(puzzle.ref.step().id);
    context().push(lesson_screen(
        context(),
        {.title = puzzle.seen
                      ? Message::joined({puzzle.rules.display_name(), msg("trainer.return")}, " · ")
                      : title_,
         .steps = {puzzle.ref},
         .is_lesson = false,
         .on_finish = [this] { stage_ = Stage::Finished; },
         .on_skip =
             [this] {
               stage_ = Stage::Skipped;
             }}));
  }

  /// A skip is not logged. So it costs nothing, and takes back no mistake or hint.
  void pass_over() {
    const std::vector<Attempt>& attempts = context().progress().of(puzzle_.ref).attempts;
    if (context().class_mode || puzzle_.seen || attempts.empty() || !attempts.front().tells()) {
      choose();
      return;
    }
    report();
    headline_ = msg("trainer.skipped");
  }

  void report() {
    stage_ = Stage::Reporting;
    const Grading& grading = context().progress().of(puzzle_.ref);
    if (context().class_mode || !grading.is_marked || grading.attempts.empty()) {
      headline_ = msg("trainer.ready");
      lines_ = {about_the_puzzle()};
      was_right_ = false;
      return;
    }
    if (grading.attempts.back().finished) {
      passed_.erase(puzzle_.ref.step().id);
    }
    const Trainer trainer = current_trainer(context());
    was_right_ = (puzzle_.seen ? grading.attempts.back() : grading.counted).flawless();
    ++played_;
    right_ += was_right_ ? 1 : 0;
    headline_ = msg(was_right_ ? "trainer.right" : "trainer.missed");
    const int change = trainer.rating() - rating_;
    const Message rating = msg(change == 0 ? "trainer.rating" : "trainer.rating-change")
                               .with("rating", trainer.rating())
                               .with("change", (change > 0 ? "+" : "") + std::to_string(change));
    lines_ = {rating, puzzle_.seen ? msg("trainer.unrated") : Message(),
              was_right_ ? Message() : msg("trainer.will-return"), about_the_puzzle(),
              msg("trainer.tally").with("right", right_).with("played", played_)};
  }

  [[nodiscard]] Message about_the_puzzle() const {
    std::vector<Message> parts{msg("difficulty." + std::to_string(puzzle_.difficulty))};
    for (const PuzzleTheme theme : puzzle_theme_names.values()) {
      if (puzzle_.has(theme)) {
        parts.push_back(in_terms_of(focus_.rules.rule_set(), theme_name(theme)));
      }
    }
    return Message::joined(std::move(parts), " · ");
  }

  [[nodiscard]] std::vector<Label> card_labels(const Ui& ui) const {
    if (stage_ != Stage::Reporting) {
      const std::string key = stage_ == Stage::NoneFound ? "trainer.none" : "trainer.composing";
      return {{"headline", msg(key), TextKind::Headline},
              {"text", msg(key + ".about"), TextKind::Body, ui.theme().soft_ink}};
    }
    std::vector<Label> labels{{"headline", headline_, TextKind::Title},
                              {"rating", lines_.front(), TextKind::Headline, ui.theme().accent}};
    for (std::size_t index = 1; index < lines_.size(); ++index) {
      if (!lines_[index].empty()) {
        labels.push_back(
            {"text." + std::to_string(index), lines_[index], TextKind::Body, ui.theme().soft_ink});
      }
    }
    return labels;
  }

  void draw_card(Ui& ui, Rect& column) {
    const std::vector<Label> labels = card_labels(ui);
    const float padding = ui.px(ui.narrow() ? 18 : 36);
    const float width = std::min(column.width, ui.px(720));
    const float emblem_height = ui.px(72);
    float height = emblem_height + 2 * padding;
    for (const Label& label : labels) {
      height += ui.gap() + ui.text_height(label.text, label.kind, width - 2 * padding);
    }
    const Rect box = column.cut_top(height).no_wider_than(width);
    ui.card(box);
    Rect inside = box.inset(padding);
    draw_emblem(ui, inside.cut_top(emblem_height));
    for (Label label : labels) {
      label.align = Align::Centre;
      inside.cut_top(ui.gap());
      ui.paragraph(inside, label);
    }
  }

  void draw_emblem(Ui& ui, Rect box) {
    if (stage_ == Stage::Composing) {
      ui.progress_bar(Rect::around(box.centre(), box.width, ui.px(14)), *part_composed_);
      return;
    }
    const bool shines = stage_ == Stage::Reporting && was_right_;
    draw_icon(ui.canvas(), shines ? Icon::Star : Icon::Replay, box.centre(),
              box.height * (shines ? 1 : 0.7F), shines ? ui.theme().star : ui.theme().accent);
  }

  Message title_;
  TrainingFocus focus_;
  SeededDice dice_;
  Stage stage_ = Stage::Choosing;
  /// Skipped, or solved by a class. The log says nothing of either, and they are not set again.
  std::set<std::string> passed_;
  Job<Lesson> composing_;
  std::shared_ptr<std::atomic<float>> part_composed_;

  TrainingPuzzle puzzle_;
  int rating_ = first_rating;

  bool was_right_ = false;
  int played_ = 0;
  int right_ = 0;
  Message headline_;
  std::vector<Message> lines_;
};

}  // namespace

std::unique_ptr<Screen> training_screen(Context& context, Message title, TrainingFocus focus) {
  return std::make_unique<TrainingScreen>(context, std::move(title), std::move(focus));
}

}  // namespace mangala::view

#include <algorithm>

#include "base/mapped.hpp"
#include "draw/layout.hpp"
#include "explain/move.hpp"
#include "learner/opening_trainer.hpp"
#include "screens/openings.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// Nothing is known of a class.
OpeningTrainer opening_trainer(Context& context, Preset rules) {
  return context.class_mode ? OpeningTrainer(rules, {}, {})
                            : OpeningTrainer(rules, context.workbook().log(), context.progress());
}

/// In the order of the choices on the screen.
enum class DrillSide : std::uint8_t { Either, First, Second };

/// Lies under the lesson screen of each line, and shows itself between two of them.
class OpeningDrillScreen final : public Screen {
 public:
  OpeningDrillScreen(Context& context, Preset rules)
      : Screen(context), rules_(rules), dice_(context.host().random_seed()) {}

  void update(double /*seconds*/) override {
    const int revision = context().marker().revision();
    if (std::exchange(revision_, revision) != revision) {
      trainer_ = opening_trainer(context(), rules_);
    }
  }

  void draw(Ui& ui) override {
    std::vector<Button> footer;
    if (finished_) {
      footer.push_back({"explore", msg("opening.drill.explore"), [this] {
                          explore();
                        }});
    }
    footer.push_back({"start", msg(finished_ ? "opening.drill.next" : "opening.drill.start"),
                      [this] { context().when_marked([this] { start_line(); }); },
                      ButtonKind::Primary});
    const auto content = [&](Rect& column) {
      draw_standing(ui, column);
      choice_row(ui, column, "side", msg("new-game.starter"),
                 {msg("opening.drill.either"), msg("new-game.starter.first"),
                  msg("new-game.starter.second")},
                 static_cast<std::size_t>(side_),
                 [this](std::size_t index) { side_ = static_cast<DrillSide>(index); });
    };
    page(ui, title(), go_back(), content, footer);
  }

 private:
  [[nodiscard]] Message title() const {
    return Message::joined({RulesSpec{.base = rules_}.display_name(), msg("opening.drill")}, " · ");
  }

  [[nodiscard]] std::vector<MissedLine> due() const {
    return trainer_.due(context().workbook().now());
  }

  [[nodiscard]] Message standing() const {
    const std::vector<MissedLine>& missed = trainer_.missed();
    const std::ptrdiff_t mastered = std::count_if(
        missed.begin(), missed.end(), [](const MissedLine& each) { return each.is_mastered(); });
    const auto counted = [](const char* key, std::ptrdiff_t count) {
      return count > 0 ? msg(key).with("count", count) : Message();
    };
    return Message::joined(
        {counted("opening.drill.due", std::ssize(due())),
         counted("opening.drill.later", std::ssize(missed) - std::ssize(due()) - mastered),
         counted("opening.drill.mastered", mastered)},
        "\n");
  }

  [[nodiscard]] bool was_flawless() const {
    return std::all_of(asked_.begin(), asked_.end(), [this](const StepRef& step) {
      const std::vector<Attempt>& attempts = context().progress().of(step).attempts;
      return !attempts.empty() && attempts.back().flawless();
    });
  }

  void draw_standing(Ui& ui, Rect& column) {
    std::string key = "opening.drill.intro";
    if (finished_) {
      key = context().class_mode
                ? "opening.drill.over"
                : (was_flawless() ? "opening.drill.right" : "opening.drill.missed");
    }
    std::vector<Label> labels{{"headline", msg(key), TextKind::Headline},
                              {"about", msg(key + ".about"), TextKind::Body, ui.theme().soft_ink},
                              {"standing", standing(), TextKind::Bold, ui.theme().accent}};
    std::erase_if(labels, [](const Label& label) { return label.text.empty(); });
    const float padding = ui.px(ui.narrow() ? 18 : 28);
    float height = 2 * padding - ui.px(8);
    for (const Label& label : labels) {
      height += ui.px(8) + ui.text_height(label.text, label.kind, column.width - 2 * padding);
    }
    const Rect box = column.cut_top(height);
    column.cut_top(ui.gap());
    ui.card(box);
    Rect inside = box.inset(padding);
    for (const Label& label : labels) {
      ui.paragraph(inside, label);
      inside.cut_top(ui.px(8));
    }
  }

  [[nodiscard]] std::optional<Side> wanted_side() const {
    return side_ == DrillSide::Either
               ? std::nullopt
               : std::optional(side_ == DrillSide::First ? Side::South : Side::North);
  }

  /// A line that is due comes first, on whichever side it went wrong.
  void start_line() {
    trainer_ = opening_trainer(context(), rules_);
    const std::vector<MissedLine> returning = due();
    const Side side = wanted_side().value_or(learner_ == Side::South ? Side::North : Side::South);
    const std::optional<OpeningLine> line =
        returning.empty() ? after_varied_reply({rules_, {}}, side, dice_) : returning.front().line;
    const std::optional<StepRef> question = line ? opening_question(*line) : std::nullopt;
    if (!line || !question) {
      return;
    }
    line_ = *line;
    learner_ = line_.position().to_move().value_or(side);
    asked_ = {*question};
    finished_ = false;
    Message heading = msg("opening.drill");
    if (!returning.empty()) {
      heading = msg(returning.front().is_from_game ? "opening.drill.from-game" : "trainer.return");
    }
    context().push(lesson_screen(
        context(), {.title = heading,
                    .steps = {*question},
                    .is_lesson = false,
                    .lead_in = beats_from(0),
                    .onward = [this](const StepView& solved) { return go_on(solved); },
                    .on_finish =
                        [this] {
                          context().when_marked([this] { finished_ = true; });
                        }}));
  }

  [[nodiscard]] std::vector<Beat> beats_from(std::size_t first) const {
    const std::vector<Move> moves = line_.moves();
    return mapped(std::span(moves).subspan(first), [this](const Move& move) {
      return Beat::of(move, summarise_move(move, learner_));
    });
  }

  std::optional<Onward> go_on(const StepView& solved) {
    for (const Move& move : std::span(solved.line).first(solved.line_played)) {
      line_.pits.push_back(move.pit);
    }
    const std::size_t seen = line_.pits.size();
    const std::optional<OpeningLine> next = after_varied_reply(line_, learner_, dice_);
    const std::optional<StepRef> question = next ? opening_question(*next) : std::nullopt;
    if (!next || !question) {
      return std::nullopt;
    }
    line_ = *next;
    asked_.push_back(*question);
    return Onward{*question, beats_from(seen)};
  }

  void explore() {
    GameRecord game(preset(rules_), start_position(preset(rules_)));
    game.play_all(line_.pits);
    open_analysis(context(), game, {.shown = 0, .bottom = learner_, .panel = BoardPanel::Openings});
  }

  Preset rules_;
  SeededDice dice_;
  DrillSide side_ = DrillSide::Either;
  OpeningTrainer trainer_ = opening_trainer(context(), rules_);
  int revision_ = context().marker().revision();
  OpeningLine line_;
  /// Of the latest line, so that the first begins with the learner's own move.
  Side learner_ = Side::North;
  std::vector<StepRef> asked_;
  bool finished_ = false;
};

}  // namespace

std::optional<Button> opening_drill_button(Context& context, const RuleSet& rules) {
  for (const Preset each : preset_names.values()) {
    if (preset(each) == rules && !book_moves(rules, start_position(rules)).empty()) {
      return Button{"opening-drill", msg("opening.drill"), [&context, each] {
                      context.push(std::make_unique<OpeningDrillScreen>(context, each));
                    }};
    }
  }
  return std::nullopt;
}

}  // namespace mangala::view

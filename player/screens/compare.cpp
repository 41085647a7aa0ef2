#include "screens/compare.hpp"

#include "draw/layout.hpp"
#include "rules/position.hpp"
#include "screens/analysis_gate.hpp"
#include "screens/compare_boards.hpp"
#include "screens/compare_pages.hpp"
#include "screens/compare_table.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::view {
namespace {

constexpr double poll_seconds = 0.05;

class CompareScreen final : public Screen {
 public:
  CompareScreen(Context& context, const std::vector<NamedRules>& variants,
                const std::optional<Position>& position)
      : Screen(context), state_(context.host().jobs(), variants, position) {}

  void update(double seconds) override {
    const Settings& settings = context().settings();
    const std::optional<Sound> sound = state_.advance(seconds, settings.animation_rate());
    if (sound && settings.sound) {
      context().host().play_sound(*sound);
    }
  }

  [[nodiscard]] std::optional<double> next_frame_in() const override {
    if (state_.animation().moving()) {
      return 0;
    }
    return state_.guide().busy() ? std::optional(poll_seconds) : std::nullopt;
  }

  /// Any board can be set up and played here, which would answer a test's question.
  bool catch_up() override { return close_if_barred(context(), *this, msg("home.compare")); }

  bool intercept(const Input& input, Controls& /*controls*/) override {
    const bool goes_back =
        input.kind == Input::Kind::Key && input.key == Key::Escape && came_from_table();
    if (goes_back) {
      state_.set_up(std::nullopt);
    }
    return goes_back;
  }

  void draw(Ui& ui) override {
    if (state_.take_new_topic()) {
      ui.controls().scroll_to_top("boards");
    }
    Rect area = ui.window().inset(ui.gap(), 0);
    Rect bar = area.cut_top(ui.target() + ui.gap());
    std::vector<Button> above = page_buttons();
    std::vector<Button> below = board_buttons(ui);
    if (ui.low()) {
      above.insert(above.end(), below.begin(), below.end());
      below.clear();
    } else if (!ui.narrow() || is_at_table()) {
      below.insert(below.begin(), above.begin(), above.end());
      above.clear();
    }
    draw_bar(ui, bar, above);

    area = area.no_wider_than(ui.px(1500)).inset(ui.px(ui.phone() ? 0 : 10), 0);
    Ui sized = in_one_row(ui, area.width, below);
    Rect strip = area.cut_bottom(button_rows_height(sized, area.width, below) +
                                 (below.empty() ? 0 : 1.5F * ui.gap()));
    if (is_at_table()) {
      draw_table(ui, area);
    } else {
      draw_boards(ui, area);
    }
    strip.cut_top(ui.gap() / 2);
    button_rows(sized, strip, below, ui.narrow() ? std::nullopt : std::optional(Align::Centre));
  }

 private:
  [[nodiscard]] bool is_at_table() const { return state_.boards().has_only_a_table(); }
  [[nodiscard]] bool came_from_table() const {
    return !share_a_board(state_.boards().chosen()) && !is_at_table();
  }

  Action restart() {
    return [this] {
      state_.set_up(std::nullopt);
    };
  }

  std::function<void(Switch)> example_opener() {
    return [this](Switch which) {
      state_.guide().ask_for(which);
    };
  }

  void draw_table(Ui& ui, Rect area) {
    const RuleTable table(state_.boards().chosen(), example_opener());
    ui.scroll("rules", area.no_wider_than(ui.px(1020)),
              [&](Rect& column) { table.draw(ui, column, msg("variants.table.sizes")); });
  }

  void draw_boards(Ui& ui, Rect area) {
    ui.scroll("boards", area, [&](Rect& column) { draw_compared_boards(ui, column, state_); });
    for (const Pit pit : row_pits(max_pits)) {
      ui.controls().add_shortcut(std::to_string(pit.number), {.action = [this, pit] {
                                   state_.play(pit);
                                 }});
    }
  }

  static Ui in_one_row(const Ui& ui, float width, const std::vector<Button>& buttons) {
    return ui.fitted([&](const Ui& sized) { return button_row_width(sized, buttons) <= width; });
  }

  /// On a phone, buttons take the place of the title and leave the height to the boards.
  void draw_bar(Ui& ui, Rect bar, const std::vector<Button>& buttons) {
    const float width = bar.width;
    const Action back = came_from_table() ? restart() : go_back();
    if (buttons.empty()) {
      back_button(ui, bar, msg("nav.back"), back);
      bar.cut_right(width - bar.width);
      const Message title =
          is_at_table() ? msg("variants.table")
                        : msg("variants.title").with("count", std::ssize(state_.boards().boards()));
      ui.heading(bar, {"title", title, TextKind::Headline, std::nullopt, Align::Centre});
      return;
    }
    bar = bar.inset(0, ui.gap() / 2);
    ui.button(bar.cut_left(ui.target()),
              {"back", msg("nav.back"), back, ButtonKind::Quiet, Icon::Back, true});
    Ui sized = in_one_row(ui, bar.width, buttons);
    button_rows(sized, bar, buttons);
  }

  std::vector<Button> page_buttons() {
    const Action choose = [this] {
      context().push(rule_choice_screen(context(), state_.boards().chosen(),
                                        [this](const auto& variants) { state_.choose(variants); }));
    };
    const Action set_up = [this] {
      const SideBySide& boards = state_.boards();
      const Position shown =
          boards.common().value_or(CommonGround{boards.boards().front().position}).position;
      context().push(set_up_screen(context(), boards.chosen(), shown,
                                   [this](const Position& position) { state_.set_up(position); }));
    };
    const Action table = [this] {
      context().push(rule_table_screen(context(), state_.boards().chosen(), example_opener()));
    };
    std::vector<Button> buttons{
        {.id = "choose", .text = msg("variants.choose"), .action = choose, .shortcut = "g"}};
    if (share_a_board(state_.boards().chosen())) {
      buttons.push_back(
          {.id = "set-up", .text = msg("variants.set-up"), .action = set_up, .shortcut = "s"});
    }
    if (!is_at_table()) {
      buttons.push_back({.id = "table",
                         .text = msg("variants.table"),
                         .action = came_from_table() ? restart() : table,
                         .shortcut = "t"});
    }
    return buttons;
  }

  std::vector<Button> board_buttons(const Ui& ui) {
    const Action undo = [this] {
      state_.undo();
    };
    std::vector<Button> buttons;
    if (share_a_board(state_.boards().chosen())) {
      buttons.push_back({.id = "retry",
                         .text = msg("action.retry"),
                         .action = restart(),
                         .icon = ui.phone() ? Icon::Replay : Icon::None,
                         .icon_only = ui.phone(),
                         .shortcut = "r"});
    }
    if (!is_at_table()) {
      buttons.push_back({.id = "undo",
                         .text = msg("action.undo"),
                         .action = state_.boards().can_undo() ? undo : Action(),
                         .shortcut = "u"});
    }
    if (state_.guide().searching()) {
      buttons.push_back({"cancel", msg("nav.cancel"), [this] {
                           state_.guide().cancel();
                         }});
    } else {
      buttons.push_back({.id = "next",
                         .text = msg("variants.next"),
                         .action = [this] { state_.guide().ask_for_next(); },
                         .kind = ButtonKind::Primary,
                         .shortcut = "n"});
    }
    return buttons;
  }

  CompareState state_;
};

}  // namespace

std::unique_ptr<Screen> compare_screen(Context& context) {
  return compare_screen_of(context, {{Preset::Mangala}, {Preset::Kalah}, {Preset::Kale}},
                           std::nullopt);
}

std::unique_ptr<Screen> compare_screen_of(Context& context, std::vector<RulesSpec> rules,
                                          const std::optional<Position>& position) {
  const std::size_t count =
      std::clamp(distinct_rules(rules).size(), fewest_variants, most_variants);
  const Preset base = rules.empty() ? Preset::Mangala : rules.front().base;
  rules.insert(rules.end(), {{base}, {Preset::Mangala}, {Preset::Kalah}});
  std::vector<NamedRules> variants = distinct_rules(rules);
  variants.resize(count);
  return std::make_unique<CompareScreen>(context, variants, position);
}

}  // namespace mangala::view

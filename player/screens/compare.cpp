#include "screens/compare.hpp"

#include "draw/layout.hpp"
#include "rules/position.hpp"
#include "screens/compare_boards.hpp"
#include "screens/compare_pages.hpp"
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
    } else if (!ui.narrow()) {
      below.insert(below.begin(), above.begin(), above.end());
      above.clear();
    }
    draw_bar(ui, bar, above);

    area = area.no_wider_than(ui.px(1500)).inset(ui.px(ui.phone() ? 0 : 10), 0);
    Ui sized = in_one_row(ui, area.width, below);
    Rect strip = area.cut_bottom(button_rows_height(sized, area.width, below) +
                                 (below.empty() ? 0 : 1.5F * ui.gap()));
    ui.scroll("boards", area, [&](Rect& column) { draw_compared_boards(ui, column, state_); });
    strip.cut_top(ui.gap() / 2);
    button_rows(sized, strip, below, ui.narrow() ? std::nullopt : std::optional(Align::Centre));
    for (const Pit pit : row_pits(max_pits)) {
      ui.controls().add_shortcut(std::to_string(pit.number), {.action = [this, pit] {
                                   state_.play(pit);
                                 }});
    }
  }

 private:
  static Ui in_one_row(const Ui& ui, float width, const std::vector<Button>& buttons) {
    return ui.fitted([&](const Ui& sized) { return button_row_width(sized, buttons) <= width; });
  }

  /// On a phone, buttons take the place of the title and leave the height to the boards.
  void draw_bar(Ui& ui, Rect bar, const std::vector<Button>& buttons) {
    const float width = bar.width;
    if (buttons.empty()) {
      back_button(ui, bar, msg("nav.back"), go_back());
      bar.cut_right(width - bar.width);
      const Message title =
          msg("variants.title").with("count", static_cast<int>(state_.boards().boards().size()));
      ui.heading(bar, {"title", title, TextKind::Headline, std::nullopt, Align::Centre});
      return;
    }
    bar = bar.inset(0, ui.gap() / 2);
    ui.button(bar.cut_left(ui.target()),
              {"back", msg("nav.back"), go_back(), ButtonKind::Quiet, Icon::Back, true});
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
      context().push(rule_table_screen(context(), state_.boards().chosen(),
                                       [this](Switch which) { state_.guide().ask_for(which); }));
    };
    return {{.id = "choose", .text = msg("variants.choose"), .action = choose, .shortcut = "g"},
            {.id = "set-up", .text = msg("variants.set-up"), .action = set_up, .shortcut = "s"},
            {.id = "table", .text = msg("variants.table"), .action = table, .shortcut = "t"}};
  }

  std::vector<Button> board_buttons(const Ui& ui) {
    const Action undo = [this] {
      state_.undo();
    };
    std::vector<Button> buttons;
    buttons.push_back({.id = "retry",
                       .text = msg("action.retry"),
                       .action = [this] { state_.set_up(std::nullopt); },
                       .icon = ui.phone() ? Icon::Replay : Icon::None,
                       .icon_only = ui.phone(),
                       .shortcut = "r"});
    buttons.push_back({.id = "undo",
                       .text = msg("action.undo"),
                       .action = state_.boards().can_undo() ? undo : Action(),
                       .shortcut = "u"});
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
  rules.insert(rules.end(), {{Preset::Mangala}, {Preset::Kalah}});
  std::vector<NamedRules> variants = distinct_rules(rules);
  variants.resize(count);
  return std::make_unique<CompareScreen>(context, variants, position);
}

}  // namespace mangala::view

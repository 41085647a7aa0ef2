#include "draw/layout.hpp"
#include "draw/typing.hpp"
#include "explain/words.hpp"
#include "match/rules_spec.hpp"
#include "match/tree_text.hpp"
#include "screens/analysis_parts.hpp"
#include "variants/rule_choices.hpp"

namespace mangala::view {
namespace {

constexpr Names<MoveStyle, 3> notation_keys{{",/-SNK ", "ABCDEF,/-SN ", "x,/-SNK "}};
constexpr Names<MoveStyle, 3> notation_examples{{"5 2 4", "F f B", "76 98"}};

class MenuScreen final : public Screen {
 public:
  MenuScreen(Context& context, Message title, std::vector<Button> buttons)
      : Screen(context), title_(std::move(title)), buttons_(std::move(buttons)) {
    for (Button& button : buttons_) {
      button.action = [this, action = button.action] {
        this->context().close(*this);
        action();
      };
    }
  }

  void draw(Ui& ui) override {
    page(ui, title_, go_back(), [&](Rect& column) {
      const float least_width = std::min(column.width, ui.px(340));
      float height = 0;
      for (const Button& button : buttons_) {
        height = std::max(height, ui.button_height(button, least_width));
      }
      grid(ui, column, buttons_.size(), least_width, height,
           [&](std::size_t index, Rect cell) { ui.button(cell, buttons_[index]); });
    });
  }

 private:
  Message title_;
  std::vector<Button> buttons_;
};

class TextScreen final : public Screen {
 public:
  // One character too many gets through, so that a long text is refused and not cut.
  TextScreen(Context& context, TextRequest request)
      : Screen(context),
        request_(std::move(request)),
        entry_(request_.most_characters + 1, request_.text),
        shows_digits_(request_.notation.has_value()) {}

  [[nodiscard]] bool takes_text() const override { return true; }
  void handle(const Input& input) override { entry_.handle(input); }

  void draw(Ui& ui) override {
    if (entry_.text() != refused_) {
      error_ = {};
    }
    const Action clear = [this] {
      entry_ = TextEntry(request_.most_characters + 1);
    };
    std::vector<Button> footer;
    if (!entry_.text().empty()) {
      footer.push_back({"clear", msg("variants.set-up.clear"), clear});
    } else if (context().host().can_paste()) {
      footer.push_back({"paste", msg("analysis.paste"), [this] {
                          entry_.handle(Input::typed(context().host().pasted_text()));
                        }});
    }
    if (!request_.notation) {
      footer.push_back({"keys", Message::literal(shows_digits_ ? "abc" : "123"), [this] {
                          shows_digits_ = !shows_digits_;
                        }});
    }
    footer.push_back({"ok", msg("nav.ok"), [this] { accept(); }, ButtonKind::Primary});
    page(
        ui, request_.title, go_back(), [&](Rect& column) { draw_form(ui, column); }, footer);
  }

 private:
  void draw_form(Ui& ui, Rect& column) {
    const bool is_wrong = !error_.empty();
    ui.paragraph(column, {is_wrong ? "error" : "help", is_wrong ? error_ : request_.help,
                          TextKind::Small, is_wrong ? ui.theme().wrong : ui.theme().soft_ink});
    column.cut_top(ui.px(4));
    entry_.draw(ui,
                {.id = "text",
                 .box = column.cut_top(1.1F * ui.target()),
                 .action =
                     [] {
                     }},
                true);
    column.cut_top(ui.gap());
    if (shows_digits_) {
      entry_.draw_digit_keys(ui, column,
                             request_.notation ? notation_keys.of(*request_.notation) : ".,?!+- ");
    } else {
      entry_.draw_letter_keys(ui, column, TextEntry::Capitals::Sentences);
    }
  }

  void accept() {
    try {
      request_.use(entry_.text());
      context().close(*this);
    } catch (const Error& error) {
      error_ = message_of(error);
      refused_ = entry_.text();
    }
  }

  TextRequest request_;
  TextEntry entry_;
  bool shows_digits_;
  Message error_;
  std::string refused_;
};

std::vector<NamedRules> rules_to_offer(Context& context, const RuleSet& current) {
  std::vector<RulesSpec> specs = rules_on_offer(context.library().packs());
  // A house rule with no name was made up for one step.
  std::erase_if(specs,
                [](const RulesSpec& spec) { return spec.name.empty() && !spec.switches.empty(); });
  specs.push_back(nearest_rules_spec(current));
  return distinct_rules(specs);
}

}  // namespace

Message name_of_rules(Context& context, const RuleSet& rules) {
  for (const RulesSpec& spec : rules_on_offer(context.library().packs())) {
    if (!spec.name.empty() && spec.rule_set() == rules) {
      return spec.display_name();
    }
  }
  return rule_set_name(rules);
}

std::unique_ptr<Screen> menu_screen(Context& context, Message title, std::vector<Button> buttons) {
  return std::make_unique<MenuScreen>(context, std::move(title), std::move(buttons));
}

std::unique_ptr<Screen> rules_menu(Context& context, const RuleSet& current,
                                   const std::function<void(const RuleSet&)>& use) {
  std::vector<Button> buttons;
  for (const NamedRules& each : rules_to_offer(context, current)) {
    buttons.push_back({"rules." + std::to_string(buttons.size() + 1), each.name,
                       [use, rules = each.rules] { use(rules); },
                       each.rules == current ? ButtonKind::Chosen : ButtonKind::Normal});
  }
  return menu_screen(context, msg("analysis.rules"), std::move(buttons));
}

std::unique_ptr<Screen> text_screen(Context& context, TextRequest request) {
  return std::make_unique<TextScreen>(context, std::move(request));
}

std::unique_ptr<Screen> notation_screen(Context& context, const RuleSet& rules,
                                        std::function<void(const std::string&)> use) {
  const MoveStyle style = move_style(rules);
  return text_screen(context, {msg("analysis.type"),
                               msg("analysis.type.help").with("moves", notation_examples.of(style)),
                               "", longest_tree_text, style, std::move(use)});
}

}  // namespace mangala::view

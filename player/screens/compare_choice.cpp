#include "draw/layout.hpp"
#include "screens/compare_pages.hpp"
#include "variants/rule_choices.hpp"
#include "variants/side_by_side.hpp"

namespace mangala::view {
namespace {

std::vector<NamedRules>::const_iterator find_rules(const std::vector<NamedRules>& list,
                                                   const RuleSet& rules) {
  return std::find_if(list.begin(), list.end(),
                      [&](const NamedRules& each) { return each.rules == rules; });
}

class RuleChoiceScreen final : public Screen {
 public:
  RuleChoiceScreen(Context& context, std::vector<NamedRules> chosen,
                   std::function<void(const std::vector<NamedRules>&)> use)
      : Screen(context),
        offered_(distinct_rules(rules_on_offer(context.library().packs()))),
        chosen_(std::move(chosen)),
        use_(std::move(use)) {
    for (const NamedRules& variant : chosen_) {
      if (find_rules(offered_, variant.rules) == offered_.end()) {
        offered_.push_back(variant);
      }
    }
  }

  void draw(Ui& ui) override {
    const auto content = [&](Rect& column) {
      const char* const help = full() ? "variants.choose.full" : "variants.choose.help";
      ui.excerpt(column.cut_top(2 * ui.line_height(TextKind::Body) + ui.gap()),
                 {"help", msg(help), TextKind::Body, ui.theme().soft_ink, Align::Centre});
      Rect list = column.no_wider_than(ui.px(640));
      for (std::size_t index = 0; index < offered_.size(); ++index) {
        const Button button = option(index);
        ui.button(list.cut_top(ui.button_height(button, list.width)), button);
        list.cut_top(ui.gap());
      }
      column.cut_top(list.y - column.y);
    };
    const Action done = [this] {
      context().close(*this);
      use_(chosen_);
    };
    page(ui, msg("variants.choose.title"), go_back(), content,
         {{"use", msg("variants.use"), chosen_.size() >= fewest_variants ? done : Action(),
           ButtonKind::Primary}});
  }

 private:
  [[nodiscard]] bool full() const { return chosen_.size() >= most_variants; }

  Button option(std::size_t index) {
    const NamedRules& variant = offered_[index];
    Button button{"rules." + std::to_string(index + 1), variant.name};
    if (find_rules(chosen_, variant.rules) != chosen_.end()) {
      button.kind = ButtonKind::Chosen;
      button.action = [this, &variant] {
        chosen_.erase(find_rules(chosen_, variant.rules));
      };
    } else if (!full()) {
      button.action = [this, &variant] {
        chosen_.push_back(variant);
      };
    }
    return button;
  }

  std::vector<NamedRules> offered_;
  std::vector<NamedRules> chosen_;
  std::function<void(const std::vector<NamedRules>&)> use_;
};

}  // namespace

std::unique_ptr<Screen> rule_choice_screen(
    Context& context, std::vector<NamedRules> chosen,
    std::function<void(const std::vector<NamedRules>&)> use) {
  return std::make_unique<RuleChoiceScreen>(context, std::move(chosen), std::move(use));
}

}  // namespace mangala::view

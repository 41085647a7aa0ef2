#include "text/unicode.hpp"
#include "view/layout.hpp"
#include "view/screens/screens.hpp"
#include "view/typing.hpp"

namespace mangala::view {
namespace {

/// Asks for a new learner's name.
class NameScreen final : public Screen {
 public:
  NameScreen(Context& context, std::function<void(const std::string&)> accept)
      : Screen(context), accept_(std::move(accept)) {}

  void handle(const Input& input) override { name_.handle(input); }
  [[nodiscard]] bool takes_text() const override { return true; }

  void draw(Ui& ui) override {
    const std::string name(trimmed(name_.text()));
    const Action done = [this, name] {
      context().close(*this);
      accept_(name);
    };
    const auto content = [&](Rect& column) {
      name_.draw(ui, {.id = "name", .box = column.cut_top(ui.target() * 1.2F)}, true);
      column.cut_top(ui.gap());
      name_.draw_letter_keys(ui, column);
    };
    page(ui, msg("profile.your-name"), go_back(), content,
         {name_.space_key(),
          name_.erase_key(),
          {"ok", msg("nav.ok"), name.empty() ? Action() : done, ButtonKind::Primary}});
  }

 private:
  std::function<void(const std::string&)> accept_;
  TextEntry name_{longest_profile_name};
};

class ProfilesScreen final : public Screen {
 public:
  explicit ProfilesScreen(Context& context)
      : Screen(context), names_(Progress::profiles(context.host().storage())) {
    names_.emplace_back();
  }

  [[nodiscard]] bool asks_for_profile() const override { return true; }

  void draw(Ui& ui) override {
    const Action ask_name = [this] {
      context().push(std::make_unique<NameScreen>(context(), [this](const std::string& name) {
        choose(name);
        context().saving([this] { context().progress().save(); });
      }));
    };
    const auto content = [&](Rect& column) {
      ui.paragraph(column, {"about", msg("profile.about"), TextKind::Body, ui.theme().soft_ink,
                            Align::Centre});
      column.cut_top(ui.gap());
      grid(ui, column, names_.size(), ui.px(300), ui.target() * 1.2F,
           [&](std::size_t index, Rect cell) {
             const std::string& name = names_[index];
             ui.button(cell, {"profile." + std::to_string(index + 1),
                              name.empty() ? msg("profile.guest") : Message::literal(name),
                              [this, name] { choose(name); },
                              name == context().progress().profile() ? ButtonKind::Chosen
                                                                     : ButtonKind::Normal});
           });
    };
    page(ui, msg("profile.title"), go_back(), content,
         {{"new-profile", msg("profile.new"), ask_name, ButtonKind::Primary}});
  }

 private:
  void choose(const std::string& name) {
    context().close(*this);
    context().switch_profile(name);
  }

  std::vector<std::string> names_;
};

}  // namespace

std::unique_ptr<Screen> profiles_screen(Context& context) {
  return std::make_unique<ProfilesScreen>(context);
}

}  // namespace mangala::view

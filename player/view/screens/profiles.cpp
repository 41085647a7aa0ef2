#include "text/unicode.hpp"
#include "view/layout.hpp"
#include "view/screens/screens.hpp"

namespace mangala::view {
namespace {

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    if (characters.empty() || !continues_character(byte)) {
      characters.emplace_back();
    }
    characters.back() += byte;
  }
  return characters;
}

/// Asks for a new learner's name. Touch boards have no keyboard, so it brings its own letters.
class NameScreen final : public Screen {
 public:
  NameScreen(Context& context, std::function<void(const std::string&)> accept)
      : Screen(context), accept_(std::move(accept)) {}

  void handle(const Input& input) override {
    if (input.kind == Input::Kind::Text) {
      type(input.text);
    } else if (input.key == Key::Backspace) {
      erase();
    }
  }

  [[nodiscard]] bool takes_text() const override { return true; }

  void draw(Ui& ui) override {
    const std::string name(trimmed(name_));
    const Action done = [this, name] {
      context().close(*this);
      accept_(name);
    };
    const auto content = [&](Rect& column) {
      draw_field(ui, column.cut_top(ui.target() * 1.2F));
      column.cut_top(ui.gap());
      const bool starts_word = name_.empty() || name_.back() == ' ';
      const std::vector<std::string> letters = characters_of(
          msg(starts_word ? "profile.capitals" : "profile.letters").in(ui.language()));
      grid(ui, column, letters.size(), ui.target() * (ui.narrow() ? 1 : 1.4F), ui.target(),
           [&](std::size_t index, Rect cell) {
             ui.button(cell, {"letter." + std::to_string(index), Message::literal(letters[index]),
                              [this, letter = letters[index]] {
                                type(letter);
                              }});
           });
    };
    page(ui, msg("profile.your-name"), go_back(), content,
         {{"space", msg("profile.space"),
           [this] {
             type(" ");
           }},
          {"erase", msg("profile.erase"),
           [this] {
             erase();
           }},
          {"ok", msg("nav.ok"), name.empty() ? Action() : done, ButtonKind::Primary}});
  }

 private:
  void draw_field(Ui& ui, Rect box) {
    ui.card(box);
    ui.item({"name", Role::TextField, name_, box}, 0);
    const Message shown = Message::literal(name_);
    const Rect inside = box.inset(ui.px(24), ui.px(14));
    ui.line(inside, {"name.text", shown, TextKind::Headline});
    const float caret =
        inside.x + std::min(inside.width, ui.text_width(shown, TextKind::Headline) + ui.px(3));
    ui.canvas().line({caret, inside.y}, {caret, inside.bottom()}, ui.px(2), ui.theme().accent);
  }

  void type(const std::string& text) {
    for (const std::string& character : characters_of(text)) {
      const bool is_control = static_cast<unsigned char>(character.front()) < ' ';
      const bool is_spare_space = character == " " && (name_.empty() || name_.back() == ' ');
      if (!is_control && !is_spare_space && count_characters(name_) < longest_profile_name) {
        name_ += character;
      }
    }
  }

  void erase() {
    if (!name_.empty()) {
      name_.resize(name_.size() - characters_of(name_).back().size());
    }
  }

  std::function<void(const std::string&)> accept_;
  std::string name_;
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

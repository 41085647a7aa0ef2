#include "draw/layout.hpp"
#include "draw/typing.hpp"
#include "screens/names.hpp"

namespace mangala::view {
namespace {

class NameScreen final : public Screen {
 public:
  NameScreen(Context& context, const Pupil& pupil,
             std::function<void(const Pupil&, const Screen&)> accept)
      : Screen(context),
        accept_(std::move(accept)),
        name_(longest_pupil_name, pupil.name),
        number_(longest_pupil_number, pupil.number) {}

  [[nodiscard]] bool takes_text() const override { return true; }
  [[nodiscard]] bool needs_name_above() const override { return false; }
  void handle(const Input& input) override { active_->handle(input); }

  void draw(Ui& ui) override {
    follow_focus(ui.controls());
    const Pupil pupil = Pupil::tidied(name_.text(), number_.text());
    const Action done = [this, pupil] {
      accept_(pupil, *this);
    };
    page(ui, msg("profile.your-name"), go_back(), [&](Rect& column) { draw_form(ui, column); },
         {{"ok", msg("nav.ok"), pupil.name.empty() ? Action() : done,
           active_ == &name_ ? ButtonKind::Filled : ButtonKind::Primary}});
  }

 private:
  void follow_focus(const Controls& controls) {
    TextEntry* focused = nullptr;
    if (controls.is_focused("name")) {
      focused = &name_;
    } else if (controls.is_focused("number")) {
      focused = &number_;
    }
    if (focused != nullptr && focused != focused_) {
      active_ = focused;
    }
    focused_ = focused;
  }

  void draw_form(Ui& ui, Rect& column) {
    const float height = ui.line_height(TextKind::Small) + ui.target() * 1.1F;
    grid(ui, column, 2, ui.px(380), height, [&](std::size_t index, Rect cell) {
      draw_field(ui, cell, index == 0 ? "name" : "number", index == 0 ? name_ : number_);
    });
    if (active_ == &name_) {
      name_.draw_letter_keys(ui, column);
    } else {
      number_.draw_digit_keys(ui, column);
    }
  }

  void draw_field(Ui& ui, Rect cell, const std::string& id, TextEntry& entry) {
    ui.line(cell.cut_top(ui.line_height(TextKind::Small)),
            {id + ".label", msg("profile." + id), TextKind::SmallBold, ui.theme().soft_ink});
    const Action activate = [this, &entry] {
      active_ = &entry;
    };
    // Enter after the name goes on to the number.
    const bool is_next = &entry == &number_ && active_ == &name_;
    entry.draw(ui, {.id = id, .box = cell, .action = activate, .is_default = is_next},
               active_ == &entry);
  }

  std::function<void(const Pupil&, const Screen&)> accept_;
  TextEntry name_;
  TextEntry number_;
  /// Where typing goes. It follows the keyboard's focus when that moves to a field.
  TextEntry* active_ = &name_;
  const TextEntry* focused_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> name_screen(Context& context, const Pupil& pupil,
                                    std::function<void(const Pupil&, const Screen&)> accept) {
  return std::make_unique<NameScreen>(context, pupil, std::move(accept));
}

}  // namespace mangala::view

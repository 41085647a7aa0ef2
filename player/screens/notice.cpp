#include "draw/layout.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

class NoticeScreen final : public Screen {
 public:
  NoticeScreen(Context& context, Message title, Message text, std::vector<Button> buttons)
      : Screen(context),
        title_(std::move(title)),
        text_(std::move(text)),
        buttons_(std::move(buttons)) {
    for (Button& button : buttons_) {
      button.action = [this, action = button.action] {
        this->context().close(*this);
        if (action) {
          action();
        }
      };
    }
  }

  void draw(Ui& ui) override {
    const Rect room = ui.window().inset(ui.gap()).no_wider_than(ui.px(720));
    const float padding = ui.px(ui.phone() ? 20 : 36);
    const float width = room.width - 2 * padding;
    const float footer = button_rows_height(ui, width, buttons_);
    const float wanted = ui.text_height(title_, TextKind::Headline, width) +
                         ui.text_height(text_, TextKind::Body, width) + footer + 3 * ui.gap();
    const Rect box =
        Rect::around(room.centre(), room.width, std::min(room.height, wanted + 2 * padding));
    ui.card(box);
    Rect inside = box.inset(padding);
    Rect strip = inside.cut_bottom(footer);
    inside.cut_bottom(ui.gap());
    ui.scroll("page", inside, [&](Rect& column) {
      ui.paragraph(column, {"title", title_, TextKind::Headline});
      column.cut_top(ui.gap());
      ui.paragraph(column, {"notice", text_});
    });
    button_rows(ui, strip, buttons_);
  }

 private:
  Message title_;
  Message text_;
  std::vector<Button> buttons_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(Context& context, Message title, Message text,
                                        std::vector<Button> buttons) {
  return std::make_unique<NoticeScreen>(context, std::move(title), std::move(text),
                                        std::move(buttons));
}

std::unique_ptr<Screen> notice_screen(Context& context, Message title, Message text,
                                      Message confirm, Action action) {
  std::vector<Button> buttons{{"ok", msg("nav.ok"), {}, ButtonKind::Primary}};
  if (action) {
    buttons = {{"confirm", std::move(confirm), std::move(action)},
               {"cancel", msg("nav.cancel"), {}, ButtonKind::Primary}};
  }
  return question_screen(context, std::move(title), std::move(text), std::move(buttons));
}

}  // namespace mangala::view

#include "view/layout.hpp"
#include "view/screens/screens.hpp"

namespace mangala::view {
namespace {

class NoticeScreen final : public Screen {
 public:
  NoticeScreen(Context& context, Message title, Message text, Message confirm, Action action)
      : Screen(context),
        title_(std::move(title)),
        text_(std::move(text)),
        confirm_(std::move(confirm)),
        action_(std::move(action)) {}

  void draw(Ui& ui) override {
    std::vector<Button> buttons{{"ok", msg("nav.ok"), go_back(), ButtonKind::Primary}};
    if (action_) {
      const Action confirmed = [this] {
        context().close(*this);
        action_();
      };
      buttons = {{"confirm", confirm_, confirmed},
                 {"cancel", msg("nav.cancel"), go_back(), ButtonKind::Primary}};
    }
    const Rect room = ui.window().inset(ui.gap()).no_wider_than(ui.px(720));
    const float padding = ui.px(ui.narrow() ? 20 : 36);
    const float width = room.width - 2 * padding;
    const float footer = button_rows_height(ui, width, buttons);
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
    button_rows(ui, strip, buttons);
  }

 private:
  Message title_;
  Message text_;
  Message confirm_;
  Action action_;
};

}  // namespace

std::unique_ptr<Screen> notice_screen(Context& context, Message title, Message text,
                                      Message confirm, Action action) {
  return std::make_unique<NoticeScreen>(context, std::move(title), std::move(text),
                                        std::move(confirm), std::move(action));
}

}  // namespace mangala::view

#include "screens/enlarged.hpp"

#include <utility>

namespace mangala::view {
namespace {

class EnlargedScreen final : public Screen {
 public:
  EnlargedScreen(Context& context, Illustration picture)
      : Screen(context), picture_(std::move(picture)) {}

  void draw(Ui& ui) override {
    const Button close{"close", msg("picture.close"), go_back(), ButtonKind::Primary};
    Rect room = ui.window().inset(ui.gap());
    const float width = ui.button_width(close);
    Rect place =
        ui.low() ? room.cut_right(width + ui.gap()) : room.cut_bottom(ui.target() + ui.gap());
    const Rect box = fitted_box(picture_.image, room);
    ui.canvas().image(box, picture_.image);
    ui.canvas().stroke_box(box, 0, ui.px(2), ui.theme().outline);
    ui.item({"enlarged", Role::Button, described(picture_).in(ui.language()), room, go_back()}, 0);
    place = place.cut_bottom(ui.target());
    ui.button(ui.low() ? place.cut_right(width) : place.no_wider_than(width), close);
  }

 private:
  Illustration picture_;
};

}  // namespace

std::unique_ptr<Screen> enlarged_screen(Context& context, Illustration picture) {
  return std::make_unique<EnlargedScreen>(context, std::move(picture));
}

}  // namespace mangala::view

#include "draw/layout.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

/// The list of a session's steps, to jump to one. It stands above the lesson that owns the session.
class StepsScreen final : public Screen {
 public:
  StepsScreen(Context& context, const Session& session, std::function<void(std::size_t)> jump)
      : Screen(context), session_(session), jump_(std::move(jump)) {}

  void draw(Ui& ui) override {
    std::vector<Button> footer{{"settings", msg("settings.title"),
                                [this] {
                                  context().push(settings_screen(context()));
                                }},
                               {"close", msg("nav.back"), go_back(), ButtonKind::Primary}};
    const auto content = [&](Rect& column) {
      if (session_.style() == Style::Test) {
        ui.paragraph(column, {"in-order", msg("steps.in-order"), TextKind::Body, std::nullopt,
                              Align::Centre});
        return;
      }
      const float height = std::max(ui.target(), 2 * ui.line_height(TextKind::Small)) + ui.px(6);
      if (session_.style() == Style::Class) {
        const std::size_t rows =
            ui.narrow() ? session_.steps().size() : (session_.steps().size() + 1) / 2;
        column.cut_top(std::max(
            0.F, column.height - static_cast<float>(rows) * (height + ui.gap()) - ui.gap()));
      }
      grid(ui, column, session_.steps().size(), ui.px(420), height,
           [&](std::size_t index, Rect cell) { draw_step(ui, cell, index); });
    };
    page(ui, msg("steps.title"), go_back(), content, footer);
  }

 private:
  void draw_step(Ui& ui, Rect cell, std::size_t index) {
    const StepRef& ref = session_.steps()[index];
    const Step& step = ref.step();
    const Message type =
        step.is<UnknownStep>() ? msg("status.skipped") : msg("step-type." + step.type().name);
    // A title's numbers are not known before its step is planned.
    const bool has_numbers = step.title.in(ui.language()).find('{') != std::string::npos;
    const Message text =
        msg("steps.item")
            .with("index", static_cast<int>(index) + 1)
            .with("title",
                  step.title.empty() || has_numbers ? type : Message::authored(step.title));
    const std::string id = "step." + std::to_string(index + 1);
    const Action go = [this, index] {
      context().close(*this);
      jump_(index);
    };
    ui.tile(cell,
            {id, text, go, index == session_.index() ? ButtonKind::Chosen : ButtonKind::Normal});
    if (!ui.is_visible(cell)) {
      return;
    }
    Rect inside = cell.inset(ui.px(18), 0);
    const Point tick = inside.cut_right(ui.px(28)).centre();
    if (session_.style() == Style::Practice && context().progress().is_done(ref)) {
      draw_icon(ui.canvas(), Icon::Tick, tick, ui.px(20), ui.theme().right);
    }
    ui.heading(inside,
               {id + ".title", text, index == session_.index() ? TextKind::Bold : TextKind::Body});
  }

  const Session& session_;
  std::function<void(std::size_t)> jump_;
};

}  // namespace

std::unique_ptr<Screen> steps_screen(Context& context, const Session& session,
                                     std::function<void(std::size_t)> jump) {
  return std::make_unique<StepsScreen>(context, session, std::move(jump));
}

}  // namespace mangala::view

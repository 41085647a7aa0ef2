#include "screens/class_figures.hpp"

#include <algorithm>
#include <cmath>

#include "draw/layout.hpp"

namespace mangala::view {
namespace {

class ScoresScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    const std::vector<double>& points = context().teams.points;
    std::vector<Figure> figures = team_figures(context().teams, false, ui.theme());
    const auto best = std::lround(*std::max_element(points.begin(), points.end()));
    for (std::size_t team = 0; team < points.size(); ++team) {
      if (best > 0 && std::lround(points[team]) == best) {
        figures[team].fill = ui.theme().right;
      }
    }
    const auto content = [&](Rect& column) {
      const float height = std::min(ui.px(260), 0.8F * column.height);
      column.cut_top((column.height - height) / 2 - ui.gap());
      draw_figures(ui, column.cut_top(height), figures);
    };
    page(ui, msg("class.scores"), {}, content,
         {{"continue", msg("action.continue"), go_back(), ButtonKind::Primary}});
  }
};

void draw_figure(Ui& ui, Rect box, const Figure& figure) {
  const Color ink = figure.fill ? ui.theme().on_accent : ui.theme().ink;
  ui.canvas().fill_box(box, ui.px(14), figure.fill.value_or(ui.theme().card));
  ui.canvas().stroke_box(box, ui.px(14), ui.px(2), figure.fill.value_or(ui.theme().outline));
  box = box.inset(ui.px(3), 0.02F * box.height);
  const bool is_large = box.height > ui.px(150) && !ui.phone();
  const bool is_cramped = !figure.short_caption.empty() &&
                          ui.smallest().text_width(figure.caption, TextKind::SmallBold) > box.width;
  ui.line(box.cut_top(0.32F * box.height),
          {figure.id + ".caption", is_cramped ? figure.short_caption : figure.caption,
           is_large ? TextKind::Title : TextKind::SmallBold, ink, Align::Centre});
  const std::string value = figure.value.in(ui.language());
  Font font{std::floor(0.92F * box.height), true};
  font.size =
      std::floor(font.size * std::min(1.F, 0.9F * box.width / ui.canvas().measure(value, font)));
  ui.canvas().centred_text(box.centre(), value, font, ink);
  ui.item({figure.id, Role::Label, value, box}, 0);
}

}  // namespace

void draw_figures(Ui& ui, Rect row, const std::vector<Figure>& figures) {
  const float width = row.width / static_cast<float>(std::max<std::size_t>(1, figures.size()));
  for (const Figure& figure : figures) {
    draw_figure(ui, row.cut_left(width).inset(ui.px(4)), figure);
  }
}

std::vector<Figure> team_figures(const Teams& teams, bool take_turns, const Theme& theme) {
  std::vector<Figure> figures;
  for (std::size_t index = 0; index < teams.points.size(); ++index) {
    const int team = static_cast<int>(index) + 1;
    const bool has_turn = take_turns && index == teams.turn;
    figures.push_back({"team." + std::to_string(team),
                       msg(has_turn ? "class.turn" : "live.team").with("team", team),
                       Message::literal(std::to_string(std::lround(teams.points[index]))),
                       has_turn ? std::optional(theme.accent) : std::nullopt,
                       msg("live.team").with("team", team)});
  }
  return figures;
}

std::unique_ptr<Screen> scores_screen(Context& context) {
  return std::make_unique<ScoresScreen>(context);
}

}  // namespace mangala::view

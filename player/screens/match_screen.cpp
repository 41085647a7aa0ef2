#include "screens/match_screen.hpp"

#include "rules/position.hpp"
#include "screens/games.hpp"

namespace mangala::view {

MatchScreen::MatchScreen(Context& context, MatchSession session)
    : Screen(context),
      session_(std::move(session)),
      reader_(context),
      table_(context.host(), context.settings(),
             [this](const Command& command) { take(command); }) {}

void MatchScreen::show(const StepView& view) {
  reader_.present(view);
  table_.present(view, session_.take_beats());
}

void MatchScreen::corner_button(Ui& ui, Rect& bar, const Button& button) {
  const Rect corner = bar.cut_right(ui.button_width(button));
  ui.button(Rect::around(corner.centre(), corner.width, ui.target()), button);
}

void MatchScreen::draw(Ui& ui) {
  Rect area = ui.window();
  Rect bar = area.cut_top(ui.target() + ui.px(12)).inset(ui.px(ui.narrow() ? 4 : 16), 0);
  draw_corner_buttons(ui, bar);
  reader_.draw_button(ui, bar);
  const bool is_low = ui.low();
  if (is_low && match().timed() && !match().game().over()) {
    Rect column{bar.x, bar.y, bar.width, area.bottom() - bar.y};
    draw_clocks(ui, column, clocks(), bar.height);
    area.cut_top(column.y - area.y);
  } else {
    draw_title(ui, bar);
    draw_clocks(ui, area, is_low ? std::vector<ClockFace>() : clocks());
  }
  table_.draw(ui, area, card_buttons());
}

Message MatchScreen::title(const Ui& ui) const {
  const MatchSettings& settings = match().settings();
  if (settings.games == 1) {
    return game_name(settings.rules);
  }
  const Message place = msg("game.of-match")
                            .with("index", static_cast<int>(match().games().size()))
                            .with("count", settings.games);
  return Message::joined({ui.narrow() ? Message() : game_name(settings.rules), place, standing()},
                         " · ");
}

void MatchScreen::draw_title(Ui& ui, Rect bar) const {
  if (!ui.narrow()) {
    const Rect window = ui.window();
    bar.cut_left(std::max(0.F, (window.right() - bar.right()) - (bar.x - window.x)));
  }
  ui.heading(bar, {"title", title(ui), ui.narrow() ? TextKind::Bold : TextKind::Headline,
                   std::nullopt, Align::Centre});
}

/// The card tells of a match that is over.
Message MatchScreen::standing() const {
  const std::optional<Side> leader = match_leader(match());
  if (!leader || match().over()) {
    return match().over() ? Message() : match_score(match());
  }
  const Seats& seats = session_.seats();
  return msg(leader == seats.bottom && !seats.two_people ? "match.lead.you" : "match.lead.other")
      .with("name", seats.names[index_of(*leader)])
      .with("score", match_score(match()));
}

std::vector<ClockFace> MatchScreen::clocks() const {
  const Seats& seats = session_.seats();
  const std::optional<ClockTime> running = running_time();
  const ClockTime used = running.value_or(ClockTime::zero());
  std::vector<ClockFace> faces;
  for (const Side side : {seats.bottom, opponent(seats.bottom)}) {
    if (const std::optional<ClockTime> left = match().clock_left(side)) {
      const bool runs = running && match().to_move() == side;
      faces.push_back({"clock." + side_names.of(side), seats.names[index_of(side)],
                       runs ? *left - used : *left, runs});
    }
  }
  if (const std::optional<ClockTime> left = match().move_time_left()) {
    faces.push_back({"clock.move", msg("game.move-time"), *left - used});
  }
  return faces;
}

}  // namespace mangala::view

#include "draw/layout.hpp"
#include "screens/clocks.hpp"
#include "screens/hand_in.hpp"
#include "screens/live_screens.hpp"
#include "screens/screens.hpp"

namespace mangala::view {
namespace {

class WaitingScreen final : public Screen {
 public:
  using Screen::Screen;

  void draw(Ui& ui) override {
    draw_poster(
        ui, {Icon::Tick,
             msg("live.waiting"),
             Message::joined({msg("live.waiting.text"), team_of(*context().attendance())}, "\n"),
             {seat_menu_button(context())}});
  }
};

Message seated_name(Context& context) {
  return context.attendance()->device().ticket().seat.value().pupil.label();
}

Button leave_button(Context& context) {
  return {"leave", msg("live.leave"), [&context] {
            context.leave_class();
          }};
}

/// A key for the strip.
std::string state_of_seat(Attendance& attendance, bool is_in_hall) {
  live::Device& device = attendance.device();
  const bool owes = !device.outbox().unsent().empty();
  if (!device.is_online()) {
    return owes ? "live.sign.unsent" : "live.sign.offline";
  }
  if (owes || attendance.has_lessons()) {
    return owes ? "live.sign.sending" : "live.sign.sent";
  }
  const live::Play& play = device.play();
  return play.is_open() && play.challenge_from() != nullptr && !is_in_hall ? "hall.asked.short"
                                                                           : "live.sign.online";
}

}  // namespace

void open_seat_menu(Context& context, std::vector<Button> first) {
  Attendance& attendance = *context.attendance();
  live::Device& device = attendance.device();
  std::vector<Button> buttons = std::move(first);
  // A browser keeps answers under the teacher's address, which may never answer again.
  if (!device.is_online() && !device.outbox().unsent().empty()) {
    buttons.push_back(hand_in_button(context, device.pack()));
  }
  buttons.push_back({"settings", msg("settings.title"), [&context] {
                       context.push(settings_screen(context));
                     }});
  // Outside the class, the computer's help is at hand.
  const bool is_playing =
      device.is_online() && device.play().is_open() && device.play().post().match != 0;
  if (!is_playing) {
    buttons.push_back({"not-me", msg("live.change"), [&context] {
                         offer_to_change_pupil(context);
                       }});
  }
  if (!is_playing && attendance.can_be_left()) {
    buttons.push_back(leave_button(context));
  }
  buttons.push_back({"close", msg("nav.back"), {}, ButtonKind::Primary});
  Message text = attendance.has_lessons() ? msg("live.menu.sent") : Message();
  if (!device.outbox().unsent().empty()) {
    text = msg("live.menu.unsent");
  }
  context.push(question_screen(context, seated_name(context), text, buttons));
}

std::unique_ptr<Screen> waiting_screen(Context& context) {
  return std::make_unique<WaitingScreen>(context);
}

Button seat_menu_button(Context& context) {
  return {"seat-menu", msg("live.menu"), [&context] { open_seat_menu(context); },
          ButtonKind::Normal, Icon::Menu};
}

void offer_to_change_pupil(Context& context) {
  context.push(notice_screen(
      context, msg("live.change.title"), msg("live.change.text").with("name", seated_name(context)),
      msg("live.change.yes"), [&context] { context.attendance()->device().give_up_seat(); }));
}

Message team_of(Attendance& attendance) {
  const int team = attendance.device().ticket().team;
  return team == 0 ? Message() : msg("live.team").with("team", team);
}

void draw_poster(Ui& ui, const Poster& poster) {
  Rect area = ui.window().inset(ui.gap()).no_wider_than(ui.px(720));
  Rect footer = area.cut_bottom(button_rows_height(ui, area.width, poster.buttons));
  area.cut_bottom(ui.gap());
  ui.scroll("page", area, [&](Rect& column) {
    const float words = ui.text_height(poster.title, TextKind::Headline, column.width) + ui.gap() +
                        ui.text_height(poster.text, TextKind::Body, column.width);
    const float badge = column.height - words > ui.px(130) ? ui.px(130) : 0;
    column.cut_top(std::max(0.F, 0.4F * (column.height - words - badge)));
    if (badge > 0) {
      const Point centre = column.cut_top(badge).centre();
      ui.canvas().fill_circle(centre, ui.px(48), ui.theme().accent_wash);
      draw_icon(ui.canvas(), poster.icon, centre, ui.px(48), ui.theme().accent);
    }
    ui.paragraph(column, {"title", poster.title, TextKind::Headline, std::nullopt, Align::Centre});
    column.cut_top(ui.gap());
    ui.paragraph(column,
                 {"notice", poster.text, TextKind::Body, ui.theme().soft_ink, Align::Centre});
  });
  button_rows(ui, footer, poster.buttons,
              ui.narrow() ? std::nullopt : std::optional(Align::Centre));
}

void draw_seat_strip(Ui& ui, Context& context) {
  Attendance& attendance = *context.attendance();
  live::Device& device = attendance.device();
  const Theme& theme = ui.theme();
  const bool owes = !device.outbox().unsent().empty();
  const bool is_at_risk = owes && !context.is_saved();
  const bool is_well = device.is_online() && !is_at_risk;
  const Color ink = is_well ? theme.accent : theme.wrong;
  const std::string state =
      state_of_seat(attendance, context.depth() == attendance.screens_below() + 1);
  const Label sign{"delivery", msg(is_at_risk ? "notice.unsaved" : state), TextKind::Small, ink};

  Rect strip = ui.cut_strip(ui.line_height(TextKind::SmallBold) + ui.px(2));
  ui.canvas().fill_box(strip, 0, is_well ? theme.accent_wash : theme.wrong_wash);
  strip = strip.inset(ui.px(6), 0);
  const float icon = strip.height;
  ui.line(strip.cut_right(std::min(ui.text_width(sign.text, sign.kind) + 1, 0.5F * strip.width)),
          sign);
  draw_icon(ui.canvas(), is_well && !owes ? Icon::Tick : Icon::Dot, strip.cut_right(icon).centre(),
            0.5F * icon, ink);
  if (const std::optional<ClockTime> left = attendance.countdown()) {
    const Rect box =
        strip.cut_right(ui.text_width(Message::literal("000:00"), TextKind::SmallBold));
    ui.line(box, {"class-time", minutes_and_seconds(*left), TextKind::SmallBold,
                  *left <= std::chrono::seconds(10) ? theme.wrong : theme.ink, Align::Centre});
  }
  draw_icon(ui.canvas(), Icon::Person, strip.cut_left(icon).centre(), 0.6F * icon, ink);
  ui.line(strip, {"pupil", seated_name(context), TextKind::SmallBold, ink});
}

void draw_pause(Ui& ui, Context& context) {
  Poster poster{Icon::Easel, msg("live.paused"), msg("live.paused.text")};
  if (context.attendance()->can_be_left() && !context.attendance()->device().is_online()) {
    poster.buttons.push_back(leave_button(context));
  }
  draw_seat_strip(ui, context);
  draw_poster(ui, poster);
}

}  // namespace mangala::view

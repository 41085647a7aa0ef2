#include <algorithm>
#include <chrono>

#include "draw/layout.hpp"
#include "screens/class_figures.hpp"
#include "screens/class_tools.hpp"
#include "screens/clocks.hpp"

namespace mangala::view {
namespace {

ButtonKind toggled(bool on) {
  return on ? ButtonKind::Chosen : ButtonKind::Normal;
}

Button class_button(const std::string& id, Action action, bool is_on = false) {
  return {id, msg("class." + id), std::move(action), toggled(is_on)};
}

/// For one that is meant to be pressed several times running.
Button repeating(Button button) {
  button.repeats = true;
  return button;
}

}  // namespace

Button ClassTools::opener(const char* id, Panel panel) {
  return class_button(id, [this, panel] { open(panel); });
}

void ClassTools::add_teaching_buttons(std::vector<Button>& buttons) {
  const Action toggle_stepping = [this] {
    stone_by_stone_ = !stone_by_stone_;
    table_.set_stone_by_stone(stone_by_stone_);
  };
  buttons.push_back(class_button("stone-by-stone", toggle_stepping, stone_by_stone_));
  buttons.push_back(class_button(
      "notes", [this] { shows_notes_ = !shows_notes_; }, shows_notes_));
}

Button ClassTools::point_button(int points) {
  const Action give = [&teams = context_.teams, points] {
    teams.points[teams.turn] = std::max(0., teams.points[teams.turn] + points);
  };
  Button button = class_button(points > 0 ? "give-point" : "take-point", give);
  button.text = button.text.with("team", static_cast<int>(context_.teams.turn) + 1);
  return button;
}

void ClassTools::add_main_buttons(std::vector<Button>& buttons) {
  if (!voting_) {
    add_teaching_buttons(buttons);
    if (!context_.teams.points.empty()) {
      buttons.push_back(point_button(1));
    }
  } else {
    const bool is_paused = timer_.is_paused();
    buttons.push_back(class_button(
        "pause", [this, is_paused] { timer_.set_paused(!is_paused); }, is_paused));
    const std::vector<Poll::Camp>& camps = voting_->poll().camps;
    if (!is_vote_open() && !camps.empty() &&
        is_built_up(session_.current().step(), camps.front().answer)) {
      Button next = repeating(class_button("answers", [this] { show_next_answer(); }));
      if (answer_shown_ > 0 && answer_shown_ <= camps.size()) {
        next.text = msg("class.answer")
                        .with("index", static_cast<int>(answer_shown_))
                        .with("count", std::ssize(camps))
                        .with("votes", std::ssize(camps[answer_shown_ - 1].teams));
      }
      buttons.push_back(next);
    }
  }
  buttons.push_back(opener("tools", Panel::Tools));
}

std::vector<Button> ClassTools::tool_buttons() {
  std::vector<Button> buttons;
  if (voting_) {
    const Action ask_again = [this, &voting = *voting_] {
      restart_();
      voting.ask_again();
      table_.restate(view());
    };
    buttons.push_back(
        class_button("ask-again", voting_->asks() && !is_vote_open() ? ask_again : Action()));
    add_teaching_buttons(buttons);
  } else {
    buttons.push_back(session_.view().thinking ? class_button("hands", {})
                                               : opener("hands", Panel::Hands));
  }
  buttons.push_back(opener("timer", Panel::Timer));
  buttons.push_back(opener("teams", Panel::Teams));
  buttons.push_back(class_button("blank", [this] {
    is_blank_ = true;
    open(Panel::None);
  }));
  return buttons;
}

std::vector<Button> ClassTools::hands_buttons() {
  const auto counter = [this](const char* id, int more) {
    return repeating(class_button(id, hands_.answer ? [this, more] { count_hands(more); } : Action()));
  };
  const Action clear = [this] {
    hands_ = {.board = board()};
  };
  return {counter("hands.less", -1), counter("hands.five", 5),
          class_button("hands.clear", hands_.votes.empty() ? Action() : clear)};
}

std::vector<Button> ClassTools::timer_buttons() {
  std::vector<Button> buttons;
  for (const int seconds : {15, 30, 60, 120, 300}) {
    const ClockTime length = std::chrono::seconds(seconds);
    buttons.push_back(
        {"timer." + std::to_string(seconds), minutes_and_seconds(length), [this, length] {
           timer_.start(length);
           open(Panel::None);
         }});
  }
  const Action stop = [this] {
    timer_.stop();
    open(Panel::None);
  };
  buttons.push_back(class_button("timer.stop", timer_.left() ? stop : Action()));
  return buttons;
}

std::vector<Button> ClassTools::team_buttons() {
  Teams& teams = context_.teams;
  std::vector<Button> buttons;
  for (const std::size_t count : {0U, 2U, 3U, 4U}) {
    const Action choose = [&teams, count, are_dealt_anew = has_phones()] {
      if (are_dealt_anew && count != teams.points.size()) {
        teams.points.clear();
      }
      teams.points.resize(count);
      teams.turn = teams.turn < count ? teams.turn : 0;
    };
    buttons.push_back(
        {"teams." + std::to_string(count),
         count == 0 ? msg("class.teams.none") : Message::literal(std::to_string(count)), choose,
         toggled(count == teams.points.size())});
  }
  if (!voting_) {
    for (Button button : {repeating(class_button("next-team", [&teams] { teams.pass_turn(); })),
                          point_button(-1), point_button(1)}) {
      button.action = teams.points.empty() ? Action() : button.action;
      buttons.push_back(button);
    }
  }
  return buttons;
}

void ClassTools::draw_notes(Ui& ui, Rect& area) const {
  const Message& notes = session_.view().notes;
  const Label label{"teachers-notes",
                    notes.empty() ? msg("card.no-notes") : msg("card.notes").with("notes", notes),
                    TextKind::Small, ui.theme().soft_ink};
  const float width = std::min(area.width - 2 * ui.gap(), ui.px(1000));
  area.cut_bottom(ui.gap() / 2);
  // A phone is no projector, and has no room for both.
  const float height = ui.phone() ? area.height - ui.gap()
                                  : std::min(ui.text_height(label.text, label.kind, width),
                                             3.5F * ui.line_height(label.kind));
  ui.scroll("notes-area", area.cut_bottom(height).no_wider_than(width),
            [&](Rect& column) { ui.paragraph(column, label); });
}

/// A teacher or a child stands at a large board, and cannot reach its top.
bool ClassTools::draw_bar(Ui& ui, Rect& area, std::vector<Button> navigation) {
  if (is_blank_) {
    // It reaches over the strip above the screen too.
    ui.canvas().fill_box(area.inset(0, -area.height), 0, rgb(0));
    ui.item({"unblank", Role::Button, msg("class.unblank").in(ui.language()), area,
             [this] {
               is_blank_ = false;
             }},
            0);
    return false;
  }
  std::vector<Button> buttons;
  switch (panel_) {
    case Panel::None:
      buttons = std::move(navigation);
      add_main_buttons(buttons);
      break;
    case Panel::Tools:
      buttons = tool_buttons();
      break;
    case Panel::Hands:
      buttons = hands_buttons();
      break;
    case Panel::Timer:
      buttons = timer_buttons();
      break;
    case Panel::Teams:
      buttons = team_buttons();
      break;
  }
  if (panel_ != Panel::None && panel_ != Panel::Hands) {
    buttons.push_back(opener("close-tools", Panel::None));
    buttons.back().icon = Icon::Cross;
    buttons.back().icon_only = true;
  }
  const float width = area.width - ui.px(12);
  Rect strip =
      area.cut_bottom(button_rows_height(ui, width, buttons) + ui.px(8)).no_wider_than(width);
  button_rows(ui, strip, buttons, Align::Centre);
  // Hands are counted on the lesson, whose place the notes take on a phone.
  const bool has_notes = shows_notes_ && !(ui.phone() && panel_ == Panel::Hands);
  if (has_notes) {
    draw_notes(ui, area);
  }
  return !has_notes || !ui.phone();
}

void ClassTools::draw_status(Ui& ui, Rect& title, Rect& area) const {
  const Theme& theme = ui.theme();
  std::vector<Figure> teams = team_figures(context_.teams, !voting_, theme);
  std::vector<Figure> others;
  if (voting_ && voting_->asks()) {
    const Poll& poll = voting_->poll();
    others.push_back({"answered", msg("class.answered"),
                      Message::literal(std::to_string(poll.answered) + "/" +
                                       std::to_string(poll.asked.size()))});
  }
  if (const std::optional<ClockTime> left = timer_.left()) {
    const bool is_up = *left == ClockTime::zero();
    others.push_back({"time-left", msg(is_up ? "class.timer.up" : "class.timer"),
                      minutes_and_seconds(*left),
                      is_up ? std::optional(theme.wrong) : std::nullopt});
  }
  const float left = ui.px(140) * static_cast<float>(teams.size());
  const float right = ui.px(150) * static_cast<float>(others.size());
  if (left + right == 0) {
    return;
  }
  const float least_title = ui.px(220);
  if (title.empty() || left + right + least_title > title.width) {
    teams.insert(teams.end(), others.begin(), others.end());
    draw_figures(ui, area.cut_top(ui.px(ui.phone() ? 64 : 80)).no_wider_than(left + right), teams);
    return;
  }
  const Rect centred = title.inset(std::max(left, right), 0);
  draw_figures(ui, title.cut_left(left), teams);
  draw_figures(ui, title.cut_right(right), others);
  title = centred.width >= 2 * least_title ? centred : title;
}

}  // namespace mangala::view

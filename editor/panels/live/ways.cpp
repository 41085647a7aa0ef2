#include <algorithm>

#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/panels.hpp"
#include "screens/together_preview.hpp"

// The three ways to run a lesson: choosing one, and its controls.

namespace mangala::editor {
namespace {

using live::Phase;
using live::Setting;
using live::Way;

constexpr std::int64_t one_minute = 60'000;
constexpr int extra_minutes = 5;

/// Asks which lesson the class is to take in one way.
class WayQuestion {
 public:
  WayQuestion(Way way, const Pack& pack) : way_(way) {
    if (way == Way::OwnPace) {
      options_.push_back({"", phrase("live.all-lessons")});
    }
    for (const Shared<Lesson>& lesson : pack.lessons) {
      if ((lesson->mode == Mode::Test) == (way == Way::Test) && !lesson->steps.empty()) {
        options_.push_back({lesson->id, title_of(*lesson)});
      }
    }
    if (way == Way::OwnPace && options_.size() == 1) {
      options_.clear();
    }
    choose(0, pack);
  }

  bool operator()(Context& context) {
    Ui& ui = context.ui;
    std::optional<RunningClass>& running = context.view.live->running;
    if (!running) {
      return false;
    }
    const std::string name = "live.way." + live::way_names.of(way_);
    ui.paragraph("dialog.title", phrase(name), palette::text, &ui.fonts.title);
    if (options_.empty()) {
      ui.paragraph("dialog.text", phrase(way_ == Way::Test ? "live.no-test" : "live.only-tests"));
      return !ui.button("dialog.close", {.lit = true}) && !was_tapped(ui, Key::Enter);
    }
    ui.paragraph("dialog.text", phrase(name + ".help"), palette::soft);
    if (const auto index = ui.choice("live.lesson", options_[chosen_].label, options_)) {
      choose(*index, *running->room().pack);
    }
    if (way_ == Way::Test) {
      ui.checkbox("live.test.limited", phrase("live.test.limited"), is_limited_);
    }
    if (is_limited_) {
      constexpr int most_minutes = 240;
      ui.number("live.test.minutes", minutes_, 1, most_minutes);
    }
    const Setting& now = running->room().setting;
    if (now.way == Way::Test && now.phase != Phase::Revealed &&
        now.lesson != options_[chosen_].name) {
      ui.signed_paragraph("live.unreleased", Sign::Warning, phrase("live.unreleased"));
    }
    return draw_dialog_buttons(ui, phrase(way_ == Way::Test ? "live.test.open" : "live.begin"),
                               true, [&] { begin(context, *running); });
  }

 private:
  void choose(std::size_t index, const Pack& pack) {
    chosen_ = index;
    const auto lesson =
        options_.empty() ? std::nullopt : find_by_id(pack.lessons, options_[index].name);
    if (lesson && way_ == Way::Test) {
      is_limited_ = pack.lessons[*lesson]->minutes.has_value();
      minutes_ = pack.lessons[*lesson]->minutes.value_or(minutes_);
    }
  }

  void begin(const Context& context, RunningClass& running) const {
    Setting setting{way_, options_[chosen_].name};
    if (running.has_games_open()) {
      set_access(running, live::Access::Closed);
    }
    if (way_ == Way::Together) {
      return work_together(context, running, {.lesson = setting.lesson});
    }
    if (is_limited_) {
      setting.until = running.hosted.now() + minutes_ * one_minute;
    }
    running.together.reset();
    running.hosted.tell(live::SetTo{setting});
    if (way_ == Way::Test || running.page == LivePage::Board) {
      running.page = LivePage::Pupils;
      running.pupil.reset();
    }
  }

  Way way_;
  std::vector<Option> options_;
  std::size_t chosen_ = 0;
  bool is_limited_ = false;
  int minutes_ = 20;
};

Message describe_time_left(std::int64_t milliseconds) {
  const std::int64_t seconds = (std::max<std::int64_t>(milliseconds, 0) + 999) / 1000;
  return phrase("live.time-left")
      .with("time", std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                        std::to_string(seconds % 60));
}

Message describe_setting(const RunningClass& running) {
  const Setting& setting = running.room().setting;
  if (running.has_games_open()) {
    return phrase("live.games.are-open");
  }
  if (setting.way == Way::Waiting) {
    return phrase("live.waiting");
  }
  const Pack& pack = *running.room().pack;
  const std::optional<std::size_t> lesson = find_by_id(pack.lessons, setting.lesson);
  const bool is_test = setting.way == Way::Test;
  return Message::joined(
      {lesson ? title_of(*pack.lessons[*lesson]) : phrase("live.all-lessons"),
       is_test ? phrase("live.test.is-" + live::phase_names.of(setting.phase)) : Message()},
      " · ");
}

void draw_way_controls(Context& context, RunningClass& running) {
  Ui& ui = context.ui;
  Setting setting = running.room().setting;
  const auto pressed = [&ui](const char* id) {
    ui.beside();
    if (!ui.button(id)) {
      return false;
    }
    ui.ignore_second_click();
    return true;
  };
  if (setting.way == Way::OwnPace) {
    setting.is_paused =
        setting.is_paused != pressed(setting.is_paused ? "live.go-on" : "live.pause");
  } else if (setting.way == Way::Test && setting.phase == Phase::Open) {
    if (pressed("live.test.close")) {
      setting.phase = Phase::Closed;
    }
    if (setting.until && pressed("live.test.longer")) {
      *setting.until += extra_minutes * one_minute;
    }
  } else if (setting.way == Way::Test && setting.phase == Phase::Closed) {
    if (pressed("live.test.release")) {
      Setting released = setting;
      released.phase = Phase::Revealed;
      confirm_loss(
          context.view, "live.test.release", phrase("live.test.release.text"),
          [&running, released] { running.hosted.tell(live::SetTo{released}); },
          phrase("live.test.release.final"));
    }
    if (pressed("live.test.reopen")) {
      setting.phase = Phase::Open;
    }
  }
  if (setting != running.room().setting) {
    running.hosted.tell(live::SetTo{setting});
  }
}

}  // namespace

void draw_ways(Context& context, RunningClass& running, view::Rect& area) {
  if (!running.has_lessons()) {
    return draw_games_bar(context, running, area);
  }
  Ui& ui = context.ui;
  const Strip strip(ui, "live-ways", area, context.view.live->ways_height);
  for (const Way way : {Way::OwnPace, Way::Together, Way::Test}) {
    if (ui.button("live.way." + live::way_names.of(way),
                  {.lit = running.room().setting.way == way && !running.has_games_open()})) {
      ui.ignore_second_click();
      context.view.dialog = {WayQuestion(way, *running.room().pack)};
    }
    ui.beside();
  }
  ui.label("live.setting", describe_setting(running), ui.fonts.bold, palette::text);
  draw_way_controls(context, running);
  // These change their width, so they come after the buttons.
  const Setting& setting = running.room().setting;
  if (setting.is_paused) {
    ui.beside();
    ui.label("live.is-paused", phrase("live.is-paused"), ui.fonts.title, palette::warning);
  } else if (setting.until && setting.way == Way::Test) {
    ui.beside();
    ui.label("live.time-left", describe_time_left(*setting.until - running.hosted.now()),
             ui.fonts.title, palette::text);
  }
}

void work_together(const Context& context, RunningClass& running, const Setting& start) {
  running.together = std::make_shared<view::TogetherPreview>(
      context.workspace.step_jobs(), running.room().pack, start, context.ui.language,
      [&hosted = running.hosted](const Setting& setting) { hosted.tell(live::SetTo{setting}); });
  running.page = LivePage::Board;
}

void draw_board_page(Context& context, RunningClass& running, view::Rect area) {
  std::vector<view::Voter> voters;
  for (const live::PupilView& pupil : running.room().pupils) {
    if (pupil.presence == live::Presence::Here || pupil.presence == live::Presence::Away) {
      voters.push_back({pupil.team, pupil.presence == live::Presence::Here, pupil.answers});
    }
  }
  running.together->hear(std::move(voters));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  const Panel panel("live-board", area, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  host_screen(context, *running.together);
  if (running.together->closed()) {
    running.together.reset();
    running.hosted.tell(live::SetTo{});
    running.page = LivePage::Join;
  }
}

}  // namespace mangala::editor

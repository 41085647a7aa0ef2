#include <algorithm>
#include <map>

#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {
namespace {

using view::Rect;

enum class Standing : std::uint8_t {
  Working,
  Stuck,
  Done,
  Unfinished,
  Playing,
  Idle,
  Away,
  NotJoined,
  Removed
};
constexpr Names<Standing, 9> standing_names{
    {"working", "stuck", "done", "unfinished", "playing", "idle", "away", "not-joined", "removed"}};

/// Together, to have finished a question is to have got it right.
bool shows_headway(const RunningClass& running) {
  const live::Way way = running.room().setting.way;
  return running.shows_marks() || way == live::Way::OwnPace || way == live::Way::Test;
}

Standing standing_of(const RunningClass& running, const live::PupilView& pupil,
                     const live::Headway& headway) {
  if (pupil.presence == live::Presence::NotJoined || pupil.presence == live::Presence::Removed) {
    return pupil.presence == live::Presence::Removed ? Standing::Removed : Standing::NotJoined;
  }
  if (running.has_games_open() && pupil.presence == live::Presence::Here) {
    return running.room().is_idle(pupil) ? Standing::Idle : Standing::Playing;
  }
  if (headway.is_done() && shows_headway(running)) {
    return Standing::Done;
  }
  if (pupil.presence == live::Presence::Away) {
    return Standing::Away;
  }
  const live::Setting& setting = running.room().setting;
  if (setting.way == live::Way::Test && setting.phase != live::Phase::Open) {
    return Standing::Unfinished;
  }
  if (setting.way == live::Way::Waiting || setting.is_paused) {
    return Standing::Idle;
  }
  return headway.is_stuck() && running.shows_marks() ? Standing::Stuck : Standing::Working;
}

Sign sign_of_standing(Standing standing) {
  switch (standing) {
    case Standing::Stuck:
      return Sign::Error;
    case Standing::Done:
      return Sign::Good;
    case Standing::Away:
      return Sign::Warning;
    default:
      return Sign::None;
  }
}

Message describe_trouble(const RunningClass& running, const live::PupilView& pupil,
                         const live::Headway& headway) {
  if (!running.shows_marks()) {
    return {};
  }
  const auto& misconceptions = running.hosted.marks_of(pupil).misconceptions;
  Message trouble = misconceptions.empty() ? Message() : habit_name(*misconceptions.front());
  if (running.room().setting.way == live::Way::Test && headway.finished > 0) {
    const auto right =
        std::count_if(headway.lesson.begin(), headway.lesson.end(),
                      [](const auto* mark) { return mark->grade == Grade::FirstTime; });
    return Message::joined({phrase("live.pupil.right").with("count", right), trouble}, " · ");
  }
  if (!trouble.empty() || !headway.is_stuck()) {
    return trouble;
  }
  return headway.is_silent ? phrase("live.pupil.silent")
                           : phrase("live.pupil.slips").with("count", headway.slips);
}

void draw_pupil_tile(Ui& ui, RunningClass& running, const live::PupilView& pupil,
                     const std::string& id) {
  const live::Headway headway = running.hosted.headway_of(pupil);
  const Standing standing = standing_of(running, pupil, headway);
  const bool is_in = standing < Standing::NotJoined;
  const Message where = describe_whereabouts(running, pupil, headway);
  const Message trouble = describe_trouble(running, pupil, headway);
  const std::string score = is_in && shows_headway(running) && headway.asked > 0
                                ? fraction(headway.finished, headway.asked)
                                : "";
  const Message all = Message::joined(
      {pupil.pupil.label(), score.empty() ? Message() : Message::literal(score), where, trouble},
      "\n");
  if (ui.row(id, ui.say(all), false, ui.px(37))) {
    ui.ignore_second_click();
    open_pupil_board(running, pupil.key);
  }
  if (!ImGui::IsItemVisible()) {
    return;
  }
  ui.tooltip(all);
  Rect box = last_item_box();
  const Sign sign = sign_of_standing(standing);
  DrawListCanvas canvas = ui.canvas();
  const view::Color fill = is_in ? palette::button : palette::window;
  canvas.fill_box(box, ui.px(5), ImGui::IsItemHovered() ? palette::hover : fill);
  if (standing == Standing::Stuck) {
    canvas.stroke_box(box.inset(1), ui.px(5), 2, color_of(sign));
  }
  box = box.inset(ui.px(8), ui.px(3));
  write_scored(ui, box.cut_top(ui.px(20)), ui.say(pupil.pupil.label()), score,
               is_in ? palette::text : palette::soft);
  Rect bar = box.cut_top(ui.px(3));
  if (!score.empty()) {
    canvas.fill_box(bar, 0, palette::field);
    bar.width *= static_cast<float>(headway.finished) / static_cast<float>(headway.asked);
    canvas.fill_box(bar, 0, palette::accent_hover);
  }
  Rect line = box.cut_top(ui.px(18));
  if (sign != Sign::None) {
    ui.draw_sign(sign, line.cut_left(ui.px(12)).centre());
    line.cut_left(ui.px(5));
  }
  Ui::write(line, ui.say(where), ui.fonts.small, color_of(sign));
  Ui::write(box, ui.say(trouble), ui.fonts.small, palette::warning);
}

void draw_class_summary(Ui& ui, RunningClass& running) {
  std::map<Standing, int> standings;
  std::map<const Misconception*, int> holders;
  for (const live::PupilView& pupil : running.room().pupils) {
    ++standings[standing_of(running, pupil, running.hosted.headway_of(pupil))];
    for (const Misconception* const each : running.hosted.marks_of(pupil).misconceptions) {
      ++holders[each];
    }
  }
  if (running.has_lessons()) {
    draw_marks_switch(ui, running);
    ui.beside();
  }
  const auto counts = mapped(standings, [](const auto& each) {
    return phrase("live.count." + standing_names.of(each.first)).with("count", each.second);
  });
  ui.label("live.summary", Message::joined(counts, " · "), ui.fonts.bold, palette::text);
  const auto commonest = std::max_element(
      holders.begin(), holders.end(),
      [](const auto& one, const auto& other) { return one.second < other.second; });
  if (running.shows_marks() && commonest != holders.end() && commonest->second > 1) {
    ui.beside();
    ui.label("live.commonest",
             describe_class_habit({.misconception = commonest->first, .pupils = commonest->second}),
             ui.fonts.body, palette::warning);
  }
}

}  // namespace

std::vector<const live::PupilView*> by_name(const std::vector<live::PupilView>& pupils) {
  std::vector<const live::PupilView*> sorted =
      mapped(pupils, [](const auto& each) { return &each; });
  std::stable_sort(sorted.begin(), sorted.end(), [](const auto* one, const auto* other) {
    return comes_before(one->pupil, other->pupil);
  });
  return sorted;
}

Message describe_whereabouts(const RunningClass& running, const live::PupilView& pupil,
                             const live::Headway& headway) {
  const Standing standing = standing_of(running, pupil, headway);
  Message state = phrase("live.pupil." + standing_names.of(standing));
  if (!headway.step || standing == Standing::Done || standing == Standing::Unfinished ||
      standing >= Standing::NotJoined) {
    return state;
  }
  return Message::joined(
      {standing == Standing::Working || standing == Standing::Idle ? Message() : state,
       question_name({*headway.step})},
      " · ");
}

void draw_marks_switch(Ui& ui, RunningClass& running) {
  if (bool shows = running.shows_marks(); ui.checkbox("live.marks", phrase("live.marks"), shows)) {
    running.wants_marks = shows;
  }
}

void draw_pupils_page(Context& context, RunningClass& running, Rect area) {
  Ui& ui = context.ui;
  draw_ways(context, running, area);
  if (running.pupil) {
    return draw_pupil_board(context, running, area);
  }
  const Panel panel("live-pupils", area);
  const std::vector<const live::PupilView*> pupils = by_name(running.room().pupils);
  if (pupils.empty()) {
    return ui.paragraph("live.no-pupils", phrase("live.no-pupils"), palette::soft);
  }
  draw_class_summary(ui, running);
  // A small class has room for longer words.
  const float tile_width = ui.px(pupils.size() > 32 ? 250 : 310);
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(3), ui.px(2)});
  if (ImGui::BeginTable("tiles", std::clamp(static_cast<int>(room_left() / tile_width), 1, 16))) {
    for (std::size_t index = 0; index < pupils.size(); ++index) {
      ImGui::TableNextColumn();
      // A newcomer moves the tiles, and a press must not pass to another pupil.
      ImGui::PushID(static_cast<int>(pupils[index]->key));
      draw_pupil_tile(ui, running, *pupils[index], "live.pupil." + std::to_string(ordinal(index)));
      ImGui::PopID();
    }
    ImGui::EndTable();
  }
  ImGui::PopStyleVar();
  if (shows_headway(running)) {
    ui.paragraph("live.legend", phrase("live.legend"), palette::soft, &ui.fonts.small);
  }
}

}  // namespace mangala::editor

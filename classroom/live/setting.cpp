#include "classroom/live/setting.hpp"

#include <algorithm>

#include "lesson/disclosure.hpp"

namespace mangala::live {

Message objection_to(const Setting& setting, const Pack& pack) {
  if (setting.teams < 0 || setting.teams > most_teams) {
    return msg("live.order.teams").with("most", most_teams);
  }
  if (setting.way == Way::Waiting || (setting.way == Way::OwnPace && setting.lesson.empty())) {
    return {};
  }
  const std::optional<std::size_t> index = find_by_id(pack.lessons, setting.lesson);
  if (!index) {
    return msg("live.order.no-lesson").with("lesson", setting.lesson);
  }
  const Lesson& lesson = *pack.lessons[*index];
  const auto about_lesson = [&](const char* key) {
    return msg(key).with("lesson", title_of(lesson));
  };
  if ((lesson.mode == Mode::Test) != (setting.way == Way::Test)) {
    return about_lesson(lesson.mode == Mode::Test ? "live.order.is-test" : "live.order.no-test");
  }
  if (!may_show(Secret::Key, pack, lesson, Viewer::Teacher)) {
    return about_lesson("live.order.no-key");
  }
  if (setting.way == Way::Together && !find_by_id(lesson.steps, setting.step)) {
    return about_lesson("live.order.no-step").with("step", setting.step);
  }
  return setting.way == Way::Test && setting.is_paused ? msg("live.order.paused-test") : Message();
}

book::RoomRow with_setting(book::RoomRow room, Setting setting, const Pack& pack,
                           std::int64_t now) {
  if (const Message objection = objection_to(setting, pack); !objection.empty()) {
    throw Error(objection);
  }
  const Setting& before = room.setting;
  const bool is_same =
      before.way == setting.way && before.lesson == setting.lesson && before.step == setting.step;
  const bool is_asked_again = setting.way == Way::Together && before.phase == Phase::Revealed &&
                              setting.phase == Phase::Open;
  // The projector says since when it counts, so that a step which it goes back to keeps its votes.
  const bool has_own_since = setting.way == Way::Together && setting.since > 0 &&
                             setting.since <= now && setting.since != before.since;
  if (!has_own_since) {
    setting.since = is_same && !is_asked_again ? before.since : now;
  }
  if (setting.phase != Phase::Open || setting.until <= now) {
    setting.until.reset();
  }
  for (auto& [lesson, sitting] : room.sittings) {
    sitting.closed = sitting.closed.value_or(std::min(now, before.until.value_or(now)));
  }
  if (setting.way == Way::Test) {
    const bool was_opened = room.sittings.contains(setting.lesson);
    book::Sitting& sitting = room.sittings[setting.lesson];
    if (sitting.is_released && setting.phase != Phase::Revealed) {
      throw Error(msg("live.order.released"));
    }
    if (!was_opened && setting.phase != Phase::Open) {
      throw Error(msg("live.order.not-opened"));
    }
    sitting = {setting.phase == Phase::Open ? std::nullopt : sitting.closed,
               setting.phase == Phase::Revealed};
  }
  room.setting = std::move(setting);
  return room;
}

}  // namespace mangala::live

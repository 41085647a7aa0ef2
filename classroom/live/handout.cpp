#include "classroom/live/handout.hpp"

#include "base/stable_hash.hpp"
#include "lesson/disclosure.hpp"
#include "pack/file.hpp"

namespace mangala::live {

Handout make_handout(const Shared<Pack>& pack, const Setting& setting) {
  Pack copy = *pack;
  copy.lessons.clear();
  for (const Shared<Lesson>& each : pack->lessons) {
    const bool is_being_sat = setting.way == Way::Test && setting.lesson == each->id;
    if (each->mode != Mode::Test || is_being_sat) {
      Lesson lesson = *each;
      lesson.show_answers = is_being_sat && setting.phase == Phase::Revealed;
      copy.lessons.emplace_back(std::move(lesson));
    }
  }
  const std::string json = save_pack_compactly(pupils_copy(std::move(copy)));
  const std::string edition = stable_hash(json);
  return {edition, write_reply(Lessons{edition, json})};
}

}  // namespace mangala::live

#include "tests/player/driver.hpp"

#include <set>

#include "base/dice.hpp"
#include "platform/files.hpp"

namespace mangala::test {

using namespace view;

TestHost::TestHost(Storage& storage) : run_number(storage.list("runs").size()), storage_(storage) {
  storage.write("runs/" + std::to_string(run_number) + ".json", "");
}

std::uint64_t TestHost::random_seed() {
  // No two runs share a seed, as real ones do not, and yet every test repeats exactly.
  return SeededDice(1000 * run_number + ++seeds_).next();
}

Message TestHost::save_file(const std::string& name, const std::string& bytes) {
  if (!can_save) {
    throw Error(msg("hand-in.cannot-save"));
  }
  saved_files[name] = bytes;
  return Message::literal(name);
}

void TestHost::submit(std::function<void()> work) {
  held_.push_back(std::move(work));
  if (!holds_jobs) {
    run_held_jobs();
  }
}

void TestHost::run_held_jobs() {
  for (const std::function<void()>& work : std::exchange(held_, {})) {
    work();
  }
}

std::vector<Shared<Pack>> course_packs(const std::vector<std::string>& names) {
  std::vector<Shared<Pack>> packs;
  packs.reserve(names.size());
  for (const std::string& name : names) {
    packs.emplace_back(load_pack_file(source_file("lessons") / name));
  }
  return packs;
}

Driver::Driver(std::vector<Shared<Pack>> packs, Storage* storage, Language language)
    : host_(storage == nullptr ? own_storage_ : *storage), app_(host_, std::move(packs), language) {
  app_.start();
  frame();
}

void Driver::frame() {
  canvas_.begin_frame();
  app_.frame(canvas_, window_, now_);
}

void Driver::resize(float width, float height) {
  window_ = {0, 0, width, height};
  frame();
}

void Driver::send(Input input) {
  app_.input(std::move(input));
  frame();
}

void Driver::wait(double seconds) {
  now_ += seconds;
  host_.milliseconds += std::llround(seconds * 1000);
  frame();
}

void Driver::settle() {
  constexpr int most_frames = 2000;
  frame();
  for (int count = 0; app_.next_frame_in() == 0.0; ++count) {
    REQUIRE_MESSAGE(count < most_frames, "the screen never comes to rest");
    wait(1);
  }
}

void Driver::pause_before(const Input& gesture) {
  const Point slip = gesture.at - last_gesture_.at;
  if (now_ - last_gesture_time_ < 0.6 && gesture.kind == last_gesture_.kind &&
      gesture.text == last_gesture_.text && std::hypot(slip.x, slip.y) < 30) {
    wait(0.6);
  }
  last_gesture_ = gesture;
  last_gesture_time_ = now_;
}

void Driver::double_tap(const std::string& id) {
  touch(id);
  wait(0.2);
  app_.input(Input::press(last_gesture_.at));
  send(Input::release(last_gesture_.at));
  settle();
}

void Driver::give_name(const std::string& name, const std::string& number) {
  type(name);
  press(Key::Enter);
  if (!number.empty()) {
    type(number);
  }
  tap("ok");
}

void Driver::choose(const std::string& label) {
  const std::vector<Item>& items = controls().items();
  const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) {
    return item.id.starts_with("profile.") && item.text == label;
  });
  REQUIRE_MESSAGE(found != items.end(), label, " is not on:\n", controls().describe());
  tap(std::string(found->id));
}

std::string Driver::hand_in() {
  tap("hand-in");
  tap("me");
  host_.saved_files.clear();
  tap("result-save");
  tap("back");
  return host_.saved_files.begin()->second;
}

void Driver::touch(const std::string& id) {
  INFO("tapping ", id, " on:\n", controls().describe());
  for (int scrolls = 0; scrolls < 2000; ++scrolls) {
    const Item* const item = controls().find(id);
    REQUIRE(item != nullptr);
    REQUIRE(static_cast<bool>(item->action));
    if (const Rect visible = controls().visible_box(*item); !visible.empty()) {
      pause_before(Input::press(visible.centre()));
      app_.input(Input::press(visible.centre()));
      send(Input::release(visible.centre()));
      return;
    }
    const Rect area = controls().find(item->scroller)->box;
    send(Input::wheel(area.centre(), item->box.y < area.y ? 2 : -2));
  }
  FAIL("it cannot be scrolled into view");
}

void Driver::tap(const std::string& id) {
  touch(id);
  settle();
}

void Driver::press(Key key) {
  pause_before(Input::of(key));
  app_.input(Input::of(key));
  settle();
}

void Driver::type(const std::string& text) {
  pause_before(Input::typed(text));
  app_.input(Input::typed(text));
  settle();
}

void Driver::open_pack(const std::string& json, const std::string& address) {
  app_.open_pack(
      "pack.json", [json] { return json; }, address);
  settle();
}

bool Driver::shows(const std::string& id) const {
  return controls().find(id) != nullptr;
}

bool Driver::can_use(const std::string& id) const {
  return shows(id) && controls().find(id)->action;
}

std::string Driver::text(const std::string& id) const {
  return shows(id) ? controls().find(id)->text : "";
}

int Driver::stones(const std::string& hole) const {
  const std::string words = text("hole." + hole);
  REQUIRE(contains(words, ": "));
  return std::stoi(words.substr(words.find(": ") + 2));
}

std::string Driver::faults() const {
  constexpr float finger = 43.5F;
  std::string found = canvas_.faults(window_);
  std::set<std::string> ids;
  std::vector<Rect> targets;
  for (const Item& item : controls().items()) {
    found += ids.insert(item.id).second ? "" : "repeated id: " + item.id + "\n";
    found +=
        contains(item.text, missing_translation_mark) ? "untranslated: " + item.text + "\n" : "";
    const Rect visible = controls().visible_box(item).inset(1);
    if (!item.action || visible.empty()) {
      continue;
    }
    const bool too_small = std::min(item.box.width, item.box.height) < finger;
    // A board is as large as the window allows: nine pits do not fit a phone's width.
    found += too_small && item.role != Role::Hole ? "too small: " + item.id + "\n" : "";
    const Rect inside = visible.overlap(window_);
    const bool sticks_out = inside.width < visible.width - 1 || inside.height < visible.height - 1;
    found += sticks_out ? "outside the window: " + item.id + "\n" : "";
    const bool overlaps = std::any_of(targets.begin(), targets.end(),
                                      [&](Rect other) { return !other.overlap(visible).empty(); });
    found += overlaps ? "overlaps: " + item.id + "\n" : "";
    targets.push_back(visible);
  }
  return found;
}

}  // namespace mangala::test

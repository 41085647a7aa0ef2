#include "tests/player/driver.hpp"

#include <set>

#include "base/dice.hpp"
#include "draw/card.hpp"
#include "i18n/language.hpp"
#include "platform/files.hpp"

namespace mangala::test {

using namespace view;

namespace {

/// A description is an excerpt by design, and a pupil's name may be of any length.
bool may_be_cut(const Item& item) {
  return item.id.ends_with(".description") || item.id == "pupil" ||
         item.id.starts_with("profile") || item.id.starts_with("name");
}

std::string cut_texts(const RecordingCanvas& canvas, const Controls& controls) {
  std::string found;
  for (const RecordingCanvas::Line& line : canvas.lines()) {
    const auto excuses = [&](const Item& item) {
      return item.box.contains(line.ink.centre()) &&
             (may_be_cut(item) || contains(item.text, line.words));
    };
    if (line.words.ends_with("…") &&
        std::none_of(controls.items().begin(), controls.items().end(), excuses)) {
      found += "cut short: " + line.words + "\n";
    }
  }
  return found;
}

bool must_be_in_view(const Item& item, const Controls& controls) {
  if (item.scroller == card_scroller) {
    const bool is_question = item.id == "headline" || controls.find("option.1") != nullptr;
    return item.action || is_question || item.id == "feedback" || item.id == "path-key";
  }
  if (item.role == Role::Hole) {
    return item.id.starts_with("hole.") || item.id.starts_with("board1.") ||
           item.id.starts_with("board2.");
  }
  // The keys of a keyboard, and the buttons that add stones.
  return item.repeats;
}

std::string out_of_view(const Controls& controls) {
  std::string found;
  for (const Item& item : controls.items()) {
    if (controls.visible_box(item).height < item.box.height - 1.5F &&
        must_be_in_view(item, controls)) {
      found += "out of view: " + item.id + "\n";
    }
  }
  return found;
}

}  // namespace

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
  // A blank screen is meant to cover everything.
  std::string found =
      shows("unblank") ? "" : canvas_.faults(window_) + cut_texts(canvas_, controls());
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

std::string Driver::faults_down_the_page() {
  std::string found = out_of_view(controls());
  found += faults();
  const auto page_goes_on = [&] {
    return std::any_of(controls().items().begin(), controls().items().end(), [&](const Item& item) {
      return item.scroller == "page" && item.box.y > controls().find("page")->box.bottom();
    });
  };
  int pages = 0;
  for (; page_goes_on() && pages < 50; ++pages) {
    send(Input::of(Key::PageDown));
    found += faults();
  }
  for (; pages > 0; --pages) {
    send(Input::of(Key::PageUp));
  }
  return found;
}

std::string Driver::faults_in_every_look() {
  Context& context = app_.context();
  const Settings own_settings = context.settings();
  const Language own_language = context.language;
  const Rect own_window = window_;
  std::string found;
  for (const TextSize text_size : {TextSize::Normal, TextSize::Largest}) {
    Settings settings = own_settings;
    settings.text_size = text_size;
    context.change_settings(settings);
    for (const Language language : all_languages) {
      context.language = language;
      for (const auto& [width, height] :
           {std::pair{360, 640}, {740, 330}, {640, 360}, {1280, 800}}) {
        resize(static_cast<float>(width), static_cast<float>(height));
        if (const std::string here = faults_down_the_page(); !here.empty()) {
          found += std::to_string(width) + "x" + std::to_string(height) + " " +
                   std::string(language_code(language)) + " " + text_size_names.of(text_size) +
                   ":\n" + here;
        }
      }
    }
  }
  context.change_settings(own_settings);
  context.language = own_language;
  resize(own_window.width, own_window.height);
  return found;
}

}  // namespace mangala::test

#include "tests/editor/driver.hpp"

#include <algorithm>

namespace mangala::editor {

Services inline_services(const std::filesystem::path& folder, JobRunner* step_jobs,
                         JobRunner* gradebook_jobs) {
  static InlineRunner runner;
  return {runner, step_jobs == nullptr ? runner : *step_jobs, runner, folder / "user",
          (folder / "no-dialog").string(), folder / "no-player",
          gradebook_jobs == nullptr ? runner : *gradebook_jobs,
          folder / "user" / "gradebook.sqlite", [] {},
          // Not the usual one, where a real class may be running.
          "127.0.0.64"};
}

Driver::Driver(Language language, JobRunner* step_jobs)
    : language_(language), step_jobs_(step_jobs) {
  restart();
}

void Driver::restart(JobRunner* gradebook_jobs) {
  app_.reset();
  workspace_.emplace(inline_services(folder_.path(), step_jobs_, gradebook_jobs), language_, true);
  app_.emplace(*workspace_, 1);
  settle();
}

const Control* Driver::find(const std::string& id) const {
  const auto found = std::find_if(controls().rbegin(), controls().rend(),
                                  [&id](const Control& control) { return control.id == id; });
  return found == controls().rend() ? nullptr : &*found;
}

const Control& Driver::require(const std::string& id) const {
  const Control* const control = find(id);
  if (control == nullptr) {
    throw std::runtime_error("There is no control " + id + " among:\n" + app_->describe());
  }
  return *control;
}

std::string Driver::text(const std::string& id) const {
  return require(id).text;
}

void Driver::settle() {
  constexpr int most_frames = 600;
  app_->wake();
  for (int count = 0; count < most_frames && app_->needs_frame(); ++count) {
    app_->refresh_style();
    now_ += 0.1;
    app_->frame(1366, 768, now_);
  }
  for (const Control& control : controls()) {
    if (test::contains(control.text, missing_translation_mark)) {
      FAIL_CHECK("Untranslated: ", control.text);
    }
  }
}

void Driver::drop(const std::vector<std::filesystem::path>& paths) {
  app_->drop(paths);
  settle();
}

void Driver::wait(double seconds) {
  now_ += seconds;
  settle();
}

void Driver::send(const InputEvent& event) {
  app_->push(event);
  settle();
}

view::Point Driver::point_at(const std::string& id) {
  for (int turns = 0; turns < 60; ++turns) {
    const Control control = require(id);
    const view::Point centre = control.box.centre();
    if (control.clip.contains(centre)) {
      send(centre);
      return centre;
    }
    app_->push(view::Point{control.clip.x + 1, control.clip.centre().y});
    send(Wheel{centre.y < control.clip.y ? 1.F : -1.F});
  }
  throw std::runtime_error("Cannot scroll to " + id);
}

void Driver::click(const std::string& id, int button) {
  click_with(id, {button});
}

void Driver::double_click(const std::string& id) {
  point_at(id);
  for (const bool down : {true, false, true, false}) {
    app_->push(MouseButton{0, down});
    for (int frame = 0; frame < 3; ++frame) {
      now_ += 0.02;
      app_->frame(1366, 768, now_);
    }
  }
  settle();
}

void Driver::click_with(const std::string& id, MouseButton held) {
  point_at(id);
  held.down = true;
  app_->push(held);
  held.down = false;
  send(held);
}

void Driver::click_text(std::string_view words) {
  const auto found =
      std::find_if(controls().begin(), controls().end(),
                   [words](const Control& each) { return each.text.starts_with(words); });
  click(std::string(found == controls().end() ? words : found->id));
}

void Driver::choose(const std::string& id, const std::string& option) {
  click(id);
  click(id + "." + option);
}

void Driver::drag(const std::string& from, const std::string& to) {
  const view::Point start = point_at(from);
  app_->push(MouseButton{0, true});
  send(start + view::Point{10, 0});
  send(require(to).box.centre() + view::Point{0, 4});
  send(MouseButton{0, false});
}

void Driver::press(std::initializer_list<Key> keys) {
  for (const Key key : keys) {
    send(KeyTap{key});
  }
}

void Driver::type(std::u32string_view words) {
  for (const char32_t character : words) {
    app_->push(character == '\n' ? InputEvent(KeyTap{Key::Enter}) : InputEvent(character));
  }
  settle();
}

void Driver::fill(const std::string& id, std::u32string_view words) {
  click(id);
  send(KeyTap::control('a'));
  type(words);
}

void Driver::show_every_field() {
  for (const char* const id : {"menu.view", "view.every-language", "menu.view", "view.ids"}) {
    click(id);
  }
}

void Driver::save_as(const std::string& name) {
  send(KeyTap{.ctrl = true, .shift = true, .character = 's'});
  type(file(name).u32string() + U"\n");
}

}  // namespace mangala::editor

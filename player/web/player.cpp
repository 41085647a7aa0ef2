#include "web/player.hpp"

#include "base/stable_hash.hpp"
#include "draw/sound.hpp"
#include "i18n/language.hpp"
#include "pack/file.hpp"
#include "screens/live_attendance.hpp"
#include "web/browser_link.hpp"

namespace mangala::web {
namespace {

using emscripten::val;
using view::Input;

constexpr Names<Input::Kind, 8> input_names{
    {"press", "move", "release", "wheel", "key", "text", "focus", "use"}};
constexpr Names<view::Key, 12> key_names{{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Tab",
                                          "ShiftTab", "Enter", " ", "Escape", "Backspace", "PageUp",
                                          "PageDown"}};

}  // namespace

Player::Player(val page)
    : page_(std::move(page)),
      devices_(page_["devices"]),
      voice_(page_["voice"]),
      canvas_(page_["painter"]),
      storage_(page_["storage"]),
      runner_([this] { page_.call<void>("requestFrame"); }) {
  const Language language =
      parse_language(page_["language"].as<std::string>()).value_or(Language::English);
  if (page_["socketPath"].as<std::string>().empty()) {
    start_with_pack(language);
  } else {
    start_in_class(language);
  }
  app_->context().note_full_screen(false);
}

void Player::start_in_class(Language language) {
  app_.emplace(*this, std::vector<Shared<Pack>>(), language);
  const val location = val::global("location");
  // The pupil may have typed another code than the address has.
  const std::string own_code = noted_before_reload("code");
  std::string path = location["pathname"].as<std::string>();
  std::erase(path, '/');
  app_->context().join_class(
      {{location["host"].as<std::string>(), own_code.empty() ? live::read_code(path) : own_code},
       noted_before_reload("seat"),
       page_["address"].as<std::string>()});
}

void Player::note(const std::string& name, const std::string& text) {
  if (const auto found = noted_.find(name); found == noted_.end() || found->second != text) {
    noted_[name] = text;
    page_["storage"].call<void>("note", name, text);
  }
}

std::string Player::noted_before_reload(const std::string& name) {
  return page_["storage"].call<std::string>("notedBeforeReload", name);
}

std::unique_ptr<live::Link> Player::dial(const std::string& /*address*/) {
  return std::make_unique<BrowserLink>(page_.call<val>("dial"));
}

void Player::start_with_pack(Language language) {
  const Shared<Pack> pack = load_pack(page_["pack"].as<std::string>());
  pack_id_ = pack->id;
  app_.emplace(*this, std::vector{pack}, language);
  // A copy that was opened by hand on another page must not hide the one that the teacher sent.
  app_->context().library().prefer_shipped();
  app_->context().class_mode = noted_before_reload("class-mode") == "true";
  app_->context().teams = view::read_teams(noted_before_reload("teams"));
  app_->start();
  follow_link(page_["address"].as<std::string>());
}

void Player::follow_link(const std::string& address) {
  if (app_->context().attendance() != nullptr) {
    return;
  }
  const std::vector<Shared<Pack>>& packs = app_->context().library().packs();
  app_->show_pack(packs[find_by_id(packs, pack_id_).value()], address);
}

std::optional<double> Player::draw_frame(view::Rect window, double now) {
  for (const val& event : emscripten::vecFromJSArray<val>(page_.call<val>("takeEvents"))) {
    take(event);
  }
  app_->frame(canvas_, window, now);
  mirror_controls();
  mirror_place();
  if (runner_.needs_start()) {
    page_.call<void>("requestWork");
  }
  return app_->next_frame_in();
}

void Player::take(const val& event) {
  const auto kind = event["kind"].as<std::string>();
  const auto text = event["text"].as<std::string>();
  if (kind == "file") {
    app_->open_pack(text, [bytes = event["bytes"].as<std::string>()] { return bytes; });
  } else if (kind == "link") {
    follow_link(text);
  } else if (kind == "stored") {
    app_->refresh();
  } else if (kind == "hidden") {
    app_->set_hidden(text == "true");
    if (text != "true") {
      app_->reconnect();
    }
  } else if (kind == "online") {
    app_->reconnect();
  } else if (kind == "full-screen") {
    app_->context().note_full_screen(text == "true");
  } else {
    app_->input({.kind = input_names.parse(kind).value(),
                 .at = {event["x"].as<float>(), event["y"].as<float>()},
                 .notches = event["notches"].as<float>(),
                 .key = key_names.parse(text).value_or(view::Key::Enter),
                 .text = text});
  }
}

void Player::mirror_place() {
  const view::Context& context = app_->context();
  view::Attendance* const attendance = context.attendance();
  const bool is_seated = attendance != nullptr && attendance->is_seated();
  page_.set("isClassMode", context.class_mode);
  note("class-mode", context.class_mode ? "true" : "false");
  note("teams", view::teams_text(context.teams));
  note("code", attendance != nullptr ? attendance->device().invitation().code : "");
  note("seat", is_seated ? attendance->device().seat_id() : "");
  if (context.is_waiting()) {
    return;
  }
  const std::optional<StepRef> step = context.top()->linked_step();
  const bool is_own = step && (is_seated || step->pack->id == pack_id_);
  page_["trail"].call<void>("follow", static_cast<int>(context.depth()),
                            is_own ? step->place() : std::string());
}

void Player::mirror_controls() {
  const view::Controls& controls = app_->controls();
  const view::Context& context = app_->context();
  const val mirror = page_["mirror"];
  mirror.call<void>("begin", std::string(language_code(context.language)));
  for (const view::Item& item : controls.items()) {
    if (item.role == view::Role::ScrollArea) {
      continue;
    }
    const view::Rect box = controls.visible_box(item);
    mirror.call<void>("add", item.id, view::role_names.of(item.role), item.text,
                      static_cast<bool>(item.action), controls.is_focused(item.id));
    mirror.call<void>("place", box.x, box.y, box.width, box.height);
  }
  mirror.call<void>("end");
}

void Player::play_sound(view::Sound sound) {
  const std::vector<float> samples = view::samples_of(sound);
  devices_.call<void>("play", val(emscripten::typed_memory_view(samples.size(), samples.data())),
                      view::sound_sample_rate);
}

bool Player::has_voice(const std::string& language) {
  return !voice_.call<val>("find", language).isUndefined();
}

void Player::speak(const std::vector<Text::Version>& passages) {
  voice_.call<void>("stop");
  for (const Text::Version& passage : passages) {
    voice_.call<void>("add", passage.language, passage.words);
  }
}

bool Player::copy_text(const std::string& text) {
  return devices_.call<bool>("copy", text, msg("web.copy-by-hand").in(app_->context().language));
}

Message Player::save_file(const std::string& name, const std::string& bytes) {
  devices_.call<void>("download", name, bytes);
  return msg("web.downloaded").with("file", name);
}

void Player::choose_pack() {
  devices_.call<void>("chooseFile");
}

std::string Player::page_with_own_language() {
  return page_["followsDevice"].as<bool>()
             ? ""
             : stable_hash(page_["language"].as<std::string>() + page_["pack"].as<std::string>());
}

void Player::set_full_screen(bool full) {
  devices_.call<void>("setFullScreen", full);
}

}  // namespace mangala::web

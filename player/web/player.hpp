#pragma once

#include <emscripten/val.h>

#include <map>
#include <optional>

#include "screens/app.hpp"
#include "web/browser_canvas.hpp"
#include "web/browser_storage.hpp"
#include "web/sliced_runner.hpp"

namespace mangala::web {

/// The browser's host of the learner's screens. `page` is the `Page` of page/player.js.
class Player final : public view::Host {
 public:
  /// Throws Error if the page's pack cannot be read.
  explicit Player(emscripten::val page);

  /// Takes the page's input and draws. Gives the seconds until the next frame, if one is needed.
  std::optional<double> draw_frame(view::Rect window, double now);

  SlicedRunner& jobs() override { return runner_; }
  Storage& storage() override { return storage_; }
  void play_sound(view::Sound sound) override;
  bool has_voice(const std::string& language) override;
  void speak(const std::vector<Text::Version>& passages) override;
  bool is_speaking() override { return voice_.call<bool>("isSpeaking"); }
  bool copy_text(const std::string& text) override;
  Message save_file(const std::string& name, const std::string& bytes) override;
  void choose_pack() override;
  Message storage_advice() override { return msg("web.storage-advice"); }
  std::string page_with_own_language() override;
  void set_full_screen(bool full) override;
  std::unique_ptr<live::Link> dial(const std::string& address) override;

 private:
  void start_with_pack(Language language);
  void start_in_class(Language language);
  void note(const std::string& name, const std::string& text);
  std::string noted_before_reload(const std::string& name);
  void follow_link(const std::string& address);
  void take(const emscripten::val& event);
  void mirror_controls();
  void mirror_place();

  emscripten::val page_;
  emscripten::val devices_;
  emscripten::val voice_;
  BrowserCanvas canvas_;
  BrowserStorage storage_;
  SlicedRunner runner_;
  std::optional<view::App> app_;
  std::string pack_id_;
  std::map<std::string, std::string> noted_;
};

}  // namespace mangala::web

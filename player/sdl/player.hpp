#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "platform/folder_storage.hpp"
#include "platform/voice.hpp"
#include "platform/window_options.hpp"
#include "platform/worker.hpp"
#include "screens/app.hpp"
#include "sdl/speaker.hpp"
#include "sdl/window.hpp"

namespace mangala::sdl {

/// The native host of the learner's screens. It sleeps whenever nothing moves.
class Player final : public view::Host {
 public:
  /// Throws Error if no window can be opened.
  explicit Player(const WindowOptions& options);

  /// Until the window is closed.
  void run();
  void draw_frame();
  [[nodiscard]] view::App& app() { return *app_; }

  JobRunner& jobs() override { return worker_; }
  Storage& storage() override { return storage_; }
  void play_sound(view::Sound sound) override { speaker_.play(sound); }
  bool has_voice(const std::string& language) override { return voice_.knows(language); }
  void speak(const std::vector<Text::Version>& passages) override { voice_.say(passages); }
  bool is_speaking() override { return voice_.is_speaking(); }
  bool copy_text(const std::string& text) override {
    return SDL_SetClipboardText(text.c_str()) == 0;
  }
  bool can_paste() override { return true; }
  std::string pasted_text() override;
  Message clipboard_advice() override;
  Message save_file(const std::string& name, const std::string& bytes) override;
  void choose_pack() override;
  void set_full_screen(bool full) override { full_screen_wanted_ = full; }
  bool can_join_classes() override { return true; }
  std::unique_ptr<live::Link> dial(const std::string& address) override;

 private:
  void open_file(const std::filesystem::path& file, const std::string& address = {});
  /// Returns false when the program should end.
  bool take(const SDL_Event& event);
  [[nodiscard]] int milliseconds_to_wait() const;

  std::filesystem::path describe_file_;
  std::string description_;
  Window window_;
  Speaker speaker_;
  Voice voice_;
  FolderStorage storage_;
  Worker worker_;
  /// Applied between frames, since it replaces the surface that is being drawn on.
  std::optional<bool> full_screen_wanted_;
  std::optional<view::App> app_;
};

}  // namespace mangala::sdl

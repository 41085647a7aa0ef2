#include "sdl/player.hpp"

#include <chrono>

#include "net/client.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "screens/live_attendance.hpp"
#include "sdl/chooser.hpp"
#include "sdl/desktop.hpp"

namespace mangala::sdl {
namespace {

constexpr std::uint64_t frame_milliseconds = 16;

void wake_event_loop() {
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

bool is_seen_again(const SDL_WindowEvent& change) {
  return change.event == SDL_WINDOWEVENT_RESTORED || change.event == SDL_WINDOWEVENT_MAXIMIZED ||
         change.event == SDL_WINDOWEVENT_FOCUS_GAINED;
}

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// A presenter's clicker starts a show with F5.
bool turns_full_screen(SDL_Keycode key, const view::Context& context) {
  return key == SDLK_F11 ||
         (key == SDLK_F5 && context.class_mode && !context.settings().full_screen);
}

bool is_paste(const SDL_KeyboardEvent& key) {
  return key.repeat == 0 && key.keysym.sym == SDLK_v && (key.keysym.mod & KMOD_CTRL) != 0 &&
         (key.keysym.mod & KMOD_ALT) == 0;
}

}  // namespace

Player::Player(const WindowOptions& options)
    : describe_file_(options.describe),
      window_(options.width, options.height),
      storage_(user_data_folder),
      worker_(wake_event_loop) {
  std::vector<Shared<Pack>> shipped;
  std::vector<Message> failures;
  for (const std::filesystem::path& file : shipped_pack_files()) {
    try {
      shipped.emplace_back(load_pack_file(file));
    } catch (const Error& error) {
      failures.push_back(message_of(error));
    }
  }
  app_.emplace(*this, std::move(shipped), options.language);
  view::Context& context = app_->context();
  if (options.language_was_given) {
    context.language = options.language;
  }
  if (context.settings().full_screen) {
    window_.set_full_screen(true);
  }
  context.class_mode = options.class_mode;
  app_->start();
  if (!failures.empty()) {
    context.tell(msg("notice.cannot-open"), Message::joined(failures, "\n"));
  }
  if (options.join) {
    context.join_class({*options.join});
    return;
  }
  // The first pack is opened last, which leaves it on the screen.
  for (std::size_t index = options.packs.size(); index-- > 0;) {
    open_file(options.packs[index], index == 0 ? options.step : "");
  }
  if (options.packs.empty() && !options.step.empty() && !context.library().packs().empty()) {
    app_->show_pack(context.library().packs().front(), options.step);
  }
}

std::unique_ptr<live::Link> Player::dial(const std::string& address) {
  return net::dial(address, live::socket_path, wake_event_loop);
}

std::string Player::pasted_text() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

Message Player::clipboard_advice() {
  // On X11 and Wayland the program that copied is the one that keeps the text.
  const bool outlasts_us = std::string_view(SDL_GetCurrentVideoDriver()) == "windows";
  return outlasts_us ? Message() : msg("hand-in.paste-first");
}

Message Player::save_file(const std::string& name, const std::string& bytes) {
  const std::filesystem::path file = save_on_desktop(name, bytes);
  return msg("hand-in.saved")
      .with("file", file.filename().string())
      .with("folder", file.parent_path().string());
}

void Player::choose_pack() {
  app_->context().push(
      chooser_screen(app_->context(), home_folder(),
                     [this](const std::filesystem::path& file) { open_file(file); }));
}

void Player::open_file(const std::filesystem::path& file, const std::string& address) {
  app_->open_pack(
      file.filename().string(), [file] { return read_file(file); }, address);
}

bool Player::take(const SDL_Event& event) {
  if (const std::optional<view::Input> input = window_.input_of(event)) {
    app_->input(*input);
  } else if (event.type == SDL_KEYDOWN && is_paste(event.key)) {
    // One pasted digit must not play a pit.
    if (const auto pasted = view::Input::typed(pasted_text()); pasted.is_pasted()) {
      app_->input(pasted);
    }
  } else if (event.type == SDL_DROPFILE) {
    open_file(event.drop.file);
    SDL_free(event.drop.file);
  } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
    app_->set_hidden(true);
  } else if (event.type == SDL_WINDOWEVENT && is_seen_again(event.window)) {
    app_->set_hidden(false);
  } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
             turns_full_screen(event.key.keysym.sym, app_->context())) {
    app_->refresh();
    Settings settings = app_->context().settings();
    settings.full_screen = !settings.full_screen;
    app_->context().change_settings(settings);
  }
  return event.type != SDL_QUIT;
}

void Player::draw_frame() {
  voice_.poll();
  window_.paint(
      [this](view::Canvas& canvas, view::Rect area) { app_->frame(canvas, area, seconds_now()); });
  if (const std::optional<bool> full = std::exchange(full_screen_wanted_, std::nullopt)) {
    window_.set_full_screen(*full);
  }
  speaker_.close_if_idle();
  if (describe_file_.empty()) {
    return;
  }
  if (std::string description = app_->controls().describe(); description != description_) {
    description_ = std::move(description);
    write_file_atomically(describe_file_, description_);
  }
}

int Player::milliseconds_to_wait() const {
  constexpr int for_ever = -1;
  constexpr int speaker_check = 2000;
  constexpr double voice_check_seconds = 0.1;
  std::optional<double> seconds = app_->next_frame_in();
  if (voice_.is_busy()) {
    seconds = std::min(seconds.value_or(voice_check_seconds), voice_check_seconds);
  }
  if (seconds) {
    return static_cast<int>(*seconds * 1000);
  }
  return speaker_.is_open() ? speaker_check : for_ever;
}

void Player::run() {
  while (true) {
    const std::uint64_t next_frame = SDL_GetTicks64() + frame_milliseconds;
    draw_frame();
    if (const std::uint64_t now = SDL_GetTicks64(); now < next_frame) {
      SDL_Delay(static_cast<Uint32>(next_frame - now));
    }
    SDL_Event event;
    for (int got = SDL_WaitEventTimeout(&event, milliseconds_to_wait()); got != 0;
         got = SDL_PollEvent(&event)) {
      if (!take(event)) {
        return;
      }
    }
  }
}

}  // namespace mangala::sdl

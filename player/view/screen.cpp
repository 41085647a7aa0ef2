#include "view/screen.hpp"

#include "view/screens/screens.hpp"

namespace mangala::view {

Action Screen::go_back() const {
  return [this] {
    context_.close(*this);
  };
}

Context::Context(Host& host, std::vector<Shared<Pack>> shipped)
    : host_(host),
      settings_(load_settings(host.storage())),
      library_(host.storage(), std::move(shipped)),
      progress_(host.storage(), settings_.profile, host.random_seed()) {}

void Context::change_settings(const Settings& settings) {
  if (settings.full_screen != settings_.full_screen) {
    host_.set_full_screen(settings.full_screen);
  }
  settings_ = settings;
  saving([this] { save_settings(host_.storage(), settings_); });
}

void Context::switch_profile(const std::string& name) {
  if (name == progress_.profile()) {
    return;
  }
  progress_ = Progress(host_.storage(), name, host_.random_seed() + ++runs_);
  Settings changed = settings_;
  changed.profile = name;
  change_settings(changed);
  if (!progress_.warnings().empty()) {
    tell(msg("notice.damaged"), Message::joined(progress_.warnings(), "\n"));
  }
}

void Context::saving(const std::function<void()>& change) {
  try {
    change();
  } catch (const Error& error) {
    if (!std::exchange(told_of_failed_save_, true)) {
      tell(msg("notice.not-saved"),
           Message::joined({msg("notice.play-on"), message_of(error)}, "\n"));
    }
  }
}

void Context::tell(const Message& title, const Message& text) {
  notices_.push_back(notice_screen(*this, title, text));
}

void Context::show_notices() {
  for (; !notices_.empty(); notices_.pop_back()) {
    push(std::move(notices_.back()));
  }
}

void Context::push(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  changed_ = true;
}

void Context::close(const Screen& screen) {
  const auto found = std::find_if(screens_.begin(), screens_.end(),
                                  [&](const auto& open) { return open.get() == &screen; });
  if (found == screens_.end()) {
    return;
  }
  closed_.push_back(std::move(*found));
  screens_.erase(found);
  changed_ = true;
  closed_.back()->leave();
}

void Context::close_all_but(std::size_t count) {
  while (screens_.size() > count) {
    close(*screens_.back());
  }
}

bool Context::take_change() {
  closed_.clear();
  return std::exchange(changed_, false);
}

}  // namespace mangala::view

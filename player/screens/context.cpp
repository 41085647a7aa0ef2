#include "screens/context.hpp"

#include <algorithm>
#include <utility>

#include "screens/live_attendance.hpp"
#include "screens/screens.hpp"

namespace mangala::view {

Context::Context(Host& host, std::vector<Shared<Pack>> shipped)
    : host_(host),
      storage_(host.storage()),
      settings_(load_settings(storage_, host.page_with_own_language())),
      library_(storage_, std::move(shipped)),
      workbook_(open_workbook(load_profiles(storage_).guest)) {}

Context::~Context() {
  close_all_but(0);
  storage_.try_again();
}

void Context::change_settings(const Settings& settings) {
  if (settings.full_screen != settings_.full_screen) {
    host_.set_full_screen(settings.full_screen);
  }
  settings_ = settings;
  save_settings(storage_, settings_);
}

Workbook Context::open_workbook(const Profile& profile) {
  return {storage_, profile, [&host = host_] { return host.clock(); }, host_.random_seed()};
}

void Context::switch_profile(const Profile& profile) {
  workbook_ = open_workbook(profile);
  forget_marks();
}

void Context::forget_marks() {
  marker_ = {};
  when_marked([] {});
}

Workbook& Context::workbook() {
  return attendance_ && attendance_->is_seated() ? attendance_->device().outbox().workbook()
                                                 : workbook_;
}

Workbook& Context::archive() {
  return attendance_ && attendance_->is_seated() ? attendance_->archive() : workbook_;
}

void Context::join_class(Entrance entrance) {
  close_all_but(1);
  class_mode = false;
  attendance_ = std::make_unique<Attendance>(*this, std::move(entrance));
  attendance_->update();
}

void Context::leave_class() {
  close_all_but(attendance_->screens_below());
  attendance_.reset();
  forget_marks();
  if (must_ask_who) {
    push(profiles_screen(*this));
  }
}

void Context::follow_profile() {
  const Profiles profiles = load_profiles(storage_);
  const Profile* const current = profiles.with_id(profile().id);
  if (current != nullptr && *current != profile()) {
    switch_profile(*current);
  } else if (current == nullptr && profiles.warnings.empty()) {
    close_all_but(1);
    switch_profile(profiles.guest);
  }
}

void Context::refresh() {
  storage_.try_again();
  Settings stored = load_settings(storage_, settings_.page);
  stored.full_screen = settings_.full_screen;
  if (stored.language != settings_.language) {
    language = stored.language.value_or(language);
  }
  settings_ = stored;
  if (attendance_) {
    attendance_->device().refresh();
    attendance_->update();
  } else {
    follow_profile();
    workbook_.refresh();
  }
}

void Context::when_marked(Action action) {
  waiting_.push_back(std::move(action));
  update();
}

void Context::update() {
  if (!attendance_) {
    marker_.update(host_.jobs(), library_.packs(), workbook_);
  } else if (attendance_->is_seated()) {
    marker_.update(host_.jobs(), {attendance_->device().pack()}, workbook());
  }
  while (!waiting_.empty() && marker_.is_current()) {
    const Action action = std::move(waiting_.front());
    waiting_.erase(waiting_.begin());
    action();
  }
  if (const std::vector<Message> warnings = workbook().take_warnings(); !warnings.empty()) {
    tell(msg("notice.damaged"), Message::joined(warnings, "\n"));
  }
  const Message& failure = storage_.failure();
  if (!std::exchange(told_of_failed_save_, !failure.empty()) && !failure.empty()) {
    tell(msg("notice.not-saved"), Message::joined({msg("notice.play-on"), failure}, "\n"));
  }
}

void Context::tell(const Message& title, const Message& text) {
  ask(notice_screen(*this, title, text));
}

void Context::ask(std::unique_ptr<Screen> notice) {
  notices_.push_back(std::move(notice));
}

void Context::show_notices() {
  for (; !notices_.empty(); notices_.pop_back()) {
    push(std::move(notices_.back()));
  }
}

void Context::push(std::unique_ptr<Screen> screen) {
  host_.speak({});
  screens_.push_back(std::move(screen));
  changed_ = true;
}

void Context::close(const Screen& screen) {
  const auto found = std::find_if(screens_.begin(), screens_.end(),
                                  [&](const auto& open) { return open.get() == &screen; });
  if (found == screens_.end()) {
    return;
  }
  host_.speak({});
  closed_.push_back(std::move(*found));
  screens_.erase(found);
  changed_ = true;
  closed_.back()->leave();
}

void Context::close_all_but(std::size_t count) {
  waiting_.clear();
  while (screens_.size() > count) {
    close(*screens_.back());
  }
}

Action Context::way_back(const Screen& screen) {
  const std::size_t floor = attendance_ ? attendance_->screens_below() : screens_.size();
  if (floor >= screens_.size() || screens_[floor].get() != &screen) {
    return [this, &screen] {
      close(screen);
    };
  }
  const bool may_leave = attendance_->can_be_left() && !attendance_->is_seated();
  return may_leave ? [this] { leave_class(); } : Action();
}

std::optional<StepRef> Context::open_step() const {
  std::optional<StepRef> step;
  for (auto screen = screens_.rbegin(); screen != screens_.rend() && !step; ++screen) {
    step = (*screen)->linked_step();
  }
  return step;
}

std::optional<ClockTime> Context::covered_clock() const {
  std::optional<ClockTime> left;
  for (std::size_t index = 0; index + 1 < screens_.size() && !left; ++index) {
    left = screens_[index]->time_left();
  }
  return left;
}

bool Context::is_in_contest() const {
  return std::any_of(screens_.begin(), screens_.end(),
                     [](const auto& screen) { return screen->is_contest(); });
}

bool Context::take_change() {
  closed_.clear();
  return std::exchange(changed_, false);
}

}  // namespace mangala::view

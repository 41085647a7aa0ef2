#include "classroom/live/live_tournament.hpp"

#include "classroom/book/store.hpp"

namespace mangala::live {

LiveTournament::LiveTournament(LiveClass& live_class, std::filesystem::path file,
                               const std::filesystem::path& book, Language language,
                               std::chrono::milliseconds pace)
    : file_(std::move(file)),
      director_(file_, book, language,
                [&live_class](const GameOrder& order) { live_class.tell(order).get(); }) {
  GameSetting setting = live_class.view().games.setting;
  setting.access = Access::Paired;
  // During a test this is refused, and the games start once the teacher opens them.
  live_class.tell(SetGames{setting});
  thread_ = std::thread([this, &live_class, pace] { work(live_class, pace); });
}

LiveTournament::~LiveTournament() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  has_stopped_.notify_one();
  thread_.join();
}

Direction LiveTournament::direction() const {
  const std::lock_guard lock(mutex_);
  return direction_;
}

void LiveTournament::work(LiveClass& live_class, std::chrono::milliseconds pace) {
  for (bool goes_on = true; goes_on;) {
    director_.step(live_class.view(), time_now());
    std::unique_lock lock(mutex_);
    direction_ = director_.direction();
    goes_on = !has_stopped_.wait_for(lock, pace, [this] { return is_stopping_; });
  }
}

}  // namespace mangala::live

#include "editor/core/live/hosted_class.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "classroom/book/store.hpp"

namespace mangala::editor {

HostedClass::HostedClass(std::unique_ptr<live::LiveClass> live, JobRunner& jobs)
    : live_(std::move(live)), jobs_(jobs), set_at_(time_now()) {
  update();
}

bool HostedClass::take_outcomes() {
  const std::size_t waiting = orders_.size();
  for (; !orders_.empty() &&
         orders_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
       orders_.pop_front()) {
    try {
      orders_.front().get();
    } catch (const Error& error) {
      refusal_ = message_of(error);
    }
  }
  return orders_.size() != waiting;
}

bool HostedClass::take_marks() {
  std::optional<Marking> marking = marking_.take();
  if (marking) {
    for (auto& [key, marks] : *marking) {
      followed_[key] = {std::move(marks), now_};
    }
  }
  return marking.has_value();
}

void HostedClass::start_marking() {
  std::map<PupilKey, Shared<Answers>> changed;
  for (const live::PupilView& pupil : room_.pupils) {
    const auto known = followed_.find(pupil.key);
    if (known == followed_.end() || known->second.marks.answers != pupil.answers) {
      changed.emplace(pupil.key, pupil.answers);
    } else {
      // So that the next comparison need not read them.
      known->second.marks.answers = pupil.answers;
    }
  }
  if (changed.empty() || room_.pack->lessons.empty()) {
    return;
  }
  marking_ = {jobs_, [changed, pack = room_.pack, findings = findings_](const auto& cancelled) {
                Marking marking;
                for (const auto& [key, answers] : changed) {
                  marking[key] = live::mark_pupil(pack, answers, *findings, {.cancel = &cancelled});
                }
                return marking;
              }};
}

bool HostedClass::update() {
  // Only a countdown has to be redrawn each second.
  const std::int64_t tick =
      room_.setting.until || room_.games.setting.access != live::Access::Closed ? 1000 : 5000;
  const std::int64_t before = std::exchange(now_, time_now());
  // Outcomes come first, so that the view is at least as new as they are.
  bool news = take_outcomes();
  const live::RoomView last = std::exchange(room_, live_->view());
  if (last.setting != room_.setting) {
    set_at_ = now_;
  }
  const live::Direction directed =
      std::exchange(direction_, tournament_ ? tournament_->direction() : live::Direction());
  news = take_marks() || news || directed != direction_ || last.games != room_.games;
  if (!marking_.pending()) {
    start_marking();
  }
  return news || before / tick != now_ / tick || last.setting != room_.setting ||
         last.pupils != room_.pupils;
}

bool HostedClass::has_been_reached() const {
  return live_->has_been_reached() || count(live::Presence::Here) > 0;
}

const live::PupilView* HostedClass::pupil(PupilKey key) const {
  const auto found = std::find_if(room_.pupils.begin(), room_.pupils.end(),
                                  [key](const live::PupilView& each) { return each.key == key; });
  return found == room_.pupils.end() ? nullptr : &*found;
}

int HostedClass::count(live::Presence presence) const {
  return static_cast<int>(
      std::count_if(room_.pupils.begin(), room_.pupils.end(),
                    [presence](const live::PupilView& each) { return each.presence == presence; }));
}

const live::PupilMarks& HostedClass::marks_of(const live::PupilView& pupil) const {
  static const live::PupilMarks none;
  const auto known = followed_.find(pupil.key);
  return known == followed_.end() ? none : known->second.marks;
}

live::Headway HostedClass::headway_of(const live::PupilView& pupil) const {
  const auto known = followed_.find(pupil.key);
  const std::int64_t answered_at = known == followed_.end() ? now_ : known->second.answered_at;
  return live::headway_of(pupil, marks_of(pupil), room_,
                          now_ - std::max({pupil.since, answered_at, set_at_}));
}

void HostedClass::direct(const std::filesystem::path& file, const std::filesystem::path& book,
                         Language language) {
  stop_directing();
  tournament_ = std::make_unique<live::LiveTournament>(*live_, file, book, language);
}

void HostedClass::stop_directing() {
  if (tournament_) {
    tournament_.reset();
    direction_ = {};
    tell(live::Announce());
  }
}

std::filesystem::path HostedClass::tournament_file() const {
  return tournament_ ? tournament_->file() : std::filesystem::path();
}

void HostedClass::tell(live::Order order) {
  orders_.push_back(live_->tell(std::move(order)));
}

void HostedClass::end(std::function<void()> then) {
  marking_.cancel();
  live_->tell(live::End());
  jobs_.submit([live = std::shared_ptr(std::move(live_)),
                cup = std::shared_ptr(std::move(tournament_)), then = std::move(then)]() mutable {
    cup.reset();
    live.reset();
    then();
  });
}

}  // namespace mangala::editor

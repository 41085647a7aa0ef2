#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <vector>

#include "base/job.hpp"
#include "classroom/live/live_class.hpp"
#include "classroom/live/live_tournament.hpp"
#include "classroom/live/overview.hpp"

namespace mangala::editor {

/// The window's way to a running class. No call waits for the room, the disk or the engine.
class HostedClass {
 public:
  /// `jobs` marks the answers, and must outlive this.
  HostedClass(std::unique_ptr<live::LiveClass> live, JobRunner& jobs);

  /// Takes in what has happened. Returns whether there is something new to show.
  bool update();

  [[nodiscard]] const live::RoomView& room() const { return room_; }
  [[nodiscard]] const std::vector<live::Doorway>& doorways() const { return live_->doorways(); }
  /// Milliseconds since 1970, at the last update.
  [[nodiscard]] std::int64_t now() const { return now_; }
  [[nodiscard]] bool has_been_reached() const;
  /// Null if they are no longer in the class.
  [[nodiscard]] const live::PupilView* pupil(PupilKey key) const;
  [[nodiscard]] int count(live::Presence presence) const;

  /// They may be a moment behind the answers.
  [[nodiscard]] const live::PupilMarks& marks_of(const live::PupilView& pupil) const;
  /// Good until the next update.
  [[nodiscard]] live::Headway headway_of(const live::PupilView& pupil) const;

  /// From now on that tournament's games start and report by themselves, and no other's.
  void direct(const std::filesystem::path& file, const std::filesystem::path& book,
              Language language);
  void stop_directing();
  /// Empty if there is none.
  [[nodiscard]] std::filesystem::path tournament_file() const;
  [[nodiscard]] const live::Direction& direction() const { return direction_; }

  void tell(live::Order order);
  /// Why an order was refused, once.
  Message take_refusal() { return std::exchange(refusal_, {}); }

  /// Ends the class, stops listening and calls `then`, all in the background. Nothing else may be
  /// called after it.
  void end(std::function<void()> then);

 private:
  struct Followed {
    live::PupilMarks marks;
    std::int64_t answered_at = 0;
  };
  using Marking = std::map<PupilKey, live::PupilMarks>;

  bool take_outcomes();
  bool take_marks();
  void start_marking();

  std::unique_ptr<live::LiveClass> live_;
  std::unique_ptr<live::LiveTournament> tournament_;
  live::Direction direction_;
  JobRunner& jobs_;
  live::RoomView room_;
  std::int64_t now_ = 0;
  /// When the class was last set to something else.
  std::int64_t set_at_ = 0;
  std::deque<std::future<void>> orders_;
  Message refusal_;
  std::map<PupilKey, Followed> followed_;
  std::shared_ptr<Findings> findings_ = make_findings();
  Job<Marking> marking_;
};

}  // namespace mangala::editor

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "draw/controls.hpp"
#include "live/device.hpp"
#include "match/match.hpp"

namespace mangala::view {

class Context;
class Screen;

/// How a pupil comes to a live class.
struct Entrance {
  live::Invitation invitation;
  /// The `Device::seat_id` that a page had before its reload. That pupil is not asked who they are.
  std::string seat;
  /// The `LESSON/STEP` that they were at.
  std::string place;
};

/// A pupil's time in a live class. It keeps one screen open, the floor, which follows the class and
/// which the pupil cannot close. Whenever that changes, all above it closes too.
class Attendance {
 public:
  /// The screens that are open stay, to come back to.
  Attendance(Context& context, Entrance entrance);

  [[nodiscard]] live::Device& device() { return device_; }
  [[nodiscard]] bool is_seated() const { return device_.stage() == live::Stage::Seated; }
  [[nodiscard]] bool is_paused() const { return is_seated() && setting().is_paused; }
  /// There is a player to go back to, as there is not in a page.
  [[nodiscard]] bool can_be_left() const { return screens_below_ > 0; }
  [[nodiscard]] std::size_t screens_below() const { return screens_below_; }

  // These three need a seat.
  [[nodiscard]] const live::Setting& setting() const { return device_.ticket().setting; }
  /// Closed as soon as the time is up, even if the class cannot be heard.
  [[nodiscard]] live::Phase phase() const;
  [[nodiscard]] bool offers(const Lesson& lesson) const;
  /// Empty unless a timer is running.
  [[nodiscard]] std::optional<ClockTime> time_left() const;
  /// The same, or until a game's vote closes or the next game of a match begins.
  [[nodiscard]] std::optional<ClockTime> countdown() const;
  /// False while games take their place, and in a room that has none.
  [[nodiscard]] bool has_lessons() const;
  /// It needs a seat, and outlasts it: it is that of the pupil's profile on this device.
  [[nodiscard]] Workbook& archive();

  /// Returns whether the floor has changed.
  bool update();
  [[nodiscard]] std::optional<double> next_frame_in() const;

 private:
  enum class Floor : std::uint8_t {
    Address,
    Code,
    Connecting,
    Names,
    Returning,
    Waiting,
    OwnPace,
    Step,
    RevealedStep,
    Test,
    Hall,
  };

  struct Scene {
    Floor floor = Floor::Address;
    /// All else whose change calls for a fresh screen.
    std::string about;

    bool operator==(const Scene&) const = default;
  };

  [[nodiscard]] Scene scene() const;
  [[nodiscard]] Scene seated_scene() const;
  [[nodiscard]] std::optional<StepRef> step_at(const std::string& lesson,
                                               const std::string& step) const;
  [[nodiscard]] std::unique_ptr<Screen> screen_for(Floor floor);
  void open_set_lesson();
  void keep_finished_games();
  /// Closes what covers a game that has just ended or begun. Returns whether there was any.
  bool uncover_game();

  Context& context_;
  std::size_t screens_below_;
  live::Device device_;
  std::string first_place_;
  std::optional<Scene> scene_;
  /// The seat whose work the context has marked.
  std::string marked_seat_;
  std::optional<Workbook> archive_;
  /// How many games of the pupil's match had begun, and whether the last was over.
  std::pair<int, bool> game_state_;
  bool was_paused_ = false;
};

}  // namespace mangala::view

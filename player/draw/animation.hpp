#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "draw/board.hpp"
#include "draw/sound.hpp"
#include "scene/step_view.hpp"

namespace mangala::view {

/// For stones that lag behind a game which goes on without them.
inline constexpr double catching_up_speed = 4;

/// Turns beats into stones that travel, on one board or on several in step. It only wraps changes
/// of state: whether it runs, is skipped or is off, the boards end the same.
class Animation {
 public:
  /// `slowness` multiplies every duration.
  void play(const std::vector<Beat>& beats, float slowness = 1);
  /// After all that is queued, moves the stones to these boards.
  void settle(const std::vector<BoardView>& boards);
  /// Shows the boards at once.
  void reset(const std::vector<BoardView>& boards);
  void finish();

  /// Returns the sound of a stone that has landed.
  std::optional<Sound> advance(double seconds);

  /// While set, each stone waits for `release`.
  void set_stepping(bool stepping) { stepping_ = stepping; }
  [[nodiscard]] bool stepping() const { return stepping_; }
  void release() { released_ = true; }
  [[nodiscard]] bool waiting() const;

  [[nodiscard]] bool moving() const { return !phases_.empty() && !waiting(); }
  /// True while a beat is shown, as against stones only settling.
  [[nodiscard]] bool telling() const;
  [[nodiscard]] Message narration() const;
  [[nodiscard]] bool lingering() const { return !phases_.empty() && phases_.front().lingers; }
  [[nodiscard]] BoardPicture picture(std::size_t board) const;

 private:
  struct Phase {
    std::vector<Stones> boards;
    double seconds = 0;
    /// For each board, during a beat.
    std::vector<std::vector<Highlight>> highlights;
    Message narration;
    std::optional<Sound> sound;
    bool is_beat = false;
    bool lingers = false;
    bool moves_stones = false;
    /// The stones cannot travel to the new boards, which simply appear.
    bool jumps = false;
  };

  [[nodiscard]] const std::vector<Stones>& last_boards() const;
  void queue(const Beat& beat, double slowness);
  std::optional<Phase> rearrangement(const std::vector<BoardView>& boards) const;

  std::vector<Stones> shown_;
  std::deque<Phase> phases_;
  double elapsed_ = 0;
  bool stepping_ = false;
  bool released_ = false;
};

}  // namespace mangala::view

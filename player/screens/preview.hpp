#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "draw/canvas.hpp"
#include "draw/controls.hpp"
#include "pack/model.hpp"
#include "rules/game_record.hpp"

namespace mangala {
class Storage;
}  // namespace mangala

namespace mangala::view {

class App;
class Study;

struct Clipboard {
  std::string (*read)() = nullptr;
  void (*write)(const std::string&) = nullptr;
};

/// One of the player's own screens, inside another program's window.
class ScreenPreview {
 public:
  virtual ~ScreenPreview();

  /// Positions are in the canvas's own coordinates. Input waits for the next frame.
  void input(Input input);
  /// `now` is in seconds, from any origin.
  void frame(Canvas& canvas, Rect area, double now);
  /// How soon another frame is needed; empty if only input or a finished job calls for one.
  [[nodiscard]] std::optional<double> next_frame_in() const;
  /// True once the learner has gone back out of the screen.
  [[nodiscard]] bool closed() const;
  [[nodiscard]] const Controls& controls() const;
  void use(Clipboard clipboard);

 protected:
  /// `jobs` must outlive the preview. With no storage, it saves nothing.
  ScreenPreview(JobRunner& jobs, const Shared<Pack>& pack, Language language,
                std::shared_ptr<Storage> storage = {});

  [[nodiscard]] App& app();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

/// The lesson screen, for an author to try a step as the learner.
class LessonPreview final : public ScreenPreview {
 public:
  /// The lesson and the step must exist.
  LessonPreview(JobRunner& jobs, const Shared<Pack>& pack, std::size_t lesson, std::size_t step,
                Language language);
};

/// The comparison screen, which offers the pack's house rules beside the presets.
class ComparePreview final : public ScreenPreview {
 public:
  /// Invalid and repeated rule sets are left out, and presets fill up to two. With no position,
  /// each board has its own start; an impossible one is shown with the reason.
  ComparePreview(JobRunner& jobs, const Shared<Pack>& pack, std::vector<RulesSpec> rules,
                 const std::optional<Position>& position, Language language);
};

/// The analysis board. The storage keeps each game's variations and comments.
class AnalysisPreview : public ScreenPreview {
 public:
  AnalysisPreview(JobRunner& jobs, const Shared<Pack>& pack, Language language,
                  std::shared_ptr<Storage> storage);

  /// The names are South's and North's.
  void open(const GameRecord& game, Side bottom, const std::array<Message, 2>& names = {});
  void set_language(Language language);
  /// Null while another screen covers the board.
  [[nodiscard]] const Study* study();
};

}  // namespace mangala::view

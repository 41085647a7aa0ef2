#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "classroom/live/live_class.hpp"
#include "editor/core/workspace.hpp"

namespace mangala::editor {

struct ClassWish {
  /// Left as it is for a room with only games.
  Shared<Pack> pack;
  /// With none, pupils type their names.
  std::optional<ClassKey> key;
  /// With 0 the system picks one.
  std::optional<std::uint16_t> port;
  /// The file of one that is to be played in it. Its players say which class it is.
  std::filesystem::path tournament;
};

/// A class, or why there is none.
struct Opened {
  std::unique_ptr<live::LiveClass> live;
  ClassKey key{};
  Message failure;
  /// The pack's errors, in a teacher's words.
  std::vector<Message> errors;
  bool is_port_in_use = false;
};

/// Checks the pack and then begins to listen, in the background. Dropping it stops that.
class ClassOpening {
 public:
  ClassOpening(const ClassWish& wish, const Workspace& workspace, JobRunner& jobs);

  [[nodiscard]] float part_done() const { return *part_done_; }
  /// The outcome, once.
  std::optional<Opened> take() { return job_.take(); }

 private:
  std::shared_ptr<std::atomic<float>> part_done_ = std::make_shared<std::atomic<float>>();
  Job<Opened> job_;
};

}  // namespace mangala::editor

#pragma once

#include "screens/class_audience.hpp"
#include "screens/preview.hpp"

namespace mangala::view {

/// Class mode for a live class that takes a lesson together. It has all the teacher's controls
/// for that, and is `closed` once the lesson is ended or left.
class TogetherPreview final : public ScreenPreview {
 public:
  /// `start` names a lesson of practice that has steps, and perhaps one of them. A room's setting
  /// is taken up where it stands. `tell` gets each setting for the room, from the first frame on.
  TogetherPreview(JobRunner& jobs, const Shared<Pack>& pack, const live::Setting& start,
                  Language language, std::function<void(const live::Setting&)> tell);

  /// All who have joined and have not been removed. It is cheap enough for every frame.
  void hear(std::vector<Voter> voters) { audience_->voters = std::move(voters); }

 private:
  std::shared_ptr<Audience> audience_;
};

}  // namespace mangala::view

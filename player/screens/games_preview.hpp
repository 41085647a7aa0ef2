#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "base/shared.hpp"
#include "live/game_messages.hpp"
#include "screens/preview.hpp"

namespace mangala::view {

/// Live games side by side, for the teacher's projector. If they are many, they take turns.
class GamesPreview final : public ScreenPreview {
 public:
  struct Wall;

  GamesPreview(JobRunner& jobs, Language language);

  /// It is cheap enough for every frame. `now` is by the tables' clock, and `votes` are by pit.
  void show(std::vector<Shared<live::Table>> tables, std::int64_t now,
            std::map<int, int> votes = {});
  /// The game that was clicked, once.
  std::optional<live::MatchId> take_match();
  /// The pit that the teacher clicked in a vote, once.
  std::optional<int> take_pit();

 private:
  std::shared_ptr<Wall> wall_;
};

}  // namespace mangala::view

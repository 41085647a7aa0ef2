#pragma once

#include <algorithm>

#include "mangala/notation.hpp"
#include "rules/position.hpp"
#include "tests/player/live/school.hpp"

namespace mangala::test {

/// A room with no lesson, and two pupils in its hall.
struct Club {
  explicit Club(const std::vector<Pupil>& list = {{"Ada"}, {"Bora"}, {"Can"}})
      : school(Pack(), list) {
    ada.join_as(list.at(0).name);
    bora.join_as(list.at(1).name);
    school.wait(1);
  }

  [[nodiscard]] std::string tile_of(const std::string& name) const {
    return "player." + std::to_string(static_cast<std::int64_t>(school.pupil(name).key));
  }

  /// The latest.
  [[nodiscard]] live::Table table() const { return *school.view().games.matches.back().table; }

  void order(const live::GameOrder& order) { school.tell(order); }

  /// The first on the list is South, and starts.
  void pair(MatchSettings settings = {}) {
    const std::vector<live::PupilView> pupils = school.view().pupils;
    order(live::StartMatches{{{pupils.at(0).key, pupils.at(1).key, std::move(settings)}}});
  }

  Handset& mover() {
    const live::Table held = table();
    const std::int64_t key = held.players[index_of(held.match.to_move().value())].key;
    return key == ada.app().context().attendance()->device().play().post().you ? ada : bora;
  }

  /// Sows the mover's last legal pit, or any by lot.
  void move(Random* lot = nullptr) {
    const GameRecord game = table().match.game().record;
    const std::vector<Pit> pits = legal_moves(game.rules(), game.position());
    const Hole hole{game.position().to_move().value(),
                    lot != nullptr ? lot->pick(pits) : pits.back()};
    settle();
    mover().touch("hole." + to_string(hole));
    settle();
  }

  void wait_until(std::int64_t time) {
    while (school.now < time) {
      school.now = std::min(time, school.now + 1000);
      school.settle();
    }
  }

  /// Lets all stones come to rest, with the room's clock keeping up.
  void settle() {
    school.settle();
    while (std::any_of(school.handsets.begin(), school.handsets.end(),
                       [](Handset* handset) { return handset->shows("skip"); })) {
      school.wait(1);
    }
  }

  School school;
  MemoryStorage adas_storage;
  Handset ada{school, &adas_storage};
  Handset bora{school};
};

inline std::vector<GameEntry> archive_of(Driver& player) {
  std::vector<GameEntry> games;
  for (const auto& game : player.app().context().archive().log().games) {
    games.push_back(game.second);
  }
  return games;
}

}  // namespace mangala::test

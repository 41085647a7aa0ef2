#include <doctest/doctest.h>

#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

std::vector<Shared<Pack>> offering_another(const std::string& step_keys) {
  return {load_pack(pack_with_steps(R"({"id": "s", "offers_another": true, )" + step_keys + "}"))};
}

/// The first pit whose last stone falls in the store.
std::string repeating_pit(const Driver& player) {
  for (int pit = 1; pit <= 6; ++pit) {
    const int stones = player.stones("S" + std::to_string(pit));
    if (stones > 0 && pit + std::max(stones - 1, 1) == 7) {
      return "hole.S" + std::to_string(pit);
    }
  }
  return {};
}

}  // namespace

TEST_CASE("another one like this has another answer each time, and leaves the mark as it was") {
  const auto packs = offering_another(R"("type": "task", "text": "Try pit 4.",
      "goal": {"type": "rule", "rule": "repeat-turn"})");
  Driver player(packs);
  add_name(player, "Can");
  player.tap("continue");
  CHECK_FALSE(player.shows("another"));
  player.tap("hint");
  std::string last;
  for (int round = 0; round < 4; ++round) {
    const std::string pit = repeating_pit(player);
    CHECK(pit != std::exchange(last, pit));
    player.tap(pit);
    if (round == 1) {
      CHECK(player.faults_in_every_look() == "");
    }
    player.tap("another");
    CHECK_FALSE(contains(player.text("text"), "Try pit 4."));
    CHECK_FALSE(player.shows("continue"));
  }
  player.tap(repeating_pit(player));
  player.tap("continue");
  CHECK(reported(packs.front(), player.hand_in()) == "Can: with-hints");
}

TEST_CASE("another one can be skipped, and the mark stays") {
  const auto packs =
      offering_another(R"("type": "task", "goal": {"type": "rule", "rule": "repeat-turn"})");
  Driver player(packs);
  add_name(player, "Can");
  player.tap("continue");
  CHECK_FALSE(player.shows("skip-another"));
  player.tap(repeating_pit(player));
  player.tap("another");
  CHECK(player.faults_in_every_look() == "");
  player.tap("skip-another");
  CHECK(reported(packs.front(), player.hand_in()) == "Can: first-time");
}

TEST_CASE("where there is no other like it, the learner is told so and goes on") {
  Driver player(offering_another(R"("type": "predict", "rules": "kale", "move": 6,
      "position": "5,1,6,6,3,2/1,6,5,6,6,1 0-0 S", "ask": "next-player")"));
  player.tap("continue");
  player.tap("option.2");
  player.tap("another");
  CHECK(contains(player.text("feedback"), "could not find another"));
  CHECK_FALSE(player.shows("another"));
  CHECK(player.can_use("continue"));
}

}  // namespace mangala::test

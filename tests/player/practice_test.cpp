#include "pack/file.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

const std::string two_landings = pack_with_steps(R"(
    {"id": "a", "type": "predict", "move": 3, "ask": "landing"},
    {"id": "b", "type": "predict", "position": "start", "move": 1, "ask": "landing"})");

/// Counts as a child does, from the prompt's pit and the stones on the board.
void tap_landing(Driver& driver) {
  const std::string headline = driver.text("headline");
  REQUIRE_MESSAGE(headline.starts_with("Where does the last stone of pit "), headline);
  const int pit = std::stoi(headline.substr(headline.find("pit ") + 4));
  const int steps = std::max(1, driver.stones("S" + std::to_string(pit)) - 1);
  driver.tap("hole.S" + std::to_string(pit + steps));
  driver.tap("continue");
}

}  // namespace

TEST_CASE("a mistake is followed up, shows among the pupil's rules, and is reviewed the next day") {
  Driver driver({load_pack(two_landings)});
  CHECK_FALSE(driver.shows("mastery"));
  driver.tap("continue");
  driver.tap("hole.S-store");
  tap_landing(driver);
  CHECK(contains(driver.text("feedback"), "Here is a new board"));
  tap_landing(driver);
  tap_landing(driver);
  CHECK(contains(driver.text("score"), "Try the ones you missed"));
  driver.tap("practise");
  tap_landing(driver);
  CHECK(driver.text("verdict") == "Wonderful!");
  driver.tap("lessons");
  driver.tap("back");
  CHECK_FALSE(driver.shows("review"));
  CHECK_FALSE(driver.shows("daily-review"));
  driver.tap("mastery");
  CHECK(contains(driver.text("rule.sowing.state"), "You have it now"));
  CHECK(contains(driver.text("rule.pairing.state"), "not come to this yet"));
  CHECK(driver.faults() == "");
  driver.tap("back");

  driver.host().milliseconds += std::int64_t{20} * 60 * 60 * 1000;
  driver.wait(1);
  driver.tap("pack.p");
  driver.tap("daily-review");
  tap_landing(driver);
  CHECK(contains(driver.text("notice"), "That was today's review"));
  driver.press(view::Key::Escape);
  CHECK_FALSE(driver.shows("daily-review"));
  driver.tap("mastery");
  CHECK(driver.text("rule.sowing.state") == "You have mastered this.");
}

TEST_CASE("the end of a lesson says nearly there only when it is") {
  Driver driver;
  driver.tap("continue");
  driver.tap("steps");
  driver.tap("step.8");
  driver.tap("option.2");
  CHECK(driver.text("status") == "Solved");
  driver.tap("continue");
  CHECK(driver.text("verdict") == "The lesson is not finished yet.");
}

}  // namespace mangala::test

#include <algorithm>

#include "tests/player/driver.hpp"
#include "tests/support/pictures.hpp"

namespace mangala::test {

TEST_CASE("the player sets bold, italics and lists, and speaks and lists clean words") {
  Driver player;
  player.host().voices = {"en"};
  player.resize(360, 640);
  player.open_pack(
      pack_with_steps(R"({"id": "s", "type": "explain", "title": {"markdown": "Do **not** rush"},
    "text": {"markdown": "Be *calm*\n- Count every stone in the pit, one after another, before sowing\n- Sow"}})"),
      "l/s");
  const RecordingCanvas& canvas = player.canvas();
  CHECK(player.text("headline") == "Do not rush");
  CHECK(canvas.line_of("not").font.bold);
  CHECK_FALSE(canvas.line_of("Do ").font.bold);
  CHECK(canvas.line_of("calm").font.italic);
  const auto first = std::find_if(
      canvas.lines().begin(), canvas.lines().end(),
      [](const RecordingCanvas::Line& line) { return line.words.starts_with("Count"); });
  REQUIRE(first != canvas.lines().end());
  CHECK(first[-1].words == "• ");
  CHECK(first[1].ink.y > first->ink.y);
  CHECK(first[1].ink.x == doctest::Approx(first->ink.x));
  player.tap("read-aloud");
  CHECK(player.host().speech.at(0).words == "Do not rush");
  CHECK(player.faults_in_every_look() == "");
}

}  // namespace mangala::test

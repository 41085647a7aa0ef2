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

TEST_CASE("a picture of any shape leaves the buttons in view, and is enlarged by a tap") {
  for (const PixelSize size : {PixelSize{400, 300}, {100, 600}, {900, 20}}) {
    INFO(size.width);
    Driver player;
    player.open_pack(
        pack_with_steps(R"({"id": "s", "type": "quiz", "text": "Which board is in this picture?",
      "choices": [{"text": "Mangala", "correct": true}, {"text": "Kalah", "feedback": "Look at the stores."}, {"text": "Chess"}], )" +
                        picture_key(as_png(flag_bitmap(size.width, size.height))) + "}"),
        "l/s");
    CHECK(player.text("picture") == "Picture: A flag · Enlarge");
    CHECK(player.faults_in_every_look() == "");
    const view::Rect small = player.canvas().images().at(0);
    CHECK(small.width * static_cast<float>(size.height) ==
          doctest::Approx(small.height * static_cast<float>(size.width)));

    player.double_tap("picture");
    CHECK(player.canvas().images().at(0).width > small.width);
    CHECK(player.faults_in_every_look() == "");
    player.press(view::Key::Escape);
    player.tap("option.2");
    CHECK(contains(player.text("feedback"), "Look at the stores."));
    CHECK(player.faults_in_every_look() == "");
  }
}

}  // namespace mangala::test

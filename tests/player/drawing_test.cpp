#include <map>
#include <set>

#include "draw/graph.hpp"
#include "draw/stones.hpp"
#include "draw/wrap.hpp"
#include "screens/table.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {

TEST_CASE("a line never ends between a Turkish ordinal and its noun") {
  using Lines = std::vector<std::string>;
  RecordingCanvas canvas;
  const view::Font font;
  const float width = canvas.measure("Son taş rakibin 1. ", font);
  const auto lines_of = [&](const char* words) {
    Lines lines;
    for (const view::Line& line : wrap(canvas, {words}, font, width)) {
      lines.push_back(line.text.words);
    }
    return lines;
  };
  CHECK(lines_of("Son taş rakibin 1. kuyusuna düşer.") ==
        Lines{"Son taş rakibin", "1. kuyusuna düşer."});
  CHECK(lines_of("Then play on to 1. Well done.") == Lines{"Then play on to 1.", "Well done."});
}

TEST_CASE("a page that no longer needs to scroll comes to rest at its top") {
  Driver player;
  player.resize(640, 360);
  player.tap("settings");
  player.press(view::Key::PageDown);
  player.resize(1280, 800);
  while (player.app().next_frame_in() == 0.0) {
    player.wait(0);
  }
  CHECK(player.controls().find("language")->box.y >= player.controls().find("page")->box.y);
}

TEST_CASE("a header shows the whole of a long name of rules") {
  const std::string name = "Kalah as the Atatürk Primary School games club plays it on Fridays";
  Driver player;
  const auto drawn = [&] {
    std::string all;
    for (const RecordingCanvas::Line& line : player.canvas().lines()) {
      all += line.words + " ";
    }
    return all;
  };
  player.resize(1024, 768);
  player.open_pack(pack_with_steps(R"({"id": "s", "type": "explain", "text": "Look.",
    "position": "start", "rules": {"base": "kalah", "stones": 3, "name": ")" +
                                   name + R"("}})"),
                   "l");
  CHECK(contains(drawn(), name));
  for (const char* const id : {"back", "back", "play", "rules.5", "rules.5", "games.1", "start"}) {
    player.tap(id);
  }
  CHECK(contains(drawn(), name + " · Game 1 of 3"));
}

TEST_CASE("a mistaken path and the true one are both legible, even lap upon lap") {
  const auto path_of = [](int stones, int step, int holes) {
    std::vector<Hole> path;
    for (int stone = 0; stone < stones; ++stone) {
      const int place = (holes * 2 + stone * step) % holes;
      const Side side = place < 7 ? Side::South : Side::North;
      path.push_back(place % 7 == 6 ? Hole::store(side) : Hole(side, Pit{place % 7 + 1}));
    }
    return path;
  };
  const Hole pit{Side::South, Pit{2}};
  const StepView step{.marks = {{.type = MarkType::Label, .at = pit, .text = Text::plain("Here")}},
                      .feedback = Message::literal("The other way round."),
                      .tone = Tone::Wrong,
                      .boards = {{.position = start_position(RuleSet()),
                                  .highlights = {{pit, Emphasis::Wrong}},
                                  .path = path_of(25, 1, 13),
                                  .mistaken_path = path_of(20, -1, 14)}}};
  MemoryStorage storage;
  TestHost host(storage);
  const Settings settings{.text_size = TextSize::Largest};
  view::Table table(host, settings, {});
  table.present(step, {});
  for (const view::Rect window :
       {view::Rect{0, 0, 360, 640}, {0, 0, 740, 250}, {0, 0, 1280, 800}}) {
    RecordingCanvas canvas;
    view::Controls controls;
    view::Ui ui(canvas, controls, window, {.text_scale = settings.text_scale()});
    table.draw(ui, window, {});
    CHECK(canvas.faults(window) == "");
    for (const char* const words : {"12·25", "6·20", "8", "The right way", "Your way"}) {
      CHECK_MESSAGE(!canvas.line_of(words).visible.empty(), std::string(words));
    }
  }
}

TEST_CASE("the canvas of these tests notices text that cannot be read") {
  RecordingCanvas canvas;
  canvas.text({0, 20}, "under a badge", {}, {});
  canvas.fill_circle({20, 15}, 10, {});
  canvas.text({0, 60}, "under words", {}, {});
  canvas.text({30, 65}, "above", {}, {});
  canvas.text({190, 90}, "at the edge", {}, {});
  CHECK(canvas.faults({0, 0, 200, 100}) ==
        "covered: under a badge\ncovered: under words\nclipped: at the edge\n");
}

TEST_CASE("the flags of neighbouring moves do not hide each other") {
  const view::Rect window{0, 0, 360, 640};
  RecordingCanvas canvas;
  view::Controls controls;
  view::Ui ui(canvas, controls, window, {});
  draw_graph(
      ui, {0, 0, 360, 180},
      {.count = 60, .points = std::vector<view::Graph::Point>(60), .flags = {59, 0, 1, 58, 57}});
  CHECK(canvas.lines().size() == 5);
  CHECK(canvas.faults(window) == "");
}

TEST_CASE("the store with more stones never has the lower heap") {
  const view::BoardLayout layout({0, 0, 1000, 500}, {});
  for (int more = 25; more < 48; ++more) {
    Position board;
    board.set_stones(Hole::store(Side::South), more);
    board.set_stones(Hole::store(Side::North), 48 - more);
    std::map<Side, std::set<float>> rows;
    std::set<float> sizes;
    for (const view::StonePlace& stone : view::Stones(board).places(layout)) {
      rows[stone.hole.value().side()].insert(stone.centre.y);
      sizes.insert(stone.radius);
    }
    CHECK(sizes.size() == 1);
    CHECK(rows[Side::South].size() >= rows[Side::North].size());
  }
}

}  // namespace mangala::test

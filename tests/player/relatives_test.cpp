#include "draw/animation.hpp"
#include "mangala/notation.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

struct Showing {
  double seconds = 0;
  /// The holes that were emptied into a store, and those that were marked, in order.
  std::string taken;
  std::map<Emphasis, std::string> marked;
};

Showing watch_move(const char* game, const char* start, int pit) {
  const Move move = play(preset(game), position(start, game), Pit{pit});
  view::Animation animation;
  animation.play({Beat::of(move, {})});
  Showing seen;
  const auto note = [](std::string& list, Hole hole) {
    list += contains(list, to_string(hole)) ? "" : to_string(hole) + " ";
  };
  for (; animation.moving(); seen.seconds += 0.02) {
    const view::BoardPicture picture = animation.picture(0);
    for (const Highlight highlight : picture.highlights) {
      note(seen.marked[highlight.emphasis], highlight.hole);
      if (highlight.emphasis == Emphasis::Target && picture.destination &&
          picture.destination->position().stones(highlight.hole) <
              picture.stones.position().stones(highlight.hole)) {
        note(seen.taken, highlight.hole);
      }
    }
    animation.advance(0.02);
  }
  CHECK(animation.picture(0).stones.shows(move.after, 0, {}));
  return seen;
}

std::string game_from(const std::string& rules, const std::string& start) {
  return pack_with_steps(R"({"id": "s", "type": "play", "opponent": "person", "rules": ")" + rules +
                         R"(", "position": ")" + start + R"("})");
}

}  // namespace

TEST_CASE("relatives: a chain is taken pit by pit, and the pit that stops it is marked") {
  Showing chain = watch_move("oware", "1,0,0,0,0,4/3,1,2,1,0,5 15-16 S", 6);
  CHECK(chain.taken == "N4 N3 N2 ");
  CHECK(chain.marked[Emphasis::Barred] == "N1 ");
}

TEST_CASE("relatives: what a rule passes over or spares is marked") {
  CHECK(watch_move("oware", "0,0,13,0,0,2/1,2,0,4,0,0 13-13 S", 3).marked[Emphasis::Barred] ==
        "S3 ");
  Showing slam = watch_move("oware", "1,0,0,0,0,2/1,2,0,0,0,0 21-21 S", 6);
  CHECK(slam.taken.empty());
  CHECK(slam.marked[Emphasis::Barred] == "N2 N1 ");
  Showing twin = watch_move("togyzqumalaq", "K,1,0,0,0,0,0,0,1/2,1,0,0,0,0,0,0,0 0-0 S", 9);
  CHECK(twin.marked[Emphasis::Barred] == "N1 ");
  CHECK(twin.marked[Emphasis::Target] == "S1 ");
  CHECK(watch_move("oware", "0,0,0,0,0,1/3,0,0,0,0,5 19-20 S", 6).marked[Emphasis::Differs] ==
        "S1 S2 S3 S4 S5 S6 ");
  CHECK(watch_move("oware", "0,0,0,0,0,1/3,1,0,0,0,0 21-22 S", 6).marked[Emphasis::Barred] ==
        "N1 N2 ");
}

TEST_CASE("relatives: sixty stones are sown hardly longer than eleven") {
  const double few =
      watch_move("togyzqumalaq", "0,0,0,0,0,0,0,0,11/1,1,1,1,1,1,1,1,1 0-0 S", 9).seconds;
  const double many =
      watch_move("togyzqumalaq", "60,0,0,0,0,0,0,0,1/1,1,1,1,1,1,1,1,1 0-0 S", 1).seconds;
  CHECK(few == doctest::Approx(3.6).epsilon(0.02));
  CHECK(many == doctest::Approx(few).epsilon(0.02));
}

TEST_CASE("relatives: a game asks for an empty row to be fed, and says why a pit will not do") {
  Driver player;
  player.open_pack(game_from("oware", "1,0,0,2,2,0/0,0,0,0,0,0 20-23 S"), "l");
  CHECK(contains(player.text("headline"), "Feed the empty row"));
  player.tap("hole.S4");
  CHECK(contains(player.text("feedback"), "pit 4 do not get that far"));
  CHECK(player.faults_in_every_look() == "");
  player.tap("hole.S5");
  CHECK_FALSE(contains(player.text("headline"), "Feed"));
}

TEST_CASE("relatives: a refused tuzdyk is named so while the stones move, and then read aloud") {
  Driver player(course_packs(), nullptr, Language::Turkish);
  player.host().voices = {"tr"};
  player.open_pack(game_from("togyzqumalaq", "K,1,0,0,0,0,0,0,1/2,1,0,0,0,0,0,0,0 0-0 S"), "l");
  player.touch("hole.S9");
  CHECK(contains(player.text("feedback"), "Aynı numarada iki tuzdık olmaz"));
  player.settle();
  player.tap("read-aloud");
  std::string speech;
  for (const Text::Version& passage : player.host().speech) {
    speech += passage.words;
  }
  CHECK(contains(speech, "Senin birinci kuyun zaten tuzdık."));
}

}  // namespace mangala::test

#include "match/game_text.hpp"
#include "tests/player/live/club.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {

using std::chrono::minutes;

TEST_CASE("live games: a challenge is played to the end, archived once, and played again") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  CHECK_FALSE(ada.shows(club.tile_of("Ada")));
  ada.use({club.tile_of("Bora"), "rules.1", "invite"});
  CHECK(ada.text("challenge") == "Waiting for Bora to answer…");
  CHECK(bora.text("challenge") == "Ada wants to play with you.");
  CHECK(bora.text("terms").starts_with("Kalah"));
  bora.use({"accept"});
  CHECK(contains(ada.text("feedback"), "Your opponent is Bora."));
  const Side opener = club.table().match.to_move().value();
  const bool ada_opened = &club.mover() == &ada;

  for (int moves = 0; !club.table().is_over(); ++moves) {
    REQUIRE(moves < 200);
    for (const char* const help : {"hint", "undo", "review", "back"}) {
      REQUIRE_FALSE(club.mover().shows(help));
    }
    club.move();
  }
  const GameRecord game = club.table().match.game().record;
  CHECK(ada.stones("S-store") == game.position().store(Side::South));
  CHECK(game.start().to_move() == opener);
  ada.reload();
  for (Handset* const phone : {&ada, &bora}) {
    REQUIRE(archive_of(*phone).size() == 1);
    const GameEntry kept = archive_of(*phone).front();
    CHECK(kept.line == game_text(game));
    CHECK(kept.names[index_of(kept.own_side)] == phone->text("pupil"));
  }

  bora.use({"review"});
  CHECK(bora.shows("moments"));
  bora.use({"back", "rematch"});
  ada.use({"accept"});
  CHECK((&club.mover() == &ada) != ada_opened);
  CHECK(bora.can_use("resign"));
}

TEST_CASE("live games: a challenge can be declined or withdrawn") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  ada.use({club.tile_of("Bora"), "invite"});
  bora.use({"decline"});
  CHECK(ada.text("challenge") == "Bora cannot play just now.");
  ada.use({"ok"});
  CHECK_FALSE(ada.can_use(club.tile_of("Bora")));

  Handset can(school);
  can.join_as("Can");
  school.wait(1);
  can.use({club.tile_of("Ada")});
  bora.use({club.tile_of("Can"), "invite"});
  CHECK(can.text("delivery") == "You are asked to play");
  bora.use({"withdraw"});
  can.use({"back"});
  CHECK_FALSE(can.shows("challenge"));
  CHECK_FALSE(bora.shows("challenge"));
  CHECK(school.view().games.matches.empty());
}

TEST_CASE("live games: each sits at their own side, and sees the other's stones move") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.pair();
  const auto height_of = [](Handset& phone, const char* hole) {
    return phone.controls().find(hole)->box.y;
  };
  CHECK(height_of(ada, "hole.S1") > height_of(ada, "hole.N1"));
  CHECK(height_of(bora, "hole.S1") < height_of(bora, "hole.N1"));
  CHECK_FALSE(bora.can_use("hole.N1"));
  ada.use({"hole.N1"});
  CHECK(club.table().ply() == 0);

  // Pit 4 leaves a stone and earns another turn, which a second tap must not spend.
  ada.double_tap("hole.S4");
  school.settle();
  CHECK(bora.text("status") == "Watch");
  club.settle();
  CHECK(club.table().ply() == 1);
  ada.touch("hole.S1");
  club.settle();
  CHECK(club.table().ply() == 2);
  CHECK(bora.text("status") == "Your turn");
  CHECK(bora.stones("S1") == 1);
}

TEST_CASE("live games: a lost link, a reload, Back and a second tab all lead to the game") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.pair();
  ada.wifi().signal = Wifi::Signal::Lost;
  ada.use({"hole.S1"});
  school.wait(2);
  CHECK(contains(ada.text("headline"), "No connection"));
  CHECK(contains(bora.text("headline"), "Ada is not connected"));
  ada.wifi().signal = Wifi::Signal::Good;
  school.wait(9);
  club.settle();
  CHECK(club.table().ply() == 1);
  CHECK_FALSE(contains(bora.text("headline"), "not connected"));

  bora.press(view::Key::Escape);
  bora.reload();
  club.move();
  school.start_server();
  school.wait(9);
  Handset tab(school, &storage);
  tab.scan();
  tab.use({"me"});
  tab.use({"hole.S6"});
  club.settle();
  CHECK(club.table().ply() == 3);
  CHECK(ada.stones("S6") == 1);

  bora.use({"resign", "confirm"});
  club.settle();
  ada.app().refresh();
  CHECK(tab.text("headline") == "Your opponent gave up, so you win.");
  CHECK(archive_of(ada).size() == 1);
}

TEST_CASE("live games: one who stays away loses, and is told when they come back") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.pair();
  club.move();
  bora.wifi().signal = Wifi::Signal::Lost;
  for (int waited = 0; !ada.shows("claim"); ++waited) {
    REQUIRE(waited < 300);
    school.wait(1);
  }
  ada.use({"claim"});
  CHECK(ada.text("headline") == "Your opponent left, so you win.");
  bora.wifi().signal = Wifi::Signal::Good;
  bora.reload();
  CHECK(contains(bora.text("headline"), "You were away too long"));
  REQUIRE(archive_of(bora).size() == 1);
  CHECK(archive_of(bora).front().ending == HowEnded::Left);
  bora.use({"to-hall"});
  CHECK(bora.text("title") == "Let's play");
}

TEST_CASE("live games: the clocks are the teacher's, and no question hides one") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.pair({.clock = minutes(1)});
  club.wait_until(club.table().clock_from.value());
  school.wait(20);
  for (Handset* const phone : {&ada, &bora}) {
    CHECK(phone->text("clock.south") == "0:40");
    CHECK(phone->text("clock.north") == "1:00");
  }
  ada.use({"seat-menu"});
  CHECK(ada.text("time-left") == "0:40");
  CHECK_FALSE(ada.shows("not-me"));
  ada.use({"close", "resign"});
  school.wait(42);
  CHECK(ada.text("headline") == "Your time ran out, so your opponent wins.");
  CHECK(archive_of(ada).empty());
}

TEST_CASE("live games: draws and resignations add up to a match") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.pair({.games = 3});
  club.move();
  club.move();
  ada.use({"seat-menu", "offer-draw", "confirm"});
  CHECK(bora.text("headline") == "Ada offers a draw.");
  bora.use({"decline-draw"});
  CHECK(ada.text("headline") == "Bora wants to play on.");
  bora.use({"seat-menu", "offer-draw", "confirm"});
  ada.use({"accept-draw", "confirm"});
  CHECK(bora.text("headline") == "Both players agreed to a draw.");
  CHECK_FALSE(bora.shows("review"));
  CHECK(archive_of(bora).size() == 1);

  for (const char* const title : {"Game 2 of 3 · ½–½", "Game 3 of 3 · You lead 1½–½"}) {
    club.wait_until(club.table().until.value());
    school.wait(1);
    CHECK(bora.text("title") == title);
    club.move();
    ada.use({"resign", "cancel", "resign", "confirm"});
  }
  CHECK(contains(bora.text("feedback"), "You win the match 2½–½."));
  const std::vector<GameEntry> games = archive_of(bora);
  REQUIRE(games.size() == 3);
  CHECK(games[0].ending == HowEnded::Agreed);
  CHECK(games[2].ending == HowEnded::Resigned);
}

TEST_CASE("live games: others watch from the middle, and keep nothing") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.pair();
  club.move();
  Handset can(school);
  can.join_as("Can");
  school.wait(1);
  can.use({"watch." + std::to_string(club.table().id)});
  CHECK(can.text("status") == "Bora to move");
  CHECK(can.stones("S6") == 1);
  CHECK_FALSE(can.can_use("hole.N1"));
  CHECK_FALSE(can.shows("resign"));
  school.start_server();
  school.wait(9);
  club.move();
  CHECK(can.stones("N6") == 1);
  CHECK(can.text("feedback") == "Bora played pit 6.");
  club.order(live::RuleOn{club.table().id, live::Ruling::SecondWins});
  CHECK(can.text("headline") == "Your teacher has decided: Bora wins.");
  can.use({"back"});
  CHECK(can.text("title") == "Let's play");
  CHECK(archive_of(can).empty());
  REQUIRE(archive_of(ada).size() == 1);
  CHECK(archive_of(ada).front().result == GameResult::Loss);
}

TEST_CASE("live games: a tournament's round, bye and standing are shown") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  Handset can(school);
  can.join_as("Can");
  club.order(live::SetGames{{.access = live::Access::Paired}});
  live::Notice notice{.title = "Cup", .round = 2, .rounds = 5, .rank = 1, .players = 3};
  notice.half_points = 3;
  live::Notice bye = notice;
  bye.has_bye = true;
  club.order(live::Announce{{{school.pupil("Ada").key, notice}, {school.pupil("Can").key, bye}}});
  club.pair();
  CHECK(ada.text("feedback").starts_with("Cup · Round 2 of 5"));
  CHECK(can.text("round") == "Cup · Round 2 of 5");
  CHECK(can.text("place") ==
        "You have no opponent in this round. You are number 1 of 3. Your points: 1½.");
  bora.use({"resign", "confirm"});
  CHECK(contains(ada.text("feedback"), "number 1 of 3"));
  CHECK_FALSE(ada.shows("rematch"));
  club.pair();
  CHECK(ada.can_use("resign"));
}

TEST_CASE("live games: the class votes once on each move against the teacher") {
  Club club;
  auto& [school, storage, ada, bora] = club;
  club.order(live::StartVote{.time = std::chrono::seconds(30)});
  CHECK(ada.text("headline") == "Which pit should the class sow?");
  CHECK(ada.shows("class-time"));
  ada.use({"hole.S2"});
  ada.reload();
  CHECK(ada.text("headline") == "You voted for pit 2.");
  CHECK_FALSE(ada.can_use("hole.S1"));
  club.order(live::CloseVote{0});
  club.settle();
  CHECK(bora.stones("S2") == 1);
  CHECK(bora.text("headline") == "Your teacher is thinking.");
  club.order(live::MoveAsTeacher{1, 1});
  club.settle();
  CHECK(ada.can_use("hole.S1"));
}

TEST_CASE("live games: they take a lesson's place, and their archive outlasts the class") {
  School school(example_course());
  MemoryStorage storage;
  Handset ada(school, &storage);
  Handset bora(school);
  ada.join_as("Ada");
  bora.join_as("Bora");
  school.set({live::Way::OwnPace});
  school.tell(
      live::GameOrder(live::StartMatches{{{school.pupil("Ada").key, school.pupil("Bora").key}}}));
  ada.use({"hole.S1"});
  school.tell(live::GameOrder(live::SetGames{}));
  CHECK(ada.shows("lesson.repeat-turn"));
  school.tell(live::GameOrder(live::SetGames{{.access = live::Access::Open}}));
  bora.use({"resign", "confirm"});
  school.tell(live::End{});

  school.start_server();
  ada.join_as("Ada");
  school.tell(live::GameOrder(live::SetGames{{.access = live::Access::Open}}));
  ada.use({"archive"});
  CHECK(ada.text("game.1") == "Ada – Bora");
  Driver at_home(course_packs(), &storage);
  at_home.choose("Ada");
  CHECK(archive_of(at_home).size() == 1);
}

TEST_CASE("live games: every screen fits, with forty names") {
  std::vector<Pupil> list{{"Abdurrahman Karaosmanoğlu"}, {"Ayşegül Nur Küçükyıldırım"}};
  for (int number = 10; number < 48; ++number) {
    list.push_back({"Zeynep Yılmaz " + std::to_string(number)});
  }
  Club club(list);
  auto& [school, storage, ada, bora] = club;
  std::vector<std::unique_ptr<live::Link>> others;
  for (std::size_t index = 2; index < list.size(); ++index) {
    others.push_back(school.dial(std::make_shared<Wifi>()));
    others.back()->send(write_request(live::Hello{.code = school.invitation().code}));
    others.back()->send(
        write_request(live::Join{static_cast<std::int64_t>(school.pupil(list[index].name).key)}));
  }
  school.wait(1);
  const std::vector<live::PupilView> pupils = school.view().pupils;
  club.order(live::StartMatches{{{pupils[2].key, pupils[3].key}}});
  school.wait(1);
  CHECK(ada.can_use(club.tile_of(list.back().name)));
  ada.use({club.tile_of(list[1].name), "games.1", "clock.2", "move-limit.3"});
  CHECK(ada.faults_in_every_look() == "");
  ada.use({"invite"});
  CHECK(bora.faults_in_every_look() == "");
  bora.use({"accept"});
  CHECK(club.mover().faults_in_every_look() == "");
  club.move();
  club.move();
  ada.use({"seat-menu", "offer-draw", "confirm"});
  CHECK(bora.faults_in_every_look() == "");
  club.order(live::RuleOn{club.table().id, live::Ruling::FirstWins});
  school.wait(1);
  ada.use({"rematch"});
  CHECK(ada.faults_in_every_look() == "");
  CHECK(bora.faults_in_every_look() == "");
  club.order(live::StartVote{.time = std::chrono::seconds(30)});
  CHECK(bora.faults_in_every_look() == "");
}

TEST_CASE("live games: a game of Togyzqumalaq says why it stops, and is kept in its notation") {
  Club club;
  Random random(2);
  club.pair({.rules = {.base = Preset::Togyzqumalaq, .switches = {{Switch::Stones, 3}}}});
  club.move();
  for (int moves = 0; !club.table().is_over(); ++moves) {
    REQUIRE(moves < 400);
    club.move(&random);
  }
  CHECK(contains(club.ada.text("feedback"), "more than half"));
  REQUIRE(archive_of(club.bora).size() == 1);
  CHECK(archive_of(club.bora).front().line.starts_with("togyzqumalaq stones=3: 1. 92 "));
}

TEST_CASE("live games: a namesake on the same device has an archive of their own") {
  Club club;
  club.pair();
  club.move();
  club.ada.use({"resign", "confirm"});
  REQUIRE(archive_of(club.ada).size() == 1);

  School other(Pack(), {{"Ada"}});
  Handset namesake(other, &club.adas_storage);
  namesake.join_as("Ada");
  CHECK(archive_of(namesake).empty());
}

}  // namespace mangala::test

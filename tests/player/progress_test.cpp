#include "tests/player/quizzes.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {

using view::Key;

TEST_CASE("progress is saved after every step, and Continue resumes there in the next run") {
  MemoryStorage disk;
  Driver first(quizzes(), &disk);
  CHECK(first.text("continue") == "Start learning");
  first.tap("continue");
  first.wait(3);
  answer(first, false);

  Driver second(quizzes(), &disk);
  CHECK(second.text("pack.p.progress") == "1 of 3 steps");
  second.press(Key::Enter);
  CHECK(second.text("headline") == "Question b");
}

TEST_CASE("Continue goes back to the course after a puzzle") {
  Driver player(course_packs());
  player.open_pack(
      pack_with_steps(R"({"id": "a", "type": "task", "goal": {"type": "move", "pits": [1]}},
                                      {"id": "b", "type": "task", "position": "start", "goal": {"type": "move", "pits": [1]}})"),
      "l");
  player.type("1");
  player.tap("back");
  player.tap("back");
  CHECK(player.text("next-pack") == "Learn Mangala");
}

TEST_CASE("a lesson earns up to three stars, and missed steps come back until they are right") {
  Driver player(quizzes());
  player.tap("continue");
  answer(player, false);
  answer(player, false);
  answer(player);
  CHECK(contains(player.text("score"), "1 of 3"));
  player.tap("lessons");
  player.tap("back");
  CHECK(player.text("pack.p.stars") == "1 / 3");

  for (const char* const stars : {"2 / 3", "3 / 3"}) {
    player.tap("review");
    answer(player);
    if (player.shows("option.1")) {
      answer(player, false);
    }
    CHECK(player.text("pack.p.stars") == stars);
  }
  CHECK_FALSE(player.shows("review"));

  player.tap("pack.p");
  player.tap("lesson.l");
  for (int step = 0; step < 3; ++step) {
    answer(player);
  }
  CHECK(contains(player.text("score"), "1 of 3"));
}

TEST_CASE("two open players lose nothing of each other's") {
  MemoryStorage disk;
  Driver first(quizzes(), &disk);
  first.tap("continue");
  answer(first);
  Driver second(quizzes(), &disk);
  second.tap("continue");
  second.tap("steps");
  second.tap("step.3");
  answer(second);
  answer(first);
  CHECK(Driver(quizzes(), &disk).text("pack.p.progress") == "3 of 3 steps");
}

TEST_CASE("a player that starts with a pack still names damaged files, and asks who is playing") {
  MemoryStorage disk;
  {
    Driver earlier(quizzes(), &disk);
    add_name(earlier, "Can");
    add_name(earlier, "Ece");
  }
  disk.write("packs/damaged.json", "{");
  TestHost host(disk);
  view::App app(host, {}, Language::English);
  app.start();
  app.open_pack("pack.json", [] { return three_quizzes(); });
  RecordingCanvas canvas;
  app.frame(canvas, {0, 0, 1280, 800}, 0);
  CHECK(contains(app.controls().describe(), "packs/damaged.json"));
  app.input(view::Input::of(Key::Enter));
  app.frame(canvas, {0, 0, 1280, 800}, 0);
  CHECK(contains(app.controls().describe(), "Who is playing?"));
}

TEST_CASE("a mistake counts and stays on the table after a crash, or after going back") {
  MemoryStorage disk;
  Driver crashed(quizzes(), &disk);
  crashed.tap("continue");
  crashed.tap("option.2");

  Driver player(quizzes(), &disk);
  player.tap("continue");
  CHECK(player.text("feedback") == "Not that one. Try another.");
  answer(player);
  player.tap("option.2");
  player.tap("back");
  player.tap("lesson.l");
  answer(player);
  answer(player);
  CHECK(contains(player.text("score"), "1 of 3"));
}

TEST_CASE("answers given while the disk is full are saved once there is room") {
  SmallStorage disk;
  Driver player(quizzes(), &disk);
  player.tap("continue");
  answer(player);
  disk.is_full = true;
  player.tap("option.1");
  CHECK(contains(player.text("notice"), "the disk is full"));
  player.tap("ok");
  player.tap("continue");
  answer(player);
  CHECK(player.text("pupil") == "Not saved · Guest");

  disk.is_full = false;
  CHECK(Driver(quizzes(), &disk).text("pack.p.progress") == "1 of 3 steps");
  player.wait(player.app().next_frame_in().value());
  CHECK(player.text("pupil") == "Guest");
  CHECK(Driver(quizzes(), &disk).text("pack.p.progress") == "3 of 3 steps");
}

TEST_CASE("slow grading shows its progress, and need not be waited for") {
  Driver player(quizzes());
  player.tap("continue");
  answer(player);
  answer(player);
  player.host().holds_jobs = true;
  answer(player);
  player.wait(1);
  CHECK(player.text("title") == "Looking through your answers…");
  player.tap("cancel");
  CHECK(player.text("lesson.l.progress") == "2 of 3 steps");
  player.host().holds_jobs = false;
  player.host().run_held_jobs();
  player.settle();
  CHECK(player.text("lesson.l.progress") == "3 of 3 steps");
}

TEST_CASE("an opened pack stays, and a later edition asks only its changed questions again") {
  MemoryStorage disk;
  Driver first({}, &disk);
  first.tap("open-pack");
  CHECK(first.host().times_asked_for_a_pack == 1);
  first.open_pack(three_quizzes(), "l");
  answer(first);
  answer(first);

  Driver second({}, &disk);
  CHECK(second.text("pack.p.progress") == "2 of 3 steps");
  std::string edition = three_quizzes();
  edition.replace(edition.find("Question a"), 8, "Riddle").insert(1, R"("edition": 2, )");
  second.open_pack(edition);
  CHECK(second.text("lesson.l.progress") == "1 of 3 steps");
  second.tap("lesson.l");
  CHECK(second.text("headline") == "Riddle a");
  second.tap("back");

  second.open_pack(three_quizzes());
  CHECK(contains(second.text("notice"), "is an older edition"));
  second.tap("cancel");
  CHECK(second.text("lesson.l.progress") == "1 of 3 steps");
  second.tap("remove");
  second.tap("confirm");
  CHECK_FALSE(second.shows("pack.p"));
  CHECK(disk.list("packs").empty());
}

TEST_CASE("no pack takes the place of a different one without asking") {
  Driver player;
  player.open_pack(three_quizzes());
  player.open_pack(three_quizzes());
  CHECK(player.shows("lesson.l"));
  player.open_pack(pack_with_steps(quiz("other")));
  CHECK(contains(player.text("notice"), "is not the same as"));
  player.tap("confirm");
  CHECK(player.text("lesson.l.progress") == "0 of 1 step");

  Pack impostor = load_pack(three_quizzes());
  impostor.id = "mangala";
  impostor.edition = 9;
  player.open_pack(save_pack(impostor));
  CHECK(contains(player.text("notice"), "came with the program"));
  player.press(Key::Enter);
  player.tap("back");
  CHECK(player.text("pack.mangala.title") == "Learn Mangala");
}

TEST_CASE("an older window keeps the settings that a newer one has made") {
  MemoryStorage disk;
  Driver older(quizzes(), &disk);
  older.tap("settings");
  Driver newer(quizzes(), &disk);
  newer.tap("settings");
  newer.tap("sound.0");
  older.tap("speed.3");
  const Settings saved = load_settings(disk);
  CHECK_FALSE(saved.sound);
  CHECK(saved.speed == Speed::Off);
}

TEST_CASE("a file that is no pack gets a notice with the cause and the place") {
  Driver player(quizzes());
  player.open_pack("{\n\"format\" 1}");
  CHECK(contains(player.text("notice"), "pack.json: Line 2, column 10"));
  player.tap("ok");
  CHECK(player.shows("pack.p"));
}

TEST_CASE("settings take effect at once and are remembered") {
  MemoryStorage disk;
  Driver player(quizzes(), &disk);
  player.tap("settings");
  const float usual_height = player.controls().find("keys")->box.height;
  for (const char* const id :
       {"text-size.2", "speed.3", "contrast.1", "sound.0", "full-screen.1"}) {
    player.tap(id);
  }
  CHECK(player.controls().find("keys")->box.height > usual_height);
  CHECK(player.host().full_screen);
  player.tap("language.0");
  CHECK(player.text("title") == "Ayarlar");

  Driver next(quizzes(), &disk);
  CHECK(next.app().context().settings() == player.app().context().settings());
  next.open_pack(pack_with_steps(R"({"id": "d", "type": "demo", "moves": [4]})"), "l");
  next.tap("confirm");
  next.touch("go");
  CHECK(next.text("continue") == "Bitir");
  CHECK(next.stones("S-store") == 1);
  CHECK(next.host().sounds.empty());
}

}  // namespace mangala::test

#include "host/files.hpp"
#include "host/folder_storage.hpp"
#include "pack/file.hpp"
#include "tests/player/driver.hpp"
#include "text/stable_hash.hpp"

namespace mangala::test {

using view::Key;

namespace {

std::string quiz(const std::string& id) {
  return R"({"id": ")" + id + R"(", "type": "quiz", "title": "Question )" + id +
         R"(", "choices": [{"text": "Yes", "correct": true}, {"text": "No"}]})";
}

const std::string three_quizzes = pack_with_steps(quiz("a") + "," + quiz("b") + "," + quiz("c"));

std::vector<Shared<Pack>> quizzes() {
  return {load_pack(three_quizzes)};
}

void answer(Driver& player, bool right_at_once = true) {
  if (!right_at_once) {
    player.tap("option.2");
  }
  player.tap("option.1");
  player.tap("continue");
}

void add_name(Driver& player, const std::string& name) {
  player.tap("profile");
  player.tap("new-profile");
  player.type(name);
  player.press(Key::Enter);
}

/// Fails from the chosen write on, as a full disk does, or a kill between two writes.
class FailingStorage final : public MemoryStorage {
 public:
  void write(const std::string& name, std::string_view bytes) override {
    if (writes_left-- <= 0) {
      throw Error(msg("cause.disk-full"));
    }
    MemoryStorage::write(name, bytes);
  }

  int writes_left = 1000;
};

}  // namespace

TEST_CASE("progress is saved after every step, and Continue resumes there in the next run") {
  MemoryStorage disk;
  Driver first(quizzes(), &disk);
  CHECK(first.text("continue") == "Start learning");
  first.tap("continue");
  first.wait(3);
  answer(first, false);

  Driver second(quizzes(), &disk);
  CHECK(second.text("pack.p.progress") == "1 of 3 steps");
  const Attempt attempt = second.app().context().progress().attempts().front();
  CHECK(attempt.commands == std::vector{Command::choose(1), Command::choose(0)});
  CHECK(attempt.mistakes == 1);
  CHECK(attempt.milliseconds >= 3000);
  CHECK(attempt.fingerprint.size() == 16);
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
}

TEST_CASE("each profile has its own progress, whatever its name") {
  const TemporaryFolder folder;
  FolderStorage disk([&] { return folder.path() / "data"; });
  {
    Driver player(quizzes(), &disk);
    add_name(player, "../Işıl \"{n}\"");
    player.tap("continue");
    answer(player);
    player.tap("back");
    player.tap("back");
    add_name(player, "Can");
    CHECK(player.text("pack.p.progress") == "0 of 3 steps");
  }
  Driver next_day(quizzes(), &disk);
  CHECK(next_day.text("title") == "Who is playing?");
  CHECK(next_day.text("profile.1") == "../Işıl \"{n}\"");
  next_day.tap("profile.1");
  CHECK(next_day.text("pack.p.progress") == "1 of 3 steps");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a name can be spelt by touch alone") {
  Driver player(quizzes());
  player.tap("profile");
  player.tap("new-profile");
  for (const char* const id : {"letter.3", "letter.0", "letter.0", "erase", "letter.16", "ok"}) {
    player.tap(id);
  }
  CHECK(player.text("profile") == "Çan");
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

TEST_CASE("a damaged progress file loses nothing") {
  for (const std::size_t damaged : {0U, 1U}) {
    MemoryStorage disk;
    Driver first(quizzes(), &disk);
    first.tap("continue");
    answer(first);
    const std::string file = disk.list("progress").at(damaged);
    disk.write(file, disk.read(file).value().substr(0, 90));
    CHECK(Driver(quizzes(), &disk).text("pack.p.progress") == "1 of 3 steps");
  }
}

TEST_CASE("progress that cannot be read at all is named and left alone") {
  MemoryStorage disk;
  const std::string file = "progress/" + stable_hash("") + "-1.a.json";
  const std::string newer = R"({"format": "mangala-progress", "version": 2})";
  disk.write(file, newer);
  Driver player(quizzes(), &disk);
  CHECK(contains(player.text("notice"), "newer"));
  player.tap("ok");
  player.tap("continue");
  answer(player);
  CHECK(disk.read(file) == newer);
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
  app.open_pack("pack.json", [] { return three_quizzes; });
  RecordingCanvas canvas;
  app.frame(canvas, {0, 0, 1280, 800}, 0);
  CHECK(contains(app.controls().describe(), "packs/damaged.json"));
  app.input(view::Input::of(Key::Enter));
  app.frame(canvas, {0, 0, 1280, 800}, 0);
  CHECK(contains(app.controls().describe(), "Who is playing?"));
}

TEST_CASE("a save that fails as a lesson closes is told at once") {
  FailingStorage disk;
  Driver player(quizzes(), &disk);
  player.tap("continue");
  player.tap("option.2");
  disk.writes_left = 0;
  player.open_pack(three_quizzes);
  CHECK(contains(player.text("notice"), "the disk is full"));
}

TEST_CASE("a save that fails half-way is told once, and caught up by the next") {
  FailingStorage disk;
  Driver player(quizzes(), &disk);
  player.tap("continue");
  disk.writes_left = 1;
  player.tap("option.1");
  CHECK(contains(player.text("notice"), "the disk is full"));
  CHECK(Driver(quizzes(), &disk).text("pack.p.progress") == "1 of 3 steps");
  player.tap("ok");
  player.tap("continue");
  answer(player);
  disk.writes_left = 1000;
  answer(player);
  CHECK(Driver(quizzes(), &disk).text("pack.p.progress") == "3 of 3 steps");
}

TEST_CASE("an opened pack stays, and a newer copy replaces it without losing progress") {
  MemoryStorage disk;
  Driver first({}, &disk);
  first.tap("open-pack");
  CHECK(first.host().times_asked_for_a_pack == 1);
  first.open_pack(three_quizzes, "l");
  answer(first);

  Driver second({}, &disk);
  CHECK(second.text("pack.p.progress") == "1 of 3 steps");
  second.open_pack(pack_with_steps(quiz("new") + "," + quiz("a")));
  CHECK(second.text("lesson.l.progress") == "1 of 2 steps");
  second.tap("remove");
  second.tap("confirm");
  CHECK_FALSE(second.shows("pack.p"));
  CHECK(disk.list("packs").empty());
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
  next.touch("go");
  CHECK(next.text("continue") == "Bitir");
  CHECK(next.stones("S-store") == 1);
  CHECK(next.host().sounds.empty());
}

TEST_CASE("a progress file of format version 1 opens whole") {
  const std::string bytes = read_file(source_file("tests/data/progress-1.json"));
  const ProgressFile file = read_progress(bytes);
  CHECK(file.profile == "Öğrenci");
  CHECK(file.attempts.size() == 2);
  CHECK(file.games.size() == 1);
  CHECK(file.match.has_value());
  CHECK(write_progress(file) == bytes);
}

}  // namespace mangala::test

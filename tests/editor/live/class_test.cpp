#include "classroom/book/gradebook.hpp"
#include "classroom/book/store.hpp"
#include "classroom/live/unfinished.hpp"
#include "net/server.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/live/phone.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::editor {
namespace {

using test::contains;
using test::ScriptedPhone;

/// The example course, whose second lesson is a test, is open in the editor.
struct Teacher : Driver {
  explicit Teacher(Language language = Language::English, bool has_list = true) : Driver(language) {
    if (has_list) {
      Gradebook(book_file())
          .enrol({{.name = "5-A", .pupils = {{"Bora"}, {"Ada ##%s"}, {"Çağla"}}}});
    }
    Pack edited = *test::example_course();
    Lesson exam = *edited.lessons.front();
    exam.id = "exam";
    exam.mode = Mode::Test;
    std::erase_if(exam.steps, [](const Shared<Step>& step) { return step->id != "where"; });
    Step only = *exam.steps.front();
    only.id = "once";
    only.position = to_string(question_at({test::example_course(), 0, 1}, {}).plan.start.value());
    exam.steps = {only};
    edited.lessons.back() = exam;
    pack = edited;
    write_file_atomically(file("course.json"), save_pack(edited));
    drop({file("course.json")});
  }

  void await(const std::string& id, const std::string& words = "") {
    test::wait_until(id + " to say \"" + words + '"', [&] {
      settle();
      return has(id) && contains(text(id), words);
    });
  }

  std::string start() {
    click("menu.class");
    click("dialog.agree");
    await("live.qr");
    return text("live.qr");
  }

  void begin(const std::string& way) {
    click("live.way." + way);
    click("dialog.agree");
  }

  [[nodiscard]] Answers answers(const std::map<std::string, std::string>& actions) const {
    test::Notebook notebook;
    notebook.now = time_now();
    notebook.play(pack, actions);
    return notebook.hand_in(*pack).answers;
  }

  [[nodiscard]] ClassRecord record() const {
    const Gradebook book(book_file());
    return book.load(book.classes().at(0).key);
  }

  Shared<Pack> pack;
};

live::Setting await_setting(ScriptedPhone& phone, live::Way way,
                            live::Phase phase = live::Phase::Open) {
  return phone
      .await<live::State>([&](const live::State& state) {
        return state.setting.way == way && state.setting.phase == phase;
      })
      .setting;
}

void await_silence_at(const std::string& url) {
  test::wait_until("the port to close", [&] {
    const auto link =
        net::dial(live::read_invitation(url).value().address, live::socket_path, [] {});
    link->send(live::write_request(live::Hello{}));
    bool has_replied = false;
    test::wait_until("a reply or none", [&] {
      const bool is_closed = link->is_closed();
      has_replied = !link->take().empty();
      return is_closed || has_replied;
    });
    return !has_replied;
  });
}

TEST_CASE("two clicks start a class, the grid follows it, and its end leads to the gradebook") {
  Teacher teacher;
  const std::string url = teacher.start();
  ScriptedPhone bora(url);
  bora.join("Bora");
  teacher.await("live.join.count", "1 of 3 joined");
  CHECK(teacher.text("live.joined.1") == "Bora");
  CHECK(url.starts_with("http://" + teacher.text("live.join.address") + "/"));

  teacher.begin("own-pace");
  CHECK(await_setting(bora, live::Way::OwnPace).lesson.empty());
  bora.say(live::Here{"repeat-turn/where"});
  bora.answer(teacher.answers({{"where", "S1 S2"}}));
  teacher.click("live.tab.pupils");
  teacher.await("live.pupil.2", "0/5\nStuck · 1.2");
  CHECK(teacher.text("live.pupil.1") == "Ada ##%s\nNot joined");
  CHECK(teacher.text("live.summary") == "1 stuck · 2 not joined");

  teacher.click("live.pupil.2");
  teacher.await("replay.deed", "pit 2");
  bora.answer(teacher.answers({{"where", "S-store"}}));
  teacher.await("live.question.1", "right after mistakes");
  teacher.click("live.back");
  teacher.click("live.pause");
  bora.await<live::State>([](const live::State& state) { return state.setting.is_paused; });
  {
    ScriptedPhone late(url);
    late.join("Çağla");
  }
  teacher.await("live.pupil.3", "Away");

  teacher.click("live.tab.editor");
  CHECK(contains(teacher.text("live.address"), live::read_invitation(url).value().address));
  teacher.click("live.end");
  CHECK(contains(teacher.text("dialog.final"), "1 pupil is away"));
  teacher.click("dialog.agree");
  CHECK(bora.await<live::Refused>().reason == live::Refusal::Ended);
  await_silence_at(url);
  teacher.click("live.ended.results");
  CHECK(teacher.text("book.class") == "5-A");
  CHECK(teacher.has("book.assignment"));
  teacher.restart();
  CHECK_FALSE(teacher.has("live.resume"));
}

TEST_CASE("a live test shows no mark until the teacher asks, and is closed and released") {
  Teacher teacher;
  const std::string url = teacher.start();
  ScriptedPhone bora(url);
  bora.join("Bora");
  teacher.click("live.way.test");
  teacher.click("live.test.limited");
  teacher.fill("live.test.minutes", U"7");
  teacher.click("dialog.agree");
  const live::Setting opened = await_setting(bora, live::Way::Test);
  CHECK(std::abs(opened.until.value() - opened.since - std::int64_t{7} * 60'000) < 60'000);
  bora.answer(teacher.answers({{"once", "S1"}}));
  teacher.await("live.pupil.2", "Done");
  CHECK(teacher.text("live.pupil.2") == "Bora\n1/1\nDone");
  teacher.click("live.pupil.2");
  CHECK(teacher.has("live.board-hidden"));
  teacher.click("live.marks");
  teacher.await("replay.board");
  teacher.click("live.back");
  CHECK(contains(teacher.text("live.pupil.2"), "0 right"));

  teacher.click("live.test.longer");
  CHECK(await_setting(bora, live::Way::Test).until == *opened.until + std::int64_t{5} * 60'000);
  teacher.double_click("live.test.close");
  await_setting(bora, live::Way::Test, live::Phase::Closed);
  teacher.await("live.test.release");
  ScriptedPhone late(url);
  late.join("Çağla");
  teacher.await("live.summary", "1 done · 1 did not finish");
  teacher.click("live.test.release");
  teacher.click("dialog.agree");
  await_setting(bora, live::Way::Test, live::Phase::Revealed);
  teacher.await("live.setting", "answers released");
  teacher.begin("test");
  teacher.await("banner", "cannot be opened again");
}

TEST_CASE("together, the phones follow the board, and nothing on it names a pupil") {
  Teacher teacher(Language::Turkish);
  ScriptedPhone bora(teacher.start());
  bora.join("Bora");
  teacher.begin("together");
  CHECK(await_setting(bora, live::Way::Together).step == "intro");
  teacher.press({Key::F5, Key::PageDown});
  CHECK(await_setting(bora, live::Way::Together).step == "where");
  bora.answer(teacher.answers({{"where", "S-store"}}));
  teacher.await("learner.answered", "1/1");
  teacher.click("live.tab.pupils");
  CHECK_FALSE(contains(teacher.text("live.pupil.2"), "1/1"));
  teacher.click("live.marks");
  teacher.await("live.pupil.2", "1/1");
  teacher.click("live.tab.board");
  CHECK(teacher.has("live.address"));
  for (const Control& control : teacher.controls()) {
    CHECK_FALSE(contains(control.text, "Bora"));
  }
  teacher.click("live.tab.join");
  teacher.begin("own-pace");
  await_setting(bora, live::Way::OwnPace);
  CHECK_FALSE(teacher.has("live.tab.board"));
}

TEST_CASE("the teacher frees a name, removes a pupil and locks the class") {
  Teacher teacher;
  const std::string url = teacher.start();
  ScriptedPhone phone(url);
  phone.join("Bora");
  teacher.begin("own-pace");
  await_setting(phone, live::Way::OwnPace);
  phone.answer(teacher.answers({{"where", "S-store"}}));
  teacher.click("live.tab.pupils");
  const auto act = [&](const char* state, const char* button, const char* answer) {
    teacher.await("live.pupil.2", state);
    for (const char* const id : {"live.pupil.2", button, answer}) {
      teacher.click(id);
    }
    return phone.await<live::Refused>().reason;
  };
  CHECK(act("1/5", "live.free", "live.free.same") == live::Refusal::Freed);
  CHECK(teacher.record().tray.empty());
  phone.join("Bora");
  phone.answer(teacher.answers({{"try", "S3"}}));
  CHECK(act("Here", "live.free", "live.free.other") == live::Refusal::Freed);
  CHECK(teacher.record().tray.size() == 1);
  phone.join("Bora");
  CHECK(act("1/5", "live.remove", "dialog.agree") == live::Refusal::Removed);
  teacher.await("live.pupil.2", "Removed");

  teacher.click("live.tab.join");
  teacher.click("live.lock");
  teacher.await("live.join.locked");
  CHECK(ScriptedPhone(url).await<live::Refused>().reason == live::Refusal::Locked);
}

TEST_CASE("quitting asks first, and ends the class") {
  Teacher teacher(Language::English, false);
  const std::string url = teacher.start();
  teacher.send(KeyTap::control('q'));
  teacher.click("dialog.cancel");
  CHECK_FALSE(teacher.workspace().has_quit());
  ScriptedPhone ali(url);
  ali.join("Ali");
  teacher.send(KeyTap::control('q'));
  teacher.click("dialog.agree");
  CHECK(teacher.workspace().has_quit());
  teacher.restart();
  CHECK(ali.await<live::Refused>().reason == live::Refusal::Ended);
  CHECK_FALSE(teacher.has("live.resume"));

  // The next Ali may be another child, so that class is not proposed.
  teacher.click("welcome.class");
  CHECK(teacher.text("live.start.class").starts_with("No list"));
  teacher.click("dialog.agree");
  teacher.await("live.join.count", "0 joined");
  teacher.click("live.end");
  teacher.click("dialog.agree");
  teacher.restart();
  CHECK(Gradebook(teacher.book_file()).classes().size() == 1);
}

TEST_CASE("a class that was not ended is offered at the next start") {
  Teacher teacher;
  const std::string url = teacher.start();
  ScriptedPhone bora(url);
  bora.join("Bora");
  teacher.begin("together");
  await_setting(bora, live::Way::Together);
  CHECK_FALSE(live::find_unfinished_class(teacher.book_file()).has_value());
  teacher.restart();
  await_silence_at(url);
  CHECK(contains(teacher.text("banner"), "5-A"));

  SUBCASE("it goes on at the same address") {
    teacher.click("live.resume");
    teacher.await("live.tab.board");
    CHECK(ScriptedPhone(url, bora.token()).await<live::Seated>().pupil.name == "Bora");
    CHECK_FALSE(teacher.has("banner"));
  }
  SUBCASE("another port is offered if its own is in use") {
    const std::string address = live::read_invitation(url).value().address;
    const std::size_t colon = address.find(':');
    const net::Server other(
        {.address = address.substr(0, colon),
         .port = static_cast<std::uint16_t>(std::stoi(address.substr(colon + 1)))});
    teacher.click("live.resume");
    teacher.await("live.start.failure", "Another program");
    teacher.click("live.start.port");
    teacher.await("live.address");
    CHECK_FALSE(contains(teacher.text("live.address"), address));
  }
  SUBCASE("it is ended") {
    teacher.click("live.end");
    teacher.restart();
    CHECK_FALSE(teacher.has("banner"));
  }
}

TEST_CASE("a pack with errors starts no class, and another can be chosen") {
  Teacher teacher;
  write_file_atomically(
      teacher.file("bad.json"),
      test::pack_with_steps(R"({"id": "s", "type": "predict", "position": "1,2"})"));
  teacher.click("menu.class");
  teacher.choose("live.start.pack", "file");
  teacher.type(teacher.file("bad.json").u32string() + U"\n");
  teacher.click("dialog.agree");
  teacher.await("live.start.failure", "This pack has");
  CHECK(contains(teacher.text("live.start.error.1"), "› 1."));
  CHECK(teacher.record().assignments.empty());
  teacher.choose("live.start.pack", "open");
  teacher.click("dialog.agree");
  teacher.await("live.qr");
}

TEST_CASE("a whole shipped course reaches a pupil's device") {
  Teacher teacher;
  teacher.click("menu.class");
  teacher.choose("live.start.pack", "mangala");
  teacher.click("dialog.agree");
  teacher.await("live.qr");
  ScriptedPhone bora(teacher.text("live.qr"));
  bora.join("Bora");
  CHECK(load_pack(bora.await<live::Lessons>().pack).lessons.size() ==
        load_pack_file(test::source_file("lessons/mangala.json")).lessons.size());
}

TEST_CASE("a live class stops when its class is deleted") {
  Teacher teacher;
  const std::string url = teacher.start();
  Gradebook(teacher.book_file()).delete_class(teacher.record().key);
  teacher.await("banner", "The class has ended");
  CHECK_FALSE(teacher.has("live.address"));
  await_silence_at(url);
}

TEST_CASE("the teacher is told when a live class's answers cannot be saved") {
  Teacher teacher;
  ScriptedPhone bora(teacher.start());
  bora.join("Bora");
  teacher.begin("own-pace");
  await_setting(bora, live::Way::OwnPace);
  write_file_atomically(teacher.book_file(), "This is no gradebook.");
  bora.say(live::Batch{1, bora.token(), teacher.answers({{"where", "S1"}})});
  teacher.await("live.failure", "Answers cannot be saved");
}

}  // namespace
}  // namespace mangala::editor

#include "tests/player/live/school.hpp"
#include "tests/player/quizzes.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

using Signal = Wifi::Signal;

const live::Setting on_the_quizzes{.way = live::Way::OwnPace, .lesson = "l"};
const std::vector<std::string> rightly{"option.1", "continue"};

std::string tile_of(const School& school, const std::string& name) {
  return "name." + std::to_string(static_cast<std::int64_t>(school.pupil(name).key));
}

}  // namespace

TEST_CASE("live: pupils pick their names, wait, and work at their own pace, and so do latecomers") {
  School school(quizzes().front());
  Handset ada(school);
  ada.scan();
  CHECK(ada.faults_in_every_look() == "");
  ada.use({tile_of(school, "Bora")});
  CHECK(ada.text("title") == "Are you Bora?");
  ada.use({"not-me"});
  ada.pick("Ada");
  CHECK(ada.text("title") == "You are in!");
  CHECK(ada.faults_in_every_look() == "");
  CHECK(school.pupil("Ada").presence == live::Presence::Here);
  CHECK(school.pupil("Bora").presence == live::Presence::NotJoined);

  school.set(on_the_quizzes);
  CHECK(ada.faults_in_every_look() == "");
  ada.use(rightly);
  CHECK(school.pupil("Ada").place == "l/b");
  ada.use({"option.2", "option.1", "continue", "option.1", "continue"});
  CHECK_FALSE(ada.shows("hand-in"));
  CHECK(ada.text("delivery") == "Sent");
  CHECK(ada.faults_in_every_look() == "");
  CHECK(school.marks_of("Ada") == "first-time after-mistakes first-time");
  ada.use({"lessons"});
  CHECK(ada.faults_in_every_look() == "");
  ada.press(view::Key::Escape);
  ada.use({"seat-menu"});
  CHECK(ada.faults_in_every_look() == "");

  Handset bora(school);
  bora.join_as("Bora");
  bora.use(rightly);
  CHECK(school.marks_of("Bora") == "first-time not-tried not-tried");
}

TEST_CASE("live: with no list names are typed, and a namesake is not taken for the first") {
  School school(quizzes().front(), {});
  Handset first(school);
  Handset second(school);
  first.scan();
  first.give_name("Ali");
  school.wait(1);
  CHECK(first.text("pupil") == "Ali");

  second.scan();
  second.give_name("ali");
  school.wait(1);
  CHECK(contains(second.text("notice"), "add your surname"));
  CHECK(second.faults_in_every_look() == "");
  second.use({"ok"});
  second.give_name("Ali Kaya");
  school.wait(1);
  CHECK(second.text("pupil") == "Ali Kaya");
  CHECK(school.view().pupils.size() == 2);

  school.tell(live::Free{school.pupil("Ali").key});
  first.use({"ok"});
  CHECK(first.faults_in_every_look() == "");
  first.pick("Ali");
  CHECK(first.text("pupil") == "Ali");
}

TEST_CASE("live: the native player joins by address, and leaves with its own profile untouched") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  Handset pc(school);
  pc.use({"join"});
  CHECK_FALSE(pc.can_use("ok"));
  CHECK(pc.faults_in_every_look() == "");
  pc.type("192.168.1.6");
  pc.use({"ok"});
  pc.type("111111");
  school.wait(1);
  CHECK(pc.faults_in_every_look() == "");
  pc.use({"ok"});
  CHECK(contains(pc.text("notice"), "not answering"));
  CHECK(pc.faults_in_every_look() == "");

  pc.use({"other-address"});
  pc.type("192,168,1,5/" + school.invitation().code);
  pc.use({"ok"});
  pc.pick("Ada");
  pc.use({"option.1", "back", "seat-menu"});
  CHECK(pc.faults_in_every_look() == "");
  pc.use({"leave"});
  CHECK(pc.app().context().workbook().is_blank());
  CHECK(school.pupil("Ada").presence == live::Presence::Away);

  pc.use({"join", "ok", "me"});
  CHECK(pc.text("headline") == "Question b");
}

TEST_CASE("live: a wrong code shows no name, and the right one can be typed") {
  School school(quizzes().front());
  Handset phone(school);
  phone.open_page({{School::address, school.invitation().code == "111111" ? "222222" : "111111"}});
  CHECK(contains(phone.text("about"), "did not work"));
  CHECK_FALSE(contains(phone.wifi().heard, "Ada"));
  CHECK(phone.faults_in_every_look() == "");
  phone.type(school.invitation().code);
  phone.use({"ok"});
  phone.pick("Ada");
  CHECK(phone.text("title") == "You are in!");
}

TEST_CASE("live: a taken name is refused until the teacher frees it, and the work moves with it") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  Handset old_phone(school);
  Handset new_phone(school);
  new_phone.scan();
  new_phone.use({tile_of(school, "Ada")});
  old_phone.join_as("Ada");
  old_phone.use(rightly);

  new_phone.use({"me"});
  CHECK(new_phone.text("title") == "Somebody has this name");
  new_phone.use({"ok", tile_of(school, "Ada")});
  CHECK(new_phone.text("title") == "Somebody has this name");
  new_phone.use({"ok"});
  CHECK(new_phone.faults_in_every_look() == "");

  school.tell(live::Free{school.pupil("Ada").key});
  school.wait(1);
  CHECK(old_phone.text("title") == "Your teacher has freed your name");
  new_phone.pick("Ada");
  CHECK(new_phone.text("headline") == "Question b");
  new_phone.use(rightly);
  CHECK(school.marks_of("Ada") == "first-time first-time not-tried");
  CHECK(school.answers_of("Ada").size() == 2);
}

TEST_CASE("live: a pupil whose seat was given, but who never heard so, is not locked out") {
  School school(quizzes().front());
  Handset phone(school);
  phone.scan();
  phone.wifi().signal = Signal::Deaf;
  phone.pick("Ada");
  phone.wifi().signal = Signal::Lost;
  school.wait(1);
  phone.wifi().signal = Signal::Good;
  school.wait(10);
  CHECK(phone.text("pupil") == "Ada");
}

TEST_CASE("live: work goes on through lost Wi-Fi, sleep, a reload and a restart of the server") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  Handset phone(school);
  phone.join_as("Ada");

  phone.wifi().signal = Signal::Lost;
  phone.use(rightly);
  CHECK(phone.text("delivery") == "Not sent yet");
  CHECK(phone.faults_in_every_look() == "");
  phone.reload();
  CHECK(phone.text("headline") == "Question b");
  phone.wifi().signal = Signal::Good;
  school.wait(10);
  CHECK(phone.text("delivery") == "Sent");

  phone.wifi().signal = Signal::Deaf;
  phone.use(rightly);
  CHECK(phone.text("delivery") == "Sending");
  school.wait(10);
  CHECK(phone.text("delivery") == "Not sent yet");

  school.stop_server();
  phone.wifi().signal = Signal::Good;
  phone.use({"option.1"});
  school.wait(60);
  school.start_server();
  phone.app().reconnect();
  school.settle();
  CHECK(phone.text("delivery") == "Sent");
  CHECK(phone.can_use("continue"));
  CHECK(school.marks_of("Ada") == "first-time first-time first-time");
  CHECK(school.answers_of("Ada").size() == 3);
}

TEST_CASE("live: a browser that can store nothing still takes part") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  SmallStorage storage;
  Handset phone(school, &storage);
  storage.is_full = true;
  phone.scan();
  phone.pick("Ada");
  phone.wifi().signal = Signal::Lost;
  phone.use({"option.1"});
  CHECK(phone.text("delivery") == "Not saved");
  phone.wifi().signal = Signal::Good;
  school.wait(10);
  CHECK(school.marks_of("Ada") == "first-time not-tried not-tried");
}

TEST_CASE("live: a second tab asks who it is, and shares the seat") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  MemoryStorage browser;
  Handset first(school, &browser);
  first.join_as("Ada");
  Handset second(school, &browser);
  second.scan();
  CHECK(second.text("title") == "Are you Ada?");
  CHECK(second.faults_in_every_look() == "");
  second.use({"me", "option.2"});
  first.app().refresh();
  first.use(rightly);
  CHECK(school.marks_of("Ada") == "after-mistakes not-tried not-tried");
  CHECK(school.answers_of("Ada").size() == 2);
}

TEST_CASE("live: a shared device never puts one child's work under another's name") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  MemoryStorage browser;
  Handset adas_tab(school, &browser);
  adas_tab.join_as("Ada");
  const std::string adas_seat = adas_tab.app().context().attendance()->device().seat_id();
  adas_tab.wifi().signal = Signal::Lost;
  adas_tab.use(rightly);

  Handset boras_tab(school, &browser);
  boras_tab.wifi().signal = Signal::Lost;
  boras_tab.scan();
  boras_tab.use({"not-me"});
  CHECK(boras_tab.faults_in_every_look() == "");
  boras_tab.use({"confirm"});
  boras_tab.wifi().signal = Signal::Good;
  school.wait(10);
  boras_tab.pick("Bora");
  CHECK(boras_tab.text("headline") == "Question a");
  boras_tab.use({"option.2"});

  SUBCASE("the old tab is tapped") {
    adas_tab.use({"option.1"});
  }
  SUBCASE("the old tab is reloaded") {
    adas_tab.open_page({school.invitation(), adas_seat, "l/b"});
  }
  school.wait(10);
  CHECK(adas_tab.text("title") == "Are you Bora?");
  CHECK(school.marks_of("Ada") == "first-time not-tried not-tried");
  CHECK(school.marks_of("Bora") == "not-solved not-tried not-tried");
}

TEST_CASE("live: a locked room keeps newcomers waiting, and lets its own pupils back") {
  School school(quizzes().front());
  Handset ada(school);
  ada.join_as("Ada");
  school.tell(live::Lock{});
  ada.reload();
  CHECK(ada.text("delivery") == "Sent");
  Handset late(school);
  late.scan();
  CHECK(late.text("title") == "The class is locked");
  CHECK(late.faults_in_every_look() == "");
  school.tell(live::Lock{false});
  school.wait(12);
  late.pick("Bora");
  CHECK(late.text("pupil") == "Bora");
}

TEST_CASE("live: a removed pupil stays out, even after a reload, until the teacher frees them") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  Handset phone(school);
  phone.join_as("Ada");
  phone.use(rightly);
  school.tell(live::Remove{school.pupil("Ada").key});
  CHECK(phone.faults_in_every_look() == "");
  phone.reload();
  phone.use({"again"});
  CHECK(phone.text("title") == "You are out of the class for now");
  school.tell(live::Free{school.pupil("Ada").key});
  phone.use({"again", "ok"});
  phone.pick("Ada");
  CHECK(phone.text("headline") == "Question b");
}

TEST_CASE("live: a class ends, and what a phone still held is delivered at the next") {
  School school(quizzes().front());
  school.set(on_the_quizzes);
  Handset ada(school);
  Handset bora(school);
  ada.join_as("Ada");
  bora.join_as("Bora");
  bora.wifi().signal = Signal::Lost;
  bora.use(rightly);
  school.tell(live::End{});
  CHECK(ada.text("title") == "The class has ended");
  CHECK(ada.faults_in_every_look() == "");

  school.start_server();
  bora.wifi().signal = Signal::Good;
  bora.scan();
  bora.pick("Can");
  CHECK(school.marks_of("Bora") == "first-time not-tried not-tried");
  CHECK(school.answers_of("Can").empty());
}

}  // namespace mangala::test

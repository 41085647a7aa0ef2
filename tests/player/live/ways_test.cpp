#include <set>

#include "lesson/deal.hpp"
#include "screens/analysis.hpp"
#include "tests/player/live/school.hpp"
#include "tests/player/quizzes.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

using live::Phase;
using live::Way;

live::Setting together_on(const std::string& step, Phase phase = Phase::Open) {
  return {Way::Together, "repeat-turn", step, phase};
}

live::Setting test_is(Phase phase) {
  return {.way = Way::Test, .lesson = "l", .phase = phase};
}

Shared<Pack> secret_test(const std::string& lesson_keys = "") {
  return load_pack(pack_with_steps(
      R"({"id": "a", "type": "quiz", "title": "Question a", "notes": "SECRET note",
          "choices": [{"text": "Yes", "correct": true}, {"text": "No", "feedback": "SECRET why"}]},
         {"id": "b", "type": "task", "title": "Question b", "position": "start",
          "hints": ["SECRET hint"], "goal": {"type": "move", "pits": [3]}},
         {"id": "c", "type": "quiz", "position": "start",
          "choices": [{"text": "Yes", "correct": true}, {"text": "No"}]})",
      R"("mode": "test", "show_answers": true,)" + lesson_keys));
}

}  // namespace

TEST_CASE("live: the analysis board opens at own pace, and not during a vote or a test") {
  School school(example_course());
  Handset ada(school);
  ada.join_as("Ada");
  school.set({.way = Way::OwnPace});
  view::open_saved_board(ada.app().context());
  ada.settle();
  CHECK(ada.shows("tab.values"));
  school.set(together_on("check"));
  CHECK_FALSE(ada.shows("tab.values"));
  ada.use({"option.1"});
  CHECK_FALSE(ada.shows("analyse"));
  view::open_saved_board(ada.app().context());
  ada.settle();
  CHECK(contains(ada.text("notice"), "closed while your class is answering"));
}

TEST_CASE("live: together, each pupil has one vote, and no verdict until it is revealed") {
  School school(example_course());
  Handset ada(school);
  Handset bora(school);
  Handset can(school);
  ada.join_as("Ada");
  bora.join_as("Bora");
  school.set(together_on("check"));
  CHECK_FALSE(ada.shows("hint"));
  ada.use({"option.2"});
  bora.use({"option.1"});
  bora.reload();
  for (Handset* const phone : {&ada, &bora}) {
    CHECK(phone->text("feedback") == "That is your answer. Wait for your teacher.");
    CHECK_FALSE(phone->can_use("option.2"));
    CHECK_FALSE(phone->shows("continue"));
  }

  school.set(together_on("check", Phase::Closed));
  can.join_as("Can");
  CHECK(contains(can.text("feedback"), "Answers are closed"));
  CHECK_FALSE(can.can_use("option.2"));

  school.set(together_on("check", Phase::Revealed));
  CHECK(ada.text("feedback") != bora.text("feedback"));
  CHECK(contains(can.text("feedback"), "You did not answer"));
  bora.use({"option.2"});
  can.use({"option.2"});
  CHECK(contains(school.marks_of("Ada"), "first-time"));
  CHECK(contains(school.marks_of("Bora"), "not-solved"));
  CHECK(school.answers_of("Can").empty());

  school.set(together_on("check"));
  bora.use({"option.2"});
  CHECK(contains(school.marks_of("Bora"), "after-mistakes"));
}

TEST_CASE("live: together, every type of step is followed, answered and revealed on a phone") {
  const std::vector<std::pair<std::string, std::vector<std::string>>> votes{
      {"intro", {}},
      {"where", {"hole.S-store"}},
      {"watch", {}},
      {"by-hand", {"hole.S4", "hole.S5", "hole.S6", "hole.S-store"}},
      {"find-all", {"hole.S3", "go"}},
      {"try", {"hole.S6"}},
      {"check", {"option.1"}},
      {"elsewhere", {}}};
  School school(example_course());
  Handset phone(school);
  phone.join_as("Ada");
  for (const auto& each : votes) {
    INFO(each.first);
    live::Setting setting = together_on(each.first);
    setting.teams = 2;
    setting.until = school.now + 600'000;
    school.set(setting);
    phone.settle();
    CHECK(school.pupil("Ada").place == "repeat-turn/" + each.first);
    CHECK(phone.faults_in_every_look() == "");
    phone.use(each.second);
    CHECK(contains(phone.text("feedback"), "That is your answer") == !each.second.empty());
    setting.phase = Phase::Revealed;
    school.set(setting);
    phone.settle();
    CHECK_FALSE(contains(phone.text("feedback"), "That is your answer"));
    CHECK((each.second.empty() || !phone.text("feedback").empty()));
    CHECK(phone.faults_in_every_look() == "");
  }
  CHECK(school.marks_of("Ada") == "first-time first-time not-solved not-solved not-solved");
}

TEST_CASE("live: a pause holds the screen and the timer, which closes the vote even offline") {
  School school(example_course());
  Handset ada(school);
  Handset bora(school);
  ada.join_as("Ada");
  bora.join_as("Bora");
  live::Setting setting = together_on("check");
  setting.teams = 2;
  setting.until = school.now + 30'100;
  school.set(setting);
  CHECK(ada.text("team") == "Team 1");
  CHECK(bora.text("team") == "Team 2");
  CHECK(ada.text("class-time") == "0:30");

  setting.is_paused = true;
  school.set(setting);
  CHECK(ada.text("title") == "Look at your teacher");
  CHECK(ada.faults_in_every_look() == "");
  ada.type("1");
  school.wait(40);
  setting.is_paused = false;
  school.set(setting);
  CHECK(ada.text("class-time") == "0:30");
  CHECK(ada.can_use("option.1"));

  bora.wifi().signal = Wifi::Signal::Lost;
  school.wait(31);
  CHECK_FALSE(ada.can_use("option.1"));
  CHECK_FALSE(bora.can_use("option.1"));
  CHECK(school.answers_of("Ada").empty());
}

TEST_CASE("live: the player's window can leave a class that has gone while it was paused") {
  School school(quizzes().front());
  Handset pc(school);
  pc.app().context().join_class({school.invitation()});
  school.settle();
  pc.pick("Ada");
  school.set({.way = Way::OwnPace, .is_paused = true});
  CHECK_FALSE(pc.shows("leave"));
  school.stop_server();
  school.wait(1);
  pc.use({"leave"});
  CHECK(pc.shows("join"));
}

TEST_CASE("live: a tap that was aimed at the teacher's last step is no vote on the next") {
  School school(quizzes().front());
  Handset phone(school);
  phone.join_as("Ada");
  school.set({Way::Together, "l", "a"});
  phone.wifi().signal = Wifi::Signal::Deaf;
  school.set({Way::Together, "l", "b"});
  phone.wifi().signal = Wifi::Signal::Good;
  school.carry();
  phone.send(view::Input::typed("2"));
  school.settle();
  CHECK(phone.text("headline") == "Question b");
  CHECK(school.answers_of("Ada").empty());
}

TEST_CASE("live: a test gives nothing away until it is released, and is sat once on any device") {
  School school(secret_test());
  Handset first(school);
  Handset second(school);
  first.join_as("Ada");
  school.set({Way::OwnPace});
  CHECK_FALSE(contains(first.wifi().heard, "Question a"));

  school.set(test_is(Phase::Open));
  CHECK(first.faults_in_every_look() == "");
  first.use({"sit", "option.2"});
  CHECK(first.text("feedback") == "That is your answer. You can go on.");
  CHECK(first.faults_in_every_look() == "");
  school.tell(live::Free{school.pupil("Ada").key});
  second.join_as("Ada");
  second.use({"sit"});
  CHECK(second.text("headline") == "Question b");
  second.use({"hole.S3", "continue", "option.1", "continue"});
  CHECK(second.text("title") == "You have finished the test.");
  school.tell(live::Free{school.pupil("Ada").key});
  first.use({"ok"});
  school.wait(1);
  first.pick("Ada");
  CHECK(first.text("title") == "You have finished the test.");
  school.set(test_is(Phase::Closed));
  CHECK(first.text("title") == "The test is closed");
  CHECK(first.faults_in_every_look() == "");
  for (const char* const secret : {"SECRET", "correct", "[3]"}) {
    CHECK_MESSAGE(!contains(first.wifi().heard + second.wifi().heard, secret), std::string(secret));
  }
  CHECK(school.marks_of("Ada") == "not-solved first-time first-time");

  school.set(test_is(Phase::Revealed));
  CHECK(first.text("answer.1") == "Step 1: Wrong · Question a");
  CHECK(first.text("answer.1.text") == "Your answer: No\nA right answer: Yes");
  CHECK(contains(first.text("answer.2"), "Right"));
  CHECK(contains(first.text("score"), "2 of 3"));
  CHECK_FALSE(contains(first.wifi().heard, "SECRET note"));
  CHECK(first.faults_in_every_look() == "");
  first.use({"answer.1", "option.1", "continue", "back"});
  CHECK(first.faults_in_every_look() == "");
  first.reload();
  CHECK(contains(first.text("score"), "2 of 3"));
  CHECK(school.marks_of("Ada") == "not-solved first-time first-time");
}

TEST_CASE("live: answers given offline count if the test was open, and the pupil is told if not") {
  School school(secret_test());
  Handset ada(school);
  Handset bora(school);
  ada.join_as("Ada");
  bora.join_as("Bora");
  school.set(test_is(Phase::Open));
  ada.wifi().signal = Wifi::Signal::Lost;
  ada.use({"sit", "option.1", "continue"});
  bora.use({"sit"});
  school.set(test_is(Phase::Closed));
  CHECK(bora.text("title") == "The test is closed");
  school.wait(5);
  ada.use({"hole.S3"});
  ada.wifi().signal = Wifi::Signal::Good;
  school.wait(10);
  CHECK(ada.text("notice") == "One answer reached your teacher too late to count.");
  ada.use({"ok"});
  CHECK(school.marks_of("Ada") == "first-time not-tried not-tried");

  school.set(test_is(Phase::Revealed));
  CHECK(contains(ada.text("score"), "1 of 3"));
  CHECK(ada.text("delivery") == "Sent");
  CHECK(bora.text("notice") == "You gave no answers in this test.");
}

TEST_CASE("live: answers that cannot reach the class's address are handed in as a code") {
  School school(example_course());
  Handset ada(school);
  ada.join_as("Ada");
  school.set(together_on("where"));
  ada.use({"hole.S-store", "seat-menu"});
  CHECK_FALSE(ada.shows("hand-in"));
  ada.use({"close"});
  school.set(together_on("check"));
  ada.wifi().signal = Wifi::Signal::Lost;
  ada.use({"option.2", "seat-menu"});
  CHECK(ada.faults_in_every_look() == "");
  ada.use({"hand-in", "result-copy"});
  CHECK_FALSE(ada.shows("rename"));
  CHECK(school.paste(ada.host().clipboard).empty());
  const std::string marks = "first-time not-tried not-tried not-tried first-time";
  CHECK(school.marks_of("Ada") == marks);

  ada.wifi().signal = Wifi::Signal::Good;
  school.wait(10);
  CHECK(ada.text("delivery") == "Sent");
  CHECK(school.marks_of("Ada") == marks);
}

TEST_CASE("live: a test's answers that are handed in as a code wait for the teacher") {
  School school(secret_test());
  Handset ada(school);
  ada.join_as("Ada");
  school.set(test_is(Phase::Open));
  ada.wifi().signal = Wifi::Signal::Lost;
  school.set(test_is(Phase::Closed));
  ada.use({"sit", "option.1", "continue", "hole.S3", "continue", "option.1", "continue"});
  ada.use({"seat-menu", "hand-in", "result-copy"});
  const std::vector<WaitingResult> tray = school.paste(ada.host().clipboard);
  REQUIRE(tray.size() == 1);
  CHECK(tray[0].doubt.key() == "book.doubt.late");
  CHECK(school.answers_of("Ada").empty());
}

TEST_CASE("live: a test's own minutes run on across devices, and then close it") {
  School school(secret_test(R"("minutes": 1,)"));
  school.set(test_is(Phase::Open));
  Handset first(school);
  first.join_as("Ada");
  first.use({"sit", "start", "option.1"});
  school.tell(live::Free{school.pupil("Ada").key});
  school.wait(30);
  Handset second(school);
  second.join_as("Ada");
  second.use({"sit"});
  CHECK(second.text("time-left") <= "0:30");
  school.wait(31);
  second.use({"ok"});
  CHECK(second.text("title") == "You have finished the test.");
  CHECK(second.text("delivery") == "Sent");
  CHECK(school.marks_of("Ada").starts_with("first-time not-"));
}

TEST_CASE("live: each pupil sits a version of their own, and is marked on it") {
  const Shared<Pack> pack = load_pack(pack_with_steps(
      R"({"id": "again", "type": "task", "position": "2,0,1,4,6,3/2,3,4,1,2,4 8-8 S",
          "goal": {"type": "rule", "rule": "repeat-turn"}})",
      R"("mode": "test", "own_boards": true,)"));
  const std::vector<Pupil> list{{"Ada"}, {"Bora"}, {"Can"}, {"Deniz"}, {"Ece"}, {"Fatma"}};
  School school(pack, list);
  school.set(test_is(Phase::Open));
  std::deque<Handset> phones;
  std::set<std::string> versions;
  for (const Pupil& pupil : list) {
    Handset& phone = phones.emplace_back(school);
    phone.join_as(pupil.name);
    const Question own = dealt_to(school.pupil(pupil.name).id, question_at({pack, 0, 0}, {}), {});
    const Move& move = own.plan.moves.front();
    phone.use({"sit", "hole." + to_string(Hole(move.mover, move.pit))});
    CHECK(school.marks_of(pupil.name) == "first-time");
    versions.insert(school.answers_of(pupil.name).at(0).version);
  }
  CHECK(versions.size() > 1);
  school.set(test_is(Phase::Revealed));
  for (const Handset& phone : phones) {
    CHECK(contains(phone.text("answer.1"), "Right"));
  }
}

TEST_CASE("live: random taps and orders neither crash a handset nor leave its work unsent") {
  Pack both = *example_course();
  both.lessons.push_back(secret_test()->lessons.front());
  School school(both);
  MemoryStorage browser;
  std::deque<Handset> tabs;
  tabs.emplace_back(school, &browser).join_as("Ada");
  tabs.emplace_back(school, &browser).scan();
  const std::vector<live::Setting> settings{{},
                                            {Way::OwnPace},
                                            {Way::OwnPace, "repeat-turn"},
                                            {.way = Way::OwnPace, .is_paused = true},
                                            together_on("try"),
                                            together_on("try", Phase::Revealed),
                                            together_on("by-hand"),
                                            test_is(Phase::Open)};
  Random random(18);
  for (int event = 0; event < 1000; ++event) {
    Handset& tab = tabs[random.between(0, 5) == 0 ? 1 : 0];
    const int kind = random.between(0, 199);
    std::vector<view::Item> usable = tab.controls().items();
    std::erase_if(usable, [](const view::Item& item) { return !item.action; });
    if (kind < 6) {
      school.set(random.pick(settings));
    } else if (kind < 7) {
      school.tell(live::Free{random.pick(school.view().pupils).key});
    } else if (kind < 10) {
      tab.reload();
    } else if (kind < 16) {
      tab.wifi().signal = static_cast<Wifi::Signal>(std::max(0, random.between(-4, 3)));
    } else if (!usable.empty()) {
      tab.send({.kind = view::Input::Kind::Use, .text = random.pick(usable).id});
    }
    school.wait(1);
  }
  for (Handset& tab : tabs) {
    tab.wifi().signal = Wifi::Signal::Good;
  }
  school.wait(60);
  for (Handset& tab : tabs) {
    CHECK(tab.app().context().attendance()->device().is_online());
    CHECK_FALSE(tab.app().context().attendance()->device().owes_answers());
  }
  CHECK_FALSE(school.answers_of("Ada").empty());
}

}  // namespace mangala::test

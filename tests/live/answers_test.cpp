#include <sys/resource.h>

#include <csignal>

#include "classroom/live/ledger.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/live/school.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {

using namespace live;

TEST_CASE("an answer is stored once, however often and by whichever tab it is sent") {
  School school;
  Phone& ada = school.seat(0);
  const Answers work = school.answer("a", "option-2 option-1");
  const Phone& tab = school.come_back(ada);
  for (const Phone* each : {&tab, &std::as_const(ada)}) {
    school.room->hear(each->connection, "", write_request(Batch{1, ada.token, {work[0]}}));
  }
  CHECK(school.stored(0) == 0);
  CHECK(school.hand_in(ada, work) == 0);
  school.restart();
  Phone& back = school.come_back(ada);
  CHECK(back.last<Seated>()->answers == work);
  CHECK(school.hand_in(back, work) == 0);
  CHECK(school.stored(0) == 2);
  CHECK(school.grades(0) == "after-mistakes");
}

TEST_CASE("a pupil reads and writes only their own work") {
  School school;
  Phone& ada = school.seat(0);
  Phone& bora = school.seat(1);
  school.hand_in(ada, school.answer("a", "option-1"));
  CHECK(bora.news().empty());
  CHECK(school.come_back(bora).last<Seated>()->answers.empty());
  for (const std::string& guess :
       {std::string(), ada.last<Seated>()->id, std::string("' OR 1--")}) {
    bora.token = guess;
    CHECK(school.hand_in(bora, school.answer("a", "option-2")) == 1);
  }
  CHECK(school.stored(0) == 1);
  CHECK_FALSE(contains(read_file(school.file), ada.token));
}

TEST_CASE("work that was left on a device arrives in a later class") {
  School school;
  const Phone& before = school.seat(0);
  const Answers work = school.answer("a", "option-1");
  school.order(End{});
  school.restart();
  Phone& later = school.visit();
  later.token = before.token;
  CHECK(school.hand_in(later, work) == 0);
  CHECK(school.seat(0).last<Seated>()->answers == work);
  CHECK(school.grades(0) == "first-time");
}

TEST_CASE("live answers are graded as those of a file, and join up with homework") {
  School school({{"Ada Ak", "1"}, {"Bora Bal", "2"}, {"Can Su", "3"}},
                save_pack(*example_course()));
  const std::map<std::string, std::string> lesson{{"where", "N1 hint | S-store"}, {"try", "S6"}};
  const std::map<std::string, std::string> homework{{"check", "option-2"}};
  std::map<std::string, std::string> both = lesson;
  both.insert(homework.begin(), homework.end());
  const auto file = [&](const Submission& submission) {
    Inbox inbox;
    inbox.add(Message::literal("file"), write_result_file(submission));
    return school.book.file_results(school.key, inbox, {}).filed;
  };
  CHECK(school.hand_in(school.seat(0), submission_after({"x"}, lesson).answers) == 0);
  CHECK(file(submission_after({"Bora Bal", "2"}, lesson)) == 1);
  CHECK(school.grades(0) == school.grades(1));
  CHECK(contains(school.grades(0), "after-mistakes"));

  CHECK(file(submission_after({"Ada Ak"}, homework)) == 1);
  CHECK(file(submission_after({"Can Su", "3"}, both)) == 1);
  CHECK(school.grades(0) == school.grades(2));
  CHECK(school.hand_in(school.seat(1), submission_after({"x"}, homework).answers) == 0);
  CHECK(school.grades(1) == school.grades(2));
  school.book.add_pupil(school.key, {"Ece"});
  CHECK(school.book.load(school.key).tray.empty());
}

TEST_CASE("a question that a live class never came to is asked only once it is homework") {
  const auto landing = [](const std::string& id, const std::string& pit) {
    return R"({"type": "predict", "position": "start", "ask": "landing", "id": ")" + id +
           R"(", "move": )" + pit + "}";
  };
  School school(
      {{"Ada Ak", "1"}, {"Bora Bal", "2"}},
      pack_with_steps(landing("a", "1") + "," + landing("b", "2") + "," + landing("c", "3")));
  school.hand_in(school.seat(0), school.answer("a", "S4"));
  school.hand_in(school.seat(1), school.answer("b", "S5"));
  CHECK(school.grades(0) == "first-time not-tried not-asked");

  // Work that goes through the tray is still the lesson's.
  school.order(Free{school.pupil(1), true});
  school.book.give_result(school.book.load(school.key).tray.at(0).key, school.pupil(1));
  CHECK(school.grades(0) == "first-time not-tried not-asked");

  const Submission homework{{"Bora Bal", "2"}, school.pack->id, 1, {"b"}, school.answer("a", "S4")};
  school.book.file_results(school.key, {.received = {{Message::literal("file"), homework}}}, {});
  CHECK(school.grades(0) == "first-time not-tried not-tried");
}

TEST_CASE("live work shows though other lessons were set, or the assignment was deleted") {
  School school;
  Phone& ada = school.seat(0);
  school.book.assign(school.key, {{{school.pack}, {"p"}}});
  school.set(Way::Test, "t");
  school.set(Way::Test, "t");
  CHECK(school.book.load(school.key).assignments.at(0).lessons ==
        std::vector<std::string>{"p", "t"});
  school.hand_in(ada, school.answer("a", "option-2"));
  school.book.delete_assignment(school.key, "live");
  CHECK(school.hand_in(ada, school.answer("a", "option-1")) == 0);
  CHECK(school.grades(0) == "first-time");
}

TEST_CASE("while the book cannot be written nothing is acknowledged, and nothing is lost") {
  School school;
  Phone& ada = school.seat(0);
  const Answers first = school.answer("a", "option-2");
  const Answers second = school.answer("a", "option-1");
  school.hand_in(ada, first);
  std::function<void()> mend;
  SUBCASE("a full disk") {
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{0, usual.rlim_max};
    mend = [usual, handler = std::signal(SIGXFSZ, SIG_IGN)] {
      setrlimit(RLIMIT_FSIZE, &usual);
      std::signal(SIGXFSZ, handler);
    };
    setrlimit(RLIMIT_FSIZE, &full);
  }
  SUBCASE("a memory stick that is pulled out") {
    const std::filesystem::path away = school.folder.path() / "away";
    std::filesystem::rename(school.file, away);
    mend = [&school, away] {
      std::filesystem::rename(away, school.file);
    };
  }
  school.pass(500);
  const std::optional<std::size_t> refused = school.hand_in(ada, second);
  const std::string order_error = error_of([&] { school.order(Lock{}); });
  const RoomView view = school.room->view();
  Phone& back = school.come_back(ada);
  Phone& bora = school.visit();
  school.say(bora, Join{static_cast<std::int64_t>(view.pupils.at(1).key)});
  mend();

  CHECK_FALSE(refused);
  CHECK(ada.news() == "saved not-saved");
  CHECK(bora.news() == "lobby not-saved closed");
  CHECK_FALSE(order_error.empty());
  CHECK_FALSE(view.is_locked);
  CHECK(is_translated(view.failure));
  CHECK(back.last<Seated>()->answers == first);
  school.pass(500);
  CHECK(school.hand_in(back, second) == 0);
  CHECK(school.stored(0) == 2);
  CHECK(school.room->view().failure.empty());
}

TEST_CASE("batches, answers and logs have limits") {
  School school;
  Phone& ada = school.seat(0);
  GivenAnswer answer = school.answer("a", "option-1").front();
  const auto many = [&](std::size_t count) {
    Answers answers(count, answer);
    for (GivenAnswer& each : answers) {
      each.time = ++school.now;
    }
    return answers;
  };
  Answers huge = many(1);
  huge[0].place = std::string(5000, 'x');
  CHECK(school.hand_in(ada, huge) == 1);
  for (std::size_t sent = 0; sent < most_answers_of_pupil; sent += most_answers_in_batch) {
    REQUIRE(school.hand_in(ada, many(most_answers_in_batch)) == 0);
  }
  CHECK(school.hand_in(ada, many(1)) == 1);
  CHECK_FALSE(school.hand_in(ada, many(most_answers_in_batch + 1)));
  CHECK(ada.is_closed);
}

TEST_CASE("a pause holds the timer of a step that is taken together") {
  School school;
  const Phone& ada = school.seat(0);
  const Phone& bora = school.seat(1);
  Setting setting{
      .way = Way::Together, .lesson = "p", .step = "a", .until = school.now + 10'000, .teams = 2};
  school.order(SetTo{setting});
  CHECK(ada.last<State>()->team != bora.last<State>()->team);
  school.pass(4000);
  setting.is_paused = true;
  school.order(SetTo{setting});
  school.pass(60'000);
  setting.is_paused = false;
  school.order(SetTo{setting});
  school.pass(5000);
  CHECK(ada.last<State>()->setting.phase == Phase::Open);
  school.pass(1000);
  CHECK(ada.last<State>()->setting.phase == Phase::Closed);
}

}  // namespace mangala::test

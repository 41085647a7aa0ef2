#include "learner/grade.hpp"
#include "pack/file.hpp"
#include "tests/live/school.hpp"

namespace mangala::test {

using namespace live;

namespace {

Shared<Pack> pack_on(const Phone& phone) {
  return load_pack(phone.last<Lessons>().value().pack);
}

/// Every byte that a pupil is sent until a test is closed, but for their random token and id.
std::string heard_in_test(bool has_other_keys) {
  School school({{"Ada Ak"}}, live_pack(has_other_keys));
  Phone& ada = school.seat(0);
  school.set(Way::OwnPace);
  CHECK_FALSE(contains(ada.last<Lessons>()->pack, "Examine"));
  school.set(Way::Test, "t");
  CHECK(contains(ada.last<Lessons>()->pack, "Examine"));
  // They also try the id that the task would have with each of the two keys.
  for (const Shared<Pack>& pack :
       {pack_on(ada), Shared(load_pack(live_pack(false))), Shared(load_pack(live_pack(true)))}) {
    CHECK(school.hand_in(ada, school.answer_in(pack, "m", "S3")) == 0);
  }
  CHECK(school.hand_in(ada, school.answer_in(pack_on(ada), "q", "option-1")) == 0);
  school.set(Way::Test, "t", Phase::Closed);
  school.come_back(ada);
  std::string bytes;
  for (const Phone& phone : school.phones) {
    for (const std::string& text : phone.heard) {
      bytes += text;
    }
  }
  for (const std::string& random : {ada.token, ada.last<Seated>()->id}) {
    for (std::size_t at = 0; (at = bytes.find(random)) != std::string::npos;) {
      bytes.erase(at, random.size());
    }
  }
  return bytes;
}

}  // namespace

TEST_CASE("until a test is released, no byte depends on a key, a hint, a note or a verdict") {
  const std::string bytes = heard_in_test(false);
  CHECK(bytes == heard_in_test(true));
  CHECK_FALSE(contains(bytes, "SECRET"));
}

TEST_CASE("a test is judged by the teacher's key, which its release gives out without the notes") {
  School school;
  Phone& ada = school.seat(0);
  school.set(Way::Test, "t");
  school.hand_in(ada, school.answer_in(pack_on(ada), "q", "option-2"));
  school.hand_in(ada, school.answer_in(pack_on(ada), "m", "S3"));
  CHECK(school.grades(0) == "not-solved first-time not-tried");
  school.set(Way::Test, "t", Phase::Revealed);
  const Shared<Pack> released = pack_on(ada);
  CHECK(contains(save_pack(*released), "SECRET"));
  CHECK_FALSE(contains(save_pack(*released), "notes"));
  CHECK_FALSE(contains(save_pack(*released), "memo"));
  const Question task = question_at({released, 1, 1}, {});
  CHECK(grade(task, ada.last<Seated>()->answers).grade == Grade::FirstTime);
  CHECK(contains(error_of([&] { school.set(Way::Test, "t"); }), "cannot be opened again"));
}

TEST_CASE("one attempt holds across devices and classes, whatever their clocks say") {
  School school;
  school.set(Way::Test, "t");
  const Answers backdated = school.answer("q", "option-1");
  CHECK(school.hand_in(school.seat(0), school.answer("q", "option-2")) == 0);
  SUBCASE("another device") {
    school.order(Free{school.pupil(0)});
  }
  SUBCASE("another class") {
    school.order(End{});
    school.restart();
    school.set(Way::Test, "t");
  }
  Phone& other = school.seat(0);
  CHECK(other.last<Seated>()->answers.size() == 1);
  CHECK(school.hand_in(other, backdated) == 1);
  school.hand_in(other, school.answer("q", "option-1"));
  CHECK(school.grades(0).starts_with("not-solved"));
}

TEST_CASE("a test takes the answers that were given while it was open, if they come at once") {
  School school;
  Phone& ada = school.seat(0);
  CHECK(school.hand_in(ada, school.answer("q", "option-1")) == 1);
  school.set(Way::Test, "t");
  const Answers offline = school.answer("q", "option-1");
  school.set(Way::Test, "t", Phase::Closed);
  school.pass(5000);
  CHECK(school.hand_in(ada, school.answer("q", "option-1")) == 1);
  CHECK(school.hand_in(ada, offline) == 0);
  school.set(Way::Test, "t", Phase::Revealed);
  CHECK(school.hand_in(ada, offline) == 0);
  CHECK(school.stored(0) == 1);
  CHECK(school.book.load(school.key).tray.empty());
}

TEST_CASE("answers that come long after a test's close count only on the teacher's word") {
  School school;
  Phone& ada = school.seat(0);
  school.set(Way::Test, "t");
  const Answers quiz = school.answer_in(pack_on(ada), "q", "option-1");
  const Answers task = school.answer_in(pack_on(ada), "m", "S3");
  school.set(Way::Test, "t", Phase::Closed);
  SUBCASE("a minute later") {
    school.pass(60'000);
  }
  SUBCASE("after the release") {
    school.set(Way::Test, "t", Phase::Revealed);
  }
  SUBCASE("at the next class") {
    school.order(End{});
    school.now += 86'400'000;
    school.restart();
  }
  Phone& back = school.visit();
  back.token = ada.token;
  for (const Answers& batch : {quiz, task, quiz}) {
    CHECK(school.hand_in(back, batch) == 0);
  }
  CHECK(school.stored(0) == 0);
  const std::vector<WaitingResult> tray = school.book.load(school.key).tray;
  REQUIRE(tray.size() == 1);
  CHECK(contains(english(tray[0].doubt), "did not reach you during the test"));
  CHECK(tray[0].candidates == std::vector{school.pupil(0)});
  school.book.add_pupil(school.key, {"Can Su", "3"});
  CHECK(school.book.load(school.key).tray.size() == 1);

  school.book.give_result(tray[0].key, school.pupil(0));
  school.pass(1000);
  back.token = ada.token;
  CHECK(school.hand_in(back, quiz) == 0);
  CHECK(school.book.load(school.key).tray.empty());
  CHECK(school.stored(0) == 2);
  CHECK(school.grades(0) == "first-time first-time not-tried");
}

TEST_CASE("answers that waited for a crashed server count when it is back") {
  School school;
  const Phone& ada = school.seat(0);
  school.order(SetTo{{.way = Way::Test, .lesson = "t", .until = school.now + 10'000}});
  const Answers given = school.answer("q", "option-1");
  school.now += 600'000;
  school.restart();
  school.hand_in(school.come_back(ada), given);
  CHECK(school.grades(0).starts_with("first-time"));
}

TEST_CASE("a question whose key a pupil has seen earns nothing when the test is run again") {
  School school;
  school.set(Way::Test, "t");
  school.hand_in(school.seat(0), school.answer("q", "option-1"));
  school.seat(1);
  school.set(Way::Test, "t", Phase::Revealed);
  CHECK(school.grades(0) == "first-time not-tried not-tried");
  school.order(End{});
  school.restart();
  school.set(Way::Test, "t");
  for (const std::size_t row : {0U, 1U}) {
    school.hand_in(school.seat(row), school.answer("m", "S3"));
  }
  CHECK(school.grades(0) == "first-time not-solved not-tried");
  CHECK(school.grades(1) == "not-tried first-time not-tried");
}

TEST_CASE("a pupil who saw the answer without voting has had a hint, wherever they answer later") {
  School school({{"Voter", "1"}, {"Silent", "2"}, {"Late", "3"}, {"Absent", "4"}, {"Home", "5"}});
  Phone& voter = school.seat(0);
  Phone& silent = school.seat(1);
  school.seat(4);
  school.order(SetTo{{Way::Together, "p", "a"}});
  school.hand_in(voter, school.answer("a", "option-1"));
  school.order(SetTo{{Way::Together, "p", "a", Phase::Revealed}});
  Phone& late = school.seat(2);
  CHECK(school.book.load(school.key).pupils[1].results.empty());

  school.set(Way::OwnPace);
  for (Phone* const phone : {&voter, &silent, &late, &school.seat(3)}) {
    school.hand_in(*phone, school.answer("a", "option-1"));
  }
  const Submission homework{
      {"Home", "5"}, "live", 0, {"0123456789abcdef"}, school.answer("a", "option-1")};
  school.book.file_results(school.key, {{{Message::literal("file"), homework}}}, {});
  std::string grades;
  for (std::size_t row = 0; row < 5; ++row) {
    grades += school.grades(row) + " ";
  }
  CHECK(grades == "first-time with-hints with-hints first-time with-hints ");
  const Question quiz = question_at({school.pack, 0, 0}, {});
  CHECK(grade(quiz, *school.room->view().pupils[1].answers).grade == Grade::WithHints);
}

TEST_CASE("a test's time runs out while the server is down") {
  School school;
  const Phone& ada = school.seat(0);
  school.order(SetTo{{.way = Way::Test, .lesson = "t", .until = school.now + 10'000}});
  school.now += 60'000;
  school.restart();
  Phone& back = school.connect();
  back.token = ada.token;
  school.room->hear(back.connection, "", write_request(Hello{.token = ada.token}));
  CHECK(school.hand_in(back, school.answer("q", "option-1")) == 1);
  CHECK(back.last<State>()->setting.phase == Phase::Closed);
}

TEST_CASE("no order gives out a test as practice") {
  School school;
  CHECK(contains(error_of([&] { school.set(Way::OwnPace, "t"); }), "is a test"));
  CHECK(contains(error_of([&] { school.order(SetTo{{Way::Together, "t", "q"}}); }), "is a test"));
  CHECK(
      contains(error_of([&] { school.set(Way::Test, "t", Phase::Revealed); }), "not been opened"));
  CHECK(school.room->view().setting.way == Way::Waiting);
}

}  // namespace mangala::test

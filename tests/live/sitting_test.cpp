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
  CHECK(ada.last<Seated>()->answers.back().question == school.answer("m", "S3").front().question);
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

TEST_CASE("a test takes the answers that were given while it was open, until it is released") {
  School school;
  Phone& ada = school.seat(0);
  Phone& bora = school.seat(1);
  CHECK(school.hand_in(ada, school.answer("q", "option-1")) == 1);
  school.set(Way::Test, "t");
  const Answers offline = school.answer("q", "option-1");
  school.set(Way::Test, "t", Phase::Closed);
  school.pass(5000);
  CHECK(school.hand_in(ada, school.answer("q", "option-1")) == 1);
  CHECK(school.hand_in(ada, offline) == 0);
  school.set(Way::Test, "t", Phase::Revealed);
  CHECK(school.hand_in(ada, offline) == 0);
  CHECK(school.hand_in(bora, offline) == 1);
  CHECK(school.stored(0) == 1);
  CHECK(school.stored(1) == 0);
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

#include "classroom/live/reception.hpp"
#include "tests/live/school.hpp"

namespace mangala::test {

using namespace live;

TEST_CASE("a visitor without the code is given nothing, and changes nothing") {
  School school;
  CHECK(school.greet({}).news() == "wrong-code closed");
  CHECK(school.greet({.code = "x", .token = std::string(64, 'a')}).news() == "wrong-code closed");
  CHECK(school.greet({2, school.room->view().code}).news() == "other-protocol closed");
  const Phone& ada = school.seat(0);
  for (const Request& request :
       std::vector<Request>{Join{2}, Here{}, Batch{1, ada.token, school.answer("a", "option-1")}}) {
    Phone& stranger = school.connect();
    school.say(stranger, request);
    school.say(stranger, Hello{.code = school.room->view().code});
    CHECK(stranger.news() == "other-protocol closed");
  }
  CHECK(school.stored(0) == 0);
}

TEST_CASE("an address that guesses codes must wait, and holds up nobody else") {
  School school;
  const Phone& ada = school.seat(0);
  const Hello right{.code = school.room->view().code};
  for (int guess = 0; guess < 30; ++guess) {
    REQUIRE(school.greet({.code = "last week's"}).news() == "wrong-code closed");
  }
  for (int guess = 1; guess < 10; ++guess) {
    REQUIRE(school.greet({.code = std::to_string(guess)}).news() == "wrong-code closed");
  }
  CHECK(school.greet(right).news() == "wait closed");
  CHECK(school.greet(right, "10.0.0.3").news() == "lobby");
  CHECK(school.come_back(ada).news() == "seated lessons state");
  school.pass(60'000);
  CHECK(school.greet(right).news() == "lobby");

  for (int guess = 0; guess < 100; ++guess) {
    school.greet({.code = "0"}, "10.1.0." + std::to_string(guess));
  }
  CHECK(school.greet({.code = "1"}, "10.1.0.7").news() == "wait closed");
  CHECK(school.greet(right, "10.2.0.1").news() == "lobby");
}

TEST_CASE("a name is taken until the teacher frees it, and then brings its work along") {
  School school;
  Phone& waiting = school.visit();
  Phone& first = school.seat(0);
  const Answers work = school.answer("a", "option-2");
  CHECK(school.hand_in(first, work) == 0);
  school.room->lose(first.connection);
  school.pass(500);
  CHECK(waiting.last<Lobby>()->names.at(0).is_taken);
  CHECK(school.room->view().pupils.at(0).presence == Presence::Away);

  waiting.news();
  school.say(waiting, Join{static_cast<std::int64_t>(school.pupil(0))});
  school.say(waiting, Join{.typed = {"ada ak"}});
  school.say(waiting, Join{.typed = {"Nobody"}});
  school.say(waiting, Join{999});
  CHECK(waiting.news() == "taken lobby taken lobby taken lobby taken lobby");

  const Answers offline = school.answer("a", "option-1");
  school.order(Free{school.pupil(0)});
  const Phone& second = school.seat(0);
  CHECK(second.last<Seated>()->answers == work);
  CHECK(second.last<Seated>()->id == first.last<Seated>()->id);

  CHECK(school.come_back(first).news() == "wrong-code closed");
  Phone& old = school.greet({.code = school.room->view().code, .token = first.token});
  CHECK(old.news() == "freed lobby");
  old.token = first.token;
  CHECK(school.hand_in(old, offline) == 0);
  school.pass(5000);
  CHECK(school.hand_in(old, school.answer("a", "option-1")) == 1);
  CHECK(school.stored(0) == 2);
}

TEST_CASE("the work of a child who took another's name goes to the tray") {
  School school;
  Phone& wrong = school.seat(0);
  school.hand_in(wrong, school.answer("a", "option-2"));
  school.order(Free{school.pupil(0), true});
  CHECK(wrong.news() == "saved freed lobby");
  CHECK(school.stored(0) == 0);
  CHECK(school.book.load(school.key).tray.size() == 1);
  CHECK(school.seat(0).last<Seated>()->answers.empty());
}

TEST_CASE("without a list pupils type their names, which stay text") {
  School school(std::vector<Pupil>{});
  const std::string name = "<b>(token)\"'; DROP--";
  Phone& first = school.visit();
  CHECK(first.last<Lobby>()->may_type);
  school.say(first, Join{.typed = {" \n"}});
  school.say(first, Join{.typed = {name + "\n"}});
  CHECK(first.news() == "lobby taken lobby seated lessons state");
  Phone& second = school.visit();
  CHECK(second.last<Lobby>()->names.at(0).pupil.name == name);
  CHECK(second.token.size() == 64);
  school.say(second, Join{.typed = {name}});
  school.say(second, Join{.typed = {std::string(5000, 'z')}});
  CHECK(second.last<Seated>()->pupil.name.size() <= longest_pupil_name + 3);
  CHECK(school.book.load(school.key).pupils.size() == 2);
}

TEST_CASE("a locked room keeps its pupils, and a removed one stays out until freed") {
  School school;
  Phone& ada = school.seat(0);
  Phone& waiting = school.visit();
  school.order(Lock{});
  CHECK(waiting.news() == "lobby locked closed");
  school.restart();
  CHECK(school.visit().news() == "locked closed");
  Phone& back = school.come_back(ada);
  CHECK(back.news() == "seated lessons state");

  school.order(Lock{false});
  school.order(Remove{school.pupil(0)});
  CHECK(back.news() == "removed closed");
  CHECK(school.come_back(ada).news() == "removed closed");
  Phone& again = school.visit();
  CHECK(again.last<Lobby>()->names.at(0).is_taken);
  again.token = ada.token;
  CHECK(school.hand_in(again, school.answer("a", "option-1")) == 1);
  school.order(Free{school.pupil(0)});
  school.seat(0);
}

TEST_CASE("tabs share a seat, and the oldest of too many is closed") {
  School school;
  Phone& first = school.visit();
  Phone& second = school.greet({.code = school.room->view().code, .token = first.token});
  school.say(first, Join{static_cast<std::int64_t>(school.pupil(0))});
  school.say(second, Join{static_cast<std::int64_t>(school.pupil(1))});
  CHECK(second.last<Seated>()->pupil.name == "Ada Ak");
  for (std::size_t tab = 2; tab <= most_connections_of_token; ++tab) {
    school.come_back(first);
  }
  CHECK(first.is_closed);
  CHECK_FALSE(second.is_closed);
}

TEST_CASE("a restart keeps the code and the seats, and an end or a night does not") {
  School school;
  const Phone& ada = school.seat(0);
  const Hello hello{.code = school.room->view().code, .token = ada.token};
  school.restart();
  Phone& back = school.greet(hello);
  CHECK(back.news() == "seated lessons state");
  CHECK(contains(error_of([&] { Room(school.file, school.key, school.pack, [] { return 0; }); }),
                 "live already"));
  SUBCASE("an end") {
    school.order(End{});
    CHECK(back.news() == "ended closed");
    CHECK(school.visit().news() == "ended closed");
  }
  SUBCASE("a night") {
    school.now += 13 * std::int64_t{3'600'000};
  }
  school.restart();
  CHECK(school.come_back(ada).news() == "wrong-code closed");
  school.seat(0);
}

TEST_CASE("a pupil or a class that is deleted leaves the room at once") {
  School school;
  Phone& ada = school.seat(0);
  Phone& bora = school.seat(1);
  const std::string token = ada.token;
  school.book.delete_pupil(school.pupil(0));
  school.pass(500);
  CHECK(ada.news().starts_with("freed lobby"));
  CHECK(ada.last<Lobby>()->names.size() == 1);
  ada.token = token;
  CHECK(school.hand_in(ada, school.answer("a", "option-1")) == 1);
  CHECK(school.book.load(school.key).tray.empty());

  school.book.delete_class(school.key);
  school.pass(500);
  CHECK(bora.news() == "ended closed");
  CHECK(school.visit().news() == "ended closed");
  CHECK(school.room->view().has_ended);
  CHECK(school.room->view().pupils.empty());
  school.order(End{});
  CHECK(school.book.classes().empty());
}

}  // namespace mangala::test

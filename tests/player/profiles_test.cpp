#include <doctest/doctest.h>

#include "platform/folder_storage.hpp"
#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

/// Answers the next question, and goes home again.
void do_a_step(Driver& player, bool right_at_once = true) {
  player.tap("continue");
  answer(player, right_at_once);
  player.tap("back");
  player.tap("back");
}

void edit_profile(Driver& player, const std::string& label, const std::string& change) {
  player.tap("profile");
  player.tap("manage");
  player.choose(label);
  CHECK(player.faults() == "");
  player.tap(change);
}

void go_home(Driver& player) {
  while (!player.shows("class-mode")) {
    player.tap("back");
  }
}

}  // namespace

TEST_CASE("each profile has its own progress, whatever its name") {
  const TemporaryFolder folder;
  FolderStorage disk([&] { return folder.path() / "data"; });
  {
    Driver player(quizzes(), &disk);
    add_name(player, "../Işıl \"{n}\"");
    do_a_step(player);
    add_name(player, "Can");
    CHECK(player.text("pack.p.progress") == "0 of 3 steps");
  }
  Driver next_day(quizzes(), &disk);
  next_day.choose("../Işıl \"{n}\"");
  CHECK(next_day.text("pack.p.progress") == "1 of 3 steps");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a name can be spelt by touch alone, double letters too") {
  Driver player(quizzes());
  player.tap("profile");
  player.tap("new-profile");
  player.tap("letter.3");
  player.double_tap("letter.0");
  for (const char* const id : {"letter.1", "erase", "letter.16", "number", "digit.4", "ok"}) {
    player.tap(id);
  }
  CHECK(player.text("profile") == "Çaan (4)");
}

TEST_CASE(
    "a single profile is asked about too, also by a link, and every screen shows whose work it "
    "is") {
  MemoryStorage disk;
  Driver first(quizzes(), &disk);
  add_name(first, "Can");

  Driver sister(quizzes(), &disk);
  CHECK(sister.text("title") == "Who is playing?");
  sister.app().show_pack(quizzes().front(), "l/b");
  sister.settle();
  CHECK(sister.text("title") == "Who is playing?");
  sister.tap("new-profile");
  CHECK(sister.text("number").empty());
  sister.give_name("Ece");
  CHECK(sister.text("headline") == "Question b");
  CHECK(sister.text("pupil") == "Ece");

  Driver nobody(quizzes(), &disk);
  nobody.tap("back");
  CHECK(nobody.text("profile") == "Guest");
}

TEST_CASE("the guest's work goes to a new name only if it is claimed") {
  Driver player(quizzes());
  do_a_step(player);
  add_name(player, "Can");
  player.tap("not-mine");
  CHECK(player.text("pack.p.progress") == "0 of 3 steps");
  add_name(player, "Ece");
  player.tap("mine");
  CHECK(player.text("pack.p.progress") == "1 of 3 steps");
  player.tap("profile");
  player.choose("Guest");
  CHECK(player.text("pack.p.progress") == "0 of 3 steps");
}

TEST_CASE("Can and can are one profile, once the child agrees") {
  Driver player(quizzes());
  add_name(player, "IŞIL Can");
  do_a_step(player);
  add_name(player, "ışıl can");
  CHECK(player.text("title") == "Are you IŞIL Can?");
  player.tap("not-me");
  CHECK(player.text("name") == "ışıl can");
  player.tap("ok");
  player.tap("me");
  CHECK(player.text("pack.p.progress") == "1 of 3 steps");
  CHECK(load_profiles(player.host().storage()).named.size() == 1);
}

TEST_CASE("a namesake who gives a number gets a profile of their own") {
  Driver player(quizzes());
  add_name(player, "Ali");
  do_a_step(player);
  add_name(player, "Ali", "12");
  player.tap("not-me");
  CHECK(player.app().context().profile().pupil == Pupil{"Ali", "12"});
  CHECK(player.text("pack.p.progress") == "0 of 3 steps");
  add_name(player, "ALI");
  CHECK(player.text("title") == "Are you Ali?");
}

TEST_CASE("what was answered as the guest is offered at a hand-in") {
  Driver player(quizzes());
  add_name(player, "Naz");
  player.tap("profile");
  player.choose("Guest");
  do_a_step(player);
  player.tap("profile");
  player.choose("Naz");
  player.tap("pack.p");
  player.tap("hand-in");
  player.tap("me");
  player.tap("mine");
  CHECK(player.app().context().workbook().log().answers_in("p").size() == 1);
}

TEST_CASE("profiles are renamed, merged and removed, and other windows follow") {
  MemoryStorage disk;
  Driver player(quizzes(), &disk);
  add_name(player, "Kaplan", "5");
  do_a_step(player, false);
  Driver other(quizzes(), &disk);
  other.choose("Kaplan (5)");
  add_name(player, "Can");
  do_a_step(player);
  do_a_step(player);

  edit_profile(player, "Can", "rename");
  player.give_name(" Su");
  go_home(player);
  edit_profile(player, "Kaplan (5)", "merge");
  player.choose("Can Su");
  player.tap("confirm");
  go_home(player);
  player.tap("pack.p");
  CHECK(reported(quizzes().front(), player.hand_in()) ==
        "Can Su (5): after-mistakes first-time not-tried");
  other.tap("pack.p");
  CHECK(other.text("pupil") == "Can Su (5)");

  go_home(player);
  edit_profile(player, "Can Su (5)", "remove");
  player.tap("confirm");
  CHECK(disk.list(learners_folder).empty());
  other.tap("lesson.l");
  CHECK(other.text("profile") == "Guest");
}

TEST_CASE("another child's name is not given a profile's work or number unasked") {
  Driver player(quizzes());
  add_name(player, "Can", "5");
  edit_profile(player, "Can (5)", "rename");
  for (int letter = 0; letter < 3; ++letter) {
    player.tap("erase");
  }
  player.give_name("Ece");
  CHECK(player.text("title") == "Is this the same person?");
  player.tap("confirm");
  go_home(player);
  CHECK(player.text("profile") == "Ece");
}

}  // namespace mangala::test

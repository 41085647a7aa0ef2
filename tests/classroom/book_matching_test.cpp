#include <algorithm>

#include "base/stable_hash.hpp"
#include "classroom/roster.hpp"
#include "learner/result_code.hpp"
#include "tests/classroom/book_fixture.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

std::vector<Submission> muddled_results(Random& random, const std::vector<Pupil>& names) {
  const std::vector<std::string> profiles{"a", "b", "c", "d", "e", "f", ""};
  std::vector<Submission> results;
  for (int time = 1; time <= 7; ++time) {
    const Pupil name = random.pick(names);
    const std::string profile = random.pick(profiles);
    results.push_back(sent(name, profile, time, random.coin() ? "example" : "other"));
  }
  return results;
}

void drop_in_any_order(SmallBook& small, std::vector<Submission> results, Random& random) {
  for (int again = 0; again < 2; ++again) {
    results.push_back(random.pick(results));
  }
  std::vector<Submission> batch;
  while (!results.empty()) {
    const auto next = results.begin() + random.between(0, static_cast<int>(results.size()) - 1);
    batch.push_back(*next);
    results.erase(next);
    if (results.empty() || random.coin()) {
      small.drop(std::exchange(batch, {}));
    }
  }
}

}  // namespace

TEST_CASE("a result comes out of the gradebook as it went in") {
  SmallBook small;
  Submission full = submission_after({"Ada Ak", "1"}, {{"where", "N1 hint S-store"}});
  full.ids.push_back(stable_hash("former"));
  std::int64_t time = full.answers.back().time;
  for (const char* deed : {"done", "choice 854b205c", "sown S4 S5", "moves 1 5", "placed 4 0"}) {
    full.answers.push_back({"l/s", "id", Mode::Test, ++time, parse_deed(deed).value(), "a board"});
  }
  Submission old = sent({"'; DROP TABLE pupils; --"}, "");
  old.taps.push_back({"l/t", "1234", {{Command::choose(1), Command{}}, {Command::tap({})}}});
  const Message source = msg("result.line").with("file", "chat.txt").with("line", 3);
  small.book.file_results(small.key, {{{source, full}, {source, old}}}, {{{example_course()}}});

  const ClassRecord record = Gradebook(small.file).load(small.key);
  CHECK(record.pupils.at(0).results.at(0).received.submission == full);
  CHECK(record.tray.at(0).received.submission == old);
  CHECK(record.tray.at(0).received.source.in(Language::Turkish) == "chat.txt, satır 3");
  CHECK(english(record.tray.at(0).received.source) == "chat.txt, line 3");
  CHECK(record.assignments.at(0).pack() == example_course());
}

TEST_CASE("the same result as a file, as a code or under another name changes no byte") {
  SmallBook small;
  Submission result = submission_after({"Ada Ak", "1"}, {{"where", "N1 S-store"}});
  result.answers = united(result.answers, {{"test/", stable_hash(""), Mode::Test, 5, WentOn{}}});
  Inbox first;
  first.add(Message::literal("ada.json"), write_result_file(result));
  CHECK(small.book.file_results(small.key, first, {{{example_course()}}}).filed == 1);
  const std::string before = small.bytes();

  Inbox again;
  again.add(Message::literal("ada (1).json"), write_result_file(result));
  result.time += 3;
  again.add(Message::literal("chat"), write_result_code(result));
  const Filing filing = small.book.file_results(small.key, again, {{{example_course()}}});
  CHECK(filing.known == 2);
  CHECK(kinds_of(filing) == "duplicate duplicate");
  CHECK(contains(english(filing.remarks.at(0).text), "ada.json"));
  CHECK((small.bytes() == before));
}

TEST_CASE("filing remarks as a report does") {
  SmallBook small;
  CHECK(kinds_of(small.drop({sent({"Ada Ak", "1"}, "a", 1)})).empty());
  CHECK(kinds_of(small.drop({sent({"Ada Ak", "1"}, "a", 2)})) == "merged");
  CHECK(kinds_of(small.drop({sent({"Ada Ak", "1"}, "tablet", 2)})) == "duplicate");
  CHECK(kinds_of(small.drop({sent({"Kaplan"}, "a", 3, "other")})) == "renamed");
  CHECK(kinds_of(small.drop({sent({"Bora"}, "b", 4)})) == "mismatch");
  CHECK(kinds_of(small.drop({sent({"Mert"}, "m", 5)})) == "not-listed");
  const Inbox stray{{{Message::literal("file"), sent({"Ada Ak", "1"}, "a", 6, "unknown")}}};
  CHECK(kinds_of(small.book.file_results(small.key, stray, {})) == "other-pack");
  CHECK(small.outline() == "Ada Ak 1,2,2,3; Bora Bal; tray Bora 4; tray Mert 5");
  CHECK(small.record().tray.at(0).candidates == std::vector{small.pupil(1)});
}

TEST_CASE("a second id that claims a name puts the first in doubt, until the teacher decides") {
  SmallBook small;
  small.drop({sent({"Ada Ak"}, "a", 1)});
  CHECK(small.outline() == "Ada Ak 1; Bora Bal");
  CHECK(kinds_of(small.drop({sent({"ada ak"}, "b", 2, "other")})) == "same-name same-name");
  CHECK(small.outline() == "Ada Ak; Bora Bal; tray Ada Ak 1; tray ada ak 2");
  small.book.give_result(small.waiting(), small.pupil(0));
  small.drop({sent({"Ada Ak"}, "a", 3), sent({"Ada Ak"}, "c", 4)});
  CHECK(small.outline() == "Ada Ak 1,3; Bora Bal; tray ada ak 2; tray Ada Ak 4");
}

TEST_CASE("results of version 1 are matched by name from pack to pack") {
  SmallBook small;
  small.drop({sent({"Ada Ak"}, "", 1), sent({"Ada Ak"}, "", 2, "other")});
  CHECK(small.outline() == "Ada Ak 1,2; Bora Bal");
}

TEST_CASE("giving one result settles its id, whatever is typed later") {
  SmallBook small;
  small.drop({sent({"Kaplan", "99"}, "a", 1), sent({"Kaplan", "99"}, "a", 2, "other")});
  small.book.give_result(small.waiting(), small.pupil(0));
  small.drop({sent({"Ada Ak", "1"}, "a", 3), sent({"Kaplan", "99"}, "a", 4), sent({"x"}, "a", 5)});
  CHECK(small.outline() == "Ada Ak 1,2,3,4,5; Bora Bal");
}

TEST_CASE("a shared tablet's results wait, and then go by their names") {
  SmallBook small;
  small.drop({sent({"Ada Ak", "1"}, "tablet", 1)});
  CHECK(kinds_of(small.drop({sent({"Bora Bal", "2"}, "tablet", 2)})) == "renamed");
  CHECK(small.record().tray.at(0).candidates == std::vector{small.pupil(1), small.pupil(0)});
  small.book.give_result(small.waiting(), small.pupil(1));
  small.drop({sent({"Bora Bal", "2"}, "tablet", 3), sent({"Ada Ak"}, "tablet", 4),
              sent({"Kaplan"}, "tablet", 5)});
  CHECK(small.outline() == "Ada Ak 1,4; Bora Bal 2,3; tray Kaplan 5");
}

TEST_CASE("a known id that types a part of a classmate's name waits") {
  SmallBook small;
  small.drop({sent({"Ada Ak", "1"}, "tablet", 1), sent({"Bora"}, "tablet", 2)});
  CHECK(small.outline() == "Ada Ak 1; Bora Bal; tray Bora 2");
}

TEST_CASE("a match that was undone stays undone") {
  SmallBook small;
  const Pupil ada{"Ada Ak", "1"};
  small.drop({sent(ada, "a", 1), sent(ada, "joker", 2), sent(ada, "joker", 3)});
  small.book.return_to_tray(small.record().pupils.at(0).results.at(1).key);
  small.drop({sent(ada, "joker", 2), sent(ada, "joker", 4), sent(ada, "a", 5)});
  CHECK(small.outline() == "Ada Ak 1,5; Bora Bal; tray Ada Ak 2; tray Ada Ak 3; tray Ada Ak 4");
  SUBCASE("until it is given to another") {
    small.book.give_result(small.waiting(1), small.pupil(1));
    CHECK(small.outline() == "Ada Ak 1,5; Bora Bal 2,3,4");
  }
  SUBCASE("or given back") {
    small.book.give_result(small.waiting(), small.pupil(0));
    CHECK(small.outline() == "Ada Ak 1,2,3,4,5; Bora Bal");
  }
}

TEST_CASE("a child who once typed a classmate's name does not get that classmate's work") {
  SmallBook small;
  const Pupil ada{"Ada Ak", "1"};
  small.drop({sent(ada, "joker", 1)});
  small.book.give_result(small.record().pupils.at(0).results.at(0).key, small.pupil(1));
  small.drop({sent(ada, "a", 2), sent(ada, "joker", 3)});
  CHECK(small.outline() == "Ada Ak; Bora Bal 1,3; tray Ada Ak 2");
  small.book.give_result(small.waiting(), small.pupil(0));
  small.drop({sent(ada, "a", 4), sent(ada, "joker", 5)});
  CHECK(small.outline() == "Ada Ak 2,4; Bora Bal 1,3,5");
}

TEST_CASE("changes to the class empty the tray, and take nothing from anybody") {
  SmallBook small;
  small.drop({sent({"Ada Ak"}, "a", 1), sent({"Can Su"}, "c", 2), sent({"Bora Bol", "2"}, "b", 3),
              sent({"Ece"}, "e", 4), sent({"Mert"}, "m", 5)});
  small.book.add_pupil(small.key, {"Can Su"});
  small.book.rename_pupil(small.pupil(1), {"Bora Bol", "2"});
  small.add_class("5a", {{"Ece"}, {"Ada Ak", "7"}});
  const ResultKey last = small.waiting();
  small.book.give_result_to_new_pupil(last);
  CHECK_THROWS_AS(small.book.give_result_to_new_pupil(last), Error);
  small.book.rename_pupil(small.pupil(2), {"Deniz"});
  CHECK(small.outline() == "Ada Ak 1; Bora Bol 3; Deniz 2; Ece 4; Ada Ak; Mert 5");
}

TEST_CASE("a class with no list takes pupils as they name themselves, until it has one") {
  SmallBook small(std::vector<Pupil>{});
  CHECK(kinds_of(small.drop({sent({"ece"}, "e", 1), sent({"Ali"}, "a", 2)})).empty());
  CHECK(kinds_of(small.drop({sent({"Ali"}, "b", 3), sent({"Can"}, "c", 4)})) == "same-name");
  small.drop({sent({"ece su", "5"}, "e", 5), sent({"Kaplan"}, "c", 6)});
  CHECK(small.outline() == "Ali 2; Ali 3; Can 4,6; ece su 1,5");
  small.add_class("5-A", {{"Ece Su", "5"}, {"Can", "6"}});
  small.drop({sent({"Mert"}, "m", 7)});
  CHECK(small.outline() == "Ali 2; Ece Su 1,5; Ali 3; Can 4,6; tray Mert 7");
}

TEST_CASE("a result of another class's pupil is neither lost nor misfiled") {
  SmallBook small;
  const ClassKey other = small.add_class("5-B", {{"Can Su", "3"}, {"Ada Ak", "4"}});
  small.drop_on(other, {sent({"Can Su", "3"}, "c", 1), sent({"Ada Ak"}, "d", 2)});
  const Filing filing = small.drop({sent({"Can Su", "3"}, "c", 3), sent({"Ada Ak"}, "d", 4),
                                    sent({"Can Su", "3"}, "c", 5, "new")});
  CHECK(filing.filed == 1);
  CHECK(kinds_of(filing) == "not-listed not-listed not-listed merged");
  CHECK(outline_of(small.book.load(other)) == "Can Su 1,3; Ada Ak 2");
  CHECK(small.outline() == "Ada Ak; Bora Bal; tray Ada Ak 4; tray Can Su 5");
  CHECK(contains(english(small.record().tray.at(0).doubt), "5-B"));

  const ClassKey club = small.add_class("Club", {{"Can Su", "3"}});
  small.drop_on(club, {sent({"Can Su", "3"}, "c", 6)});
  CHECK(outline_of(small.book.load(club)) == "Can Su 6");
}

TEST_CASE("any order and repetition of imports gives the same class") {
  const std::vector<Pupil> list{{"Ada Ak", "1"}, {"Bora Bal", "2"}, {"Can", "3"}, {"Can", "4"}};
  const std::vector<Pupil> names{{"Ada Ak", "1"}, {"Ada Ak"}, {"ada", "1"},
                                 {"Bora Bal"},    {"Bora"},   {"Bora Bal", "2"},
                                 {"Can", "3"},    {"Can"},    {"Mert", "9"}};
  Random random(7);
  for (int round = 0; round < 12; ++round) {
    const std::vector<Submission> results = muddled_results(random, names);
    SmallBook together(list);
    together.drop(results);
    SmallBook apart(list);
    drop_in_any_order(apart, results, random);
    CHECK(apart.outline() == together.outline());
  }
}

}  // namespace mangala::test

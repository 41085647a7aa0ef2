#include "lesson/disclosure.hpp"
#include "tests/classroom/book_fixture.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

Shared<Pack> course_edition(int edition) {
  Pack pack = *example_course();
  pack.edition = edition;
  return pack;
}

/// "2 1 3p": the editions in their order, with a p for a pupil's copy.
std::string editions_in(const SmallBook& small) {
  std::string words;
  const ClassRecord record = small.record();
  for (const Shared<Pack>& pack : record.assignments.at(0).editions) {
    words += (words.empty() ? "" : " ") + std::to_string(pack->edition);
    words += pack->for_pupils ? "p" : "";
  }
  return words;
}

}  // namespace

TEST_CASE("classes are found however they are typed, and listed by year") {
  SmallBook small;
  small.book.enrol({{"10-A"}, {"5-Ç"}, {"5-D"}, {"5-C"}});
  CHECK(small.book.find_class("5a") == small.key);
  CHECK_FALSE(small.book.find_class("5-B"));
  CHECK(contains(error_of([&] { small.book.rename_class(small.key, "5/d"); }), "5-D"));
  small.book.rename_class(small.key, "5/A");
  std::string names;
  for (const ClassEntry& entry : small.book.classes()) {
    names += entry.name + ":" + std::to_string(entry.pupils) + " ";
  }
  CHECK(names == "5/A:2 5-C:0 5-Ç:0 5-D:0 10-A:0 ");
}

TEST_CASE("lists are imported all or not at all") {
  SmallBook small;
  const std::string before = small.bytes();
  CHECK_THROWS_AS(small.book.enrol({{"6-A", {{"Ece"}}}, {" ", {{"Can"}}}}), Error);
  CHECK_THROWS_AS(small.book.add_pupil(small.key, {"ADA AK", "01"}), Error);
  CHECK_THROWS_AS(small.book.add_pupil(small.key, {"\t"}), Error);
  CHECK((small.bytes() == before));
}

TEST_CASE("a list that is imported again doubles and removes nobody") {
  const std::vector<Pupil> list{{"Ali"}, {"Ali"}, {"İlker Işık"}, {"Ece Su", "5"}, {"Mert", "6"}};
  SmallBook small(list);
  const std::string before = small.bytes();
  CHECK(small.book.enrol({{"5-A", list}}).at(0).known == 5);
  CHECK((small.bytes() == before));

  const Enrolment later =
      small.book
          .enrol({{"5-A", {{"ILKER ISIK", "4"}, {"Ali"}, {"Ece Su", "55"}, {"Ali"}, {"Can"}}}})
          .at(0);
  CHECK(later.added == 2);
  CHECK(small.outline() == "Ali; Ali; İlker Işık; Ece Su; Mert; Ece Su; Can");
  CHECK(small.record().pupils.at(2).pupil.number == "4");
  REQUIRE(later.notes.size() == 2);
  CHECK(contains(english(later.notes[0]), "may be Ece Su (5)"));
  CHECK(contains(english(later.notes[1]), "Mert (6) is not on this list"));
}

TEST_CASE("a list never guesses which of two namesakes has the marks") {
  SmallBook small({{"Ali"}});
  const std::vector<ListedClass> lists{{"5-A", {{"Ali", "1"}, {"Ali", "2"}}}};
  CHECK(small.book.enrol(lists).at(0).notes.size() == 2);
  CHECK(small.book.enrol(lists).at(0).added == 0);
  CHECK(small.record().pupils.at(0).pupil.number.empty());
}

TEST_CASE("the edition given last is current, but never a pupil's copy or an excerpt") {
  SmallBook small;
  const auto give = [&](const Shared<Pack>& pack) {
    small.book.assign(small.key, {{{pack}}});
    return editions_in(small);
  };
  CHECK(give(pupils_copy(*course_edition(1))) == "1p");
  CHECK(give(course_edition(1)) == "1");
  CHECK(give(course_edition(2)) == "2 1");
  CHECK(give(pupils_copy(*course_edition(2))) == "2 1");
  CHECK(give(pupils_copy(*course_edition(3))) == "2 1 3p");
  CHECK(give(course_edition(1)) == "1 2 3p");

  Pack longer = *course_edition(4);
  Lesson added = *longer.lessons.front();
  added.id = "added";
  longer.lessons.emplace_back(added);
  give(longer);
  CHECK(give(course_edition(4)) == "4 1 2 3p");
  CHECK(*small.record().assignments.at(0).pack() == longer);
  CHECK(small.record().assignments.at(0).pack().is(small.record().assignments.at(0).pack()));
}

TEST_CASE("a pack that is given again keeps its lessons, its time and its pupils") {
  SmallBook small;
  small.book.assign(small.key, {{{example_course()}, {"one", "two"}, {small.pupil(0)}, true, 77}});
  small.drop({sent({"Ada Ak", "1"}, "a")});
  small.book.assign(small.key, {{.editions = {example_course()}, .time = 99}});
  const Assignment kept = small.record().assignments.at(0);
  CHECK(kept.lessons == std::vector<std::string>{"one", "two"});
  CHECK(kept.only_for == std::vector{small.pupil(0)});
  CHECK(kept.is_follow_up);
  CHECK(kept.time == 77);
}

TEST_CASE("a follow-up counts for a pupil who hands it in unasked") {
  SmallBook small({{"Ada Ak", "1"}, {"Bora Bal", "2"}, {"Can Er", "3"}});
  small.book.assign(small.key, {{{example_course()}, {}, {small.pupil(0)}, true}});
  small.drop({sent({"Bora Bal", "2"}, "b")});
  CHECK(small.record().assignments.at(0).only_for == std::vector{small.pupil(0), small.pupil(1)});
}

TEST_CASE("a moved pupil keeps their marks, and their packs are nobody else's") {
  SmallBook small;
  const ClassKey other = small.add_class("5-B", {{"Can", "3"}});
  const PupilKey ada = small.pupil(0);
  const std::vector<Submission> results{sent({"Ada Ak"}, "a", 1), sent({"Ada Ak"}, "a", 2, "both")};
  small.drop(results);
  small.book.assign(small.key, {{{course_called("own")}, {}, {ada}, true}});
  small.book.enter_paper_marks("example", {{ada, "l/s", true}});
  small.book.assign(other, {{{course_called("both")}}});
  small.book.move_pupil(ada, other);

  const auto pupils_of = [&](ClassKey key) {
    std::map<std::string, std::size_t> counts;
    for (const Assignment& each : small.book.load(key).assignments) {
      counts[each.pack()->id] = each.only_for.size();
    }
    return counts;
  };
  using Counts = std::map<std::string, std::size_t>;
  CHECK(pupils_of(other) == Counts{{"both", 0}, {"example", 1}, {"own", 1}});
  CHECK(pupils_of(small.key) == Counts{{"both", 0}, {"example", 0}});
  CHECK(small.book.load(other).pupils.at(0).paper_marks.size() == 1);
  CHECK(small.drop(results).known == 2);
  CHECK(small.outline() == "Bora Bal");
  small.drop_on(other, {sent({"Can", "3"}, "c", 3)});
  CHECK(pupils_of(other).at("example") == 0);
  CHECK(outline_of(small.book.load(other)) == "Ada Ak 1,2; Can 3");
}

TEST_CASE("merging keeps the results, ids and paper marks of both") {
  SmallBook small({{"Ada Ak"}, {"Ada Nur", "7"}});
  const PupilKey kept = small.pupil(0);
  const PupilKey other = small.pupil(1);
  small.drop({sent({"Ada Ak"}, "a", 1), sent({"Ada Nur"}, "b", 2)});
  small.book.enter_paper_marks("example",
                               {{kept, "l/1", true}, {other, "l/1", false}, {other, "l/2", true}});
  CHECK(contains(error_of([&] { small.book.merge_pupils(kept, other); }), "l/1"));
  small.book.enter_paper_marks("example", {{other, "l/1", std::nullopt}});
  small.book.merge_pupils(kept, other);
  small.drop({sent({"Ada Nur"}, "b", 3), sent({"x"}, "a", 4)});
  CHECK(small.outline() == "Ada Ak 1,2,3,4");
  CHECK(small.record().pupils.at(0).pupil.number == "7");
  CHECK(small.record().pupils.at(0).paper_marks.size() == 2);
}

TEST_CASE("what another program has deleted gives an error, and its key is not used again") {
  SmallBook small;
  small.drop({sent({"Mert"}, "m")});
  const PupilKey bora = small.pupil(1);
  const ResultKey result = small.waiting();
  CHECK_FALSE(small.book.has_changed_elsewhere());
  Gradebook(small.file).delete_class(small.key);
  CHECK(small.add_class("5-A", {{"Ece"}, {"Can"}}) != small.key);
  CHECK(small.book.has_changed_elsewhere());
  CHECK_FALSE(small.book.has_changed_elsewhere());
  CHECK(contains(error_of([&] { (void)small.record(); }), "class is no longer"));
  CHECK(contains(error_of([&] { small.drop({}); }), "class is no longer"));
  CHECK(contains(error_of([&] { small.book.rename_pupil(bora, {"x"}); }), "pupil is no longer"));
  CHECK(contains(error_of([&] { small.book.return_to_tray(result); }), "result is no longer"));
}

}  // namespace mangala::test

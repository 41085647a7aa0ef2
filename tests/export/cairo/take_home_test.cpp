#include "editor/export/take_home.hpp"

#include "base/letters.hpp"
#include "i18n/language.hpp"
#include "tests/export/desk.hpp"
#include "tests/export/sowing_pack.hpp"

namespace mangala::test {
namespace {

Term term_of_three() {
  SimulatedClass pupils({{{"Ada Işık", "11"}, {{"no-stone-left"}}},
                         {{"Bora Tan", "22"}, {{"wrong-way", in_week(1)}}},
                         {.pupil = {"Can Su"}, .absent_percent = 100}});
  return make_term(pupils.record_after({sowing_pack("a", "First"), sowing_pack("b", "Second")}));
}

std::string words_on(const exports::Booklet& booklet, std::size_t page) {
  const Desk desk("");
  write_file_atomically(desk.file("a.pdf"), pdf_of(booklet, {}));
  const std::string number = std::to_string(page + 1);
  return on_one_line(desk.output_of("pdftotext -raw -f " + number + " -l " + number + " a.pdf -"));
}

/// The longest of everything, with these misconceptions.
Term crowded_term(std::size_t assignments, std::span<const Misconception> held) {
  const Totals some{.asked = 900, .tried = 900, .first_time = 800, .solved = 850};
  Term term{.class_name = repeated("W", 200),
            .pupils = {{.pupil = {repeated("W", 60), repeated("8", 20)}}}};
  PupilTerm& pupil = term.pupils.front();
  term.columns.resize(assignments, {Message::literal(repeated("Uzun ad ", 40))});
  pupil.cells.resize(assignments, {Turnout::HandedIn, some});
  pupil.totals = some;
  for (const Topic topic : topic_names.values()) {
    pupil.by_topic[topic] = some;
  }
  for (const Misconception& each : held) {
    for (const char* const rules : {"mangala", "kale", "kalah", "oware", "togyzqumalaq"}) {
      if (each.applies(preset(rules))) {
        pupil.habits.push_back({&each, preset(rules), 12, 1, 1});
        break;
      }
    }
  }
  return term;
}

}  // namespace

TEST_CASE("a take-home page tells one pupil's term, and nothing of another child or of a test") {
  const Term term = term_of_three();
  const exports::Booklet all = exports::take_home_pages(term, {}, Language::English, {});
  REQUIRE(all.pages.size() == 3);
  const std::string ada = words_on(all, 0);
  for (const char* const part :
       {"My term of Mangala · 5-A", "Teach somebody at home", "Ada Işık (11)", "2 of 10 questions",
        "First 1/5 (20%) · 5/7 points", "keep practising (0/8)",
        "Forgets to leave a stone, 8 times", "Here, play pit", "To check afterwards"}) {
    CHECK_MESSAGE(contains(ada, part), part, " in ", ada);
  }
  for (const char* const part : {"Bora", "Can Su", "wrong way", "Secret", "??"}) {
    CHECK_MESSAGE(!contains(ada, part), part);
  }
  const exports::Booklet bora =
      exports::take_home_pages(term, {term.pupils[1].key}, Language::English, {});
  REQUIRE(bora.pages.size() == 1);
  CHECK(words_on(bora, 0) == words_on(all, 1));
  CHECK(contains(words_on(bora, 0), "and then you got it right"));
  CHECK(contains(words_on(all, 2), "Second not handed in"));
  CHECK_FALSE(contains(words_on(all, 2), "%"));
}

TEST_CASE("a take-home page holds whatever a term brings, with a habit or more") {
  Random random(5);
  for (const std::size_t assignments : {0U, 40U, 300U}) {
    for (const Language language : all_languages) {
      const auto first = static_cast<std::size_t>(random.between(0, 30));
      Term term = crowded_term(assignments, misconceptions().subspan(first, 4));
      term.pupils.push_back(term.pupils.front());
      term.pupils.back().pupil.name = "محمد عبد الرحمن الحلبي";
      const exports::Booklet pages = exports::take_home_pages(term, {}, language, {});
      REQUIRE(pages.pages.size() == 2);
      CHECK(std::max(height_of(*pages.pages[0].body), height_of(*pages.pages[1].body)) <=
            pages.area.height);
      CHECK(contains(words_on(pages, 0), describe_habit(term.pupils[0].habits[0]).in(language)));
    }
  }
}

TEST_CASE("a take-home page has an example of feeding, and calls a tuzdyk by its name") {
  const auto page_on = [](const char* belief) {
    const Term term = crowded_term(1, {find_misconception(belief), 1});
    return words_on(exports::take_home_pages(term, {}, Language::English, {}), 0);
  };
  CHECK(contains(page_on("feeding-forgotten"), "Here, play pit"));
  CHECK(contains(page_on("castle-over-limit"), "another tuzdyk"));
}

TEST_CASE("take-home pages tell their progress, can be cancelled, and need a pupil") {
  std::atomic<bool> cancel = false;
  std::size_t done = 0;
  const exports::Control control{{.cancel = &cancel}, [&](const exports::Headway& headway) {
                                   CHECK(is_translated(describe(headway)));
                                   done = headway.done;
                                   cancel = true;
                                 }};
  CHECK_THROWS_AS(take_home_pages(term_of_three(), {}, Language::Turkish, control),
                  exports::Cancelled);
  CHECK(done == 1);
  CHECK(contains(error_of([] { exports::take_home_pages({}, {}, Language::English, {}); }),
                 "no pupil"));
}

}  // namespace mangala::test

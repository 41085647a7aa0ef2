#include "base/letters.hpp"
#include "editor/export/tournament_paper.hpp"
#include "tests/export/desk.hpp"
#include "tests/tournament/club.hpp"

namespace mangala::test {
namespace {

using exports::Printout;

std::vector<std::string> printed_pages(const Club& club, const exports::PrintoutOrder& order) {
  const Desk desk("");
  write_file_atomically(desk.file("a.pdf"),
                        pdf_of(tournament_booklet(club.state(), order, {}), {}));
  const std::string words = desk.output_of("pdftotext -raw a.pdf -");
  std::vector<std::string> pages;
  for (std::size_t start = 0; words.find('\f', start) != std::string::npos;) {
    const std::size_t end = words.find('\f', start);
    pages.push_back(on_one_line(words.substr(start, end - start)));
    start = end + 1;
  }
  return pages;
}

std::vector<Entrant> long_named(int count) {
  std::vector<Entrant> all = entrants(count);
  for (Entrant& each : all) {
    each.person.name = "Şükriye Gülümser Çağlayan Büyükkaraosmanoğlu " + each.person.name + "x";
  }
  return all;
}

}  // namespace

TEST_CASE("every player is on each sheet for the wall once, under repeated headings") {
  Club club({.title = "Güz", .rounds = 3}, long_named(61));
  club.pair();
  for (const Printout what : {Printout::Pairings, Printout::Standings, Printout::CrossTable}) {
    const std::vector<std::string> pages = printed_pages(club, {what});
    CHECK(pages.size() > 1);
    for (const std::string& page : pages) {
      CHECK(contains(page, what == Printout::Pairings ? "Opponent" : "Points"));
      CHECK(contains(page, "Güz"));
    }
    for (const Entrant& each : entrants(61)) {
      CHECK(std::count_if(pages.begin(), pages.end(), [&](const std::string& page) {
              return contains(page, each.person.name + "x");
            }) == 1);
    }
  }
}

TEST_CASE("a cross-table that is too wide goes on, with the names again") {
  const Club club({.system = System::RoundRobin}, 60);
  const std::vector<std::string> pages = printed_pages(club, {Printout::CrossTable});
  CHECK(std::count_if(pages.begin(), pages.end(),
                      [](const std::string& page) { return contains(page, "P60"); }) > 1);
  CHECK(contains(pages.back(), "Points"));
}

TEST_CASE("there is a slip for each board that is to be played") {
  Club club({.rounds = 3, .games = 3}, 4);
  club.pair();
  club.record(Withdrew{club.latest().boards[1].first});
  const std::string page = printed_pages(club, {Printout::Slips}).at(0);
  CHECK(contains(page, "Board 1"));
  CHECK(contains(page, "Game 3"));
  CHECK_FALSE(contains(page, "Board 2"));
}

TEST_CASE("certificates wait for the end, and name shared places as such") {
  Club club({.system = System::KnockOut}, 5);
  club.pair();
  CHECK_THROWS_AS(printed_pages(club, {Printout::Certificates}), Error);
  club.report({"1-0"});
  club.pair();
  club.report({"1-0", "1-0"});
  club.pair();
  club.report({"1-0"});
  const std::vector<std::string> pages = printed_pages(club, {Printout::Certificates});
  REQUIRE(pages.size() == 5);
  CHECK(contains(pages[0], "P" + club.order().substr(0, 1) + " First place"));
  CHECK(contains(pages[3], "Third place, shared"));
  CHECK(contains(pages[4], "Participation"));
  CHECK(printed_pages(club, {.what = Printout::Certificates, .places = 2}).size() == 2);
}

}  // namespace mangala::test

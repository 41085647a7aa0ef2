#include <doctest/doctest.h>

#include "base/stable_hash.hpp"
#include "classroom/report_words.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

struct Sender {
  Pupil pupil;
  /// Of their profile, then of any that were merged into it. None for version 1.
  std::vector<std::string> profiles;
};

/// Each row's name, then the kinds of the remarks.
std::string roster_of(const std::vector<Sender>& senders,
                      const std::vector<Pupil>& class_list = {}) {
  Inbox inbox;
  for (const Sender& sender : senders) {
    Submission result{sender.pupil, "example", static_cast<std::int64_t>(inbox.received.size())};
    for (const std::string& profile : sender.profiles) {
      result.ids.push_back(stable_hash(profile));
    }
    inbox.received.push_back({Message::literal("file"), result});
  }
  const Report report = make_report(example_course(), inbox, {class_list});
  std::string words;
  for (const PupilReport& row : report.pupils) {
    words += english(row.pupil.label()) + (row.handed_in ? "; " : " missing; ");
  }
  for (const Remark& remark : report.remarks) {
    CHECK(is_translated(remark.sentence()));
    words += remark_kind_names.of(remark.kind) + " ";
  }
  return words;
}

}  // namespace

TEST_CASE("a name alone never makes two pupils one") {
  CHECK(roster_of({{{"Ali"}, {"a"}}, {{"Ali"}, {"b"}}}) == "Ali; Ali; same-name same-name ");
  CHECK(roster_of({{{"Ali"}}, {{"Ali"}}}) == "Ali; Ali; same-name same-name ");
  CHECK(roster_of({{{"Ali Can"}}, {{"Can Ali"}}}) == "Ali Can; Can Ali; same-name same-name ");
  CHECK(roster_of({{{"Ali", "1"}, {"a"}}, {{"Ali", "2"}, {"b"}}}) == "Ali (1); Ali (2); ");
}

TEST_CASE("an id, or a name with its number, is one pupil") {
  CHECK(roster_of({{{"Can"}, {"a"}}, {{"Can Su", "5"}, {"a"}}}) == "Can Su (5); duplicate ");
  CHECK(roster_of({{{"Kaplan"}, {"a"}}, {{"Can"}, {"b"}}, {{"Can"}, {"b", "a"}}}) ==
        "Can; renamed duplicate duplicate ");
  CHECK(roster_of({{{"Can Su", "5"}}, {{"SU CAN", "05"}, {"a"}}}) == "SU CAN (05); duplicate ");
}

TEST_CASE("a profile that another child has taken over keeps both rows") {
  CHECK(roster_of({{{"Can", "1"}, {"a"}}, {{"Ece", "2"}, {"a"}}}) == "Can (1); Ece (2); renamed ");
  CHECK(roster_of({{{"Can"}, {"a"}}, {{"Ece"}, {"a"}}}, {{"Can"}, {"Ece"}}) ==
        "Can; Ece; renamed ");
}

TEST_CASE("a class list is matched only where there is no doubt") {
  const std::vector<Pupil> listed{{"İLKER IŞIK", "1"}, {"ALİ KAYA", "2"}, {"ALİ KAYA", "3"}};
  const auto strangers = [&](const std::vector<Sender>& senders) {
    const std::string all = roster_of(senders, listed);
    return all.substr(all.find("(1)") + 3);
  };
  const std::string no_ali = "ALİ KAYA (2) missing; ALİ KAYA (3) missing; ";
  CHECK(strangers({{{"ilker isik"}, {"a"}}}) == "; " + no_ali);
  CHECK(strangers({{{"İlker", "01"}, {"a"}}}) == "; " + no_ali);
  CHECK(strangers({{{"Işık İlker"}, {"a"}}}) == " missing; " + no_ali + "Işık İlker; mismatch ");
  CHECK(strangers({{{"Mert", "1"}, {"a"}}}) == " missing; " + no_ali + "Mert (1); mismatch ");
  CHECK(strangers({{{"İlker Işık", "11"}, {"a"}}}) ==
        " missing; " + no_ali + "İlker Işık (11); mismatch ");
  CHECK(strangers({{{"Ali Kaya"}, {"a"}}}) == " missing; " + no_ali + "Ali Kaya; not-listed ");
  CHECK(strangers({{{"İlker Işık"}, {"a"}}, {{"İlker Işık"}, {"b"}}}) ==
        " missing; " + no_ali + "İlker Işık; İlker Işık; same-name same-name ");
}

}  // namespace mangala::test

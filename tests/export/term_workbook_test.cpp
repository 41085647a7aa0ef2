#include "classroom/term_workbook.hpp"

#include "classroom/seal.hpp"
#include "tests/export/desk.hpp"
#include "tests/export/sowing_pack.hpp"

namespace mangala::test {

TEST_CASE("LibreOffice reads the workbook's names as text and its marks as numbers") {
  SimulatedClass pupils({{{"=SUM(A1)", "007"}},
                         {{"1-2", "1E5"}, {{"no-stone-left"}}},
                         {.pupil = {"Işık Çağ <&>", "+90"}, .absent_percent = 100},
                         {{"@Zero"}, {{"wrong-way"}}}});
  ClassRecord record = pupils.empty_record("5/A [&F]");
  pupils.set(record, {.editions = {sowing_pack("one", "=1+1")}, .time = in_week(0)});
  pupils.set(record, {.editions = {sowing_pack("two", "Extra")},
                      .lessons = {"l"},
                      .only_for = {record.pupils.back().key},
                      .time = in_week(1)});
  const std::string bytes = term_workbook(make_term(record), Language::English);
  CHECK(is_sealed(bytes));

  const Desk desk("");
  write_file_atomically(desk.file("a.xlsx"), bytes);
  // Every sheet as UTF-8, with quotation marks around text and around nothing else.
  const std::string said = desk.output_of(
      "soffice -env:UserInstallation=file://$PWD/profile --headless --convert-to "
      "'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true,true,false,false,false,-1' "
      "a.xlsx");
  INFO(said);
  CHECK(
      read_file(desk.file("a-Marks.csv")) ==
      R"csv("School number","Name","Term (%)","Right first time without hints","Questions","Not handed in","1. =1+1 (%)","Exam (points, of 7)","2. Extra (%)"
"007","=SUM(A1)",100,5,5,0,100,7,
"1E5","1-2",20,1,5,0,20,5,
"+90","Işık Çağ <&>",,0,0,1,"not handed in","not handed in",
,"@Zero",13,1,8,0,20,5,0
,,,,,,,,
,"Whole class",39,7,18,,47,,0
)csv");
  const std::string details = read_file(desk.file("a-Details.csv"));
  CHECK(contains(details, R"("1E5","1-2","1. =1+1","yes",1,5,20,5,10,)"));
  CHECK(contains(details, R"("+90","Işık Çağ <&>","1. =1+1","no",,,,)"));
  CHECK(contains(read_file(desk.file("a-Rules.csv")), R"("Forgets to leave a stone, 4 times")"));
  CHECK(contains(read_file(desk.file("a-Misconceptions.csv")),
                 R"csv("Forgets to leave a stone","Sowing",4,1,1,"1-2 (1E5)")csv"));
}

TEST_CASE("a class with nobody and nothing in it has a workbook in every language") {
  for (const Language language : {Language::English, Language::Turkish}) {
    const std::string bytes = term_workbook({.class_name = repeated("&", 300)}, language);
    CHECK(bytes.starts_with("PK"));
    CHECK(contains(bytes, "xl/worksheets/sheet4.xml"));
  }
}

}  // namespace mangala::test

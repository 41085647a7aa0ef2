#include "tests/cli/command.hpp"

namespace mangala::test {
namespace {

/// A report on no results, in which everybody is missing. With no file, the list is `input`.
Printed report_with_list(const std::string& file, std::vector<std::string> options = {},
                         const std::string& input = "") {
  options.insert(options.begin(),
                 {"report", source_file("tests/data/locked.zip").string(), "--pack",
                  source_file("tests/data/example-pack.json").string(), "--class",
                  file.empty() ? "-" : source_file("tests/data/lists/" + file).string()});
  return run_command(options, input);
}

void check_list_refused(const Printed& printed, std::string_view words) {
  CHECK(printed.status == 2);
  CHECK_MESSAGE(contains(printed.err, words), printed.err);
}

}  // namespace

TEST_CASE("a command tells which rows and sheets of a list it passed over") {
  const Printed text = report_with_list("school-system.txt");
  CHECK(contains(text.out, "Missing (3): AYŞE IŞIK (123)"));
  CHECK(contains(text.err, "Row 2 is passed over (not a pupil): ÖRNEK VALİLİĞİ"));
  const Printed book = report_with_list("sheets.xlsx", {"--from-class", "4b,4a,4-A"});
  CHECK(contains(book.out, "Missing (3): Can Su Demir (310)"));
  CHECK(contains(book.err, "sheet Eski: It is hidden"));
  CHECK(contains(book.err, "sheet Notlar: It has no headings"));
  CHECK(contains(report_with_list("sheets.xlsx", {"--sheet", "eski"}).out, "Missing (1): Ece Ak"));
  CHECK(contains(report_with_list("sheets.xlsx", {"--sheet", "2"}).out, "Missing (1): Can Su"));
}

TEST_CASE("a doubt about a list stops a command, and names the option that settles it") {
  check_list_refused(report_with_list("two-classes.csv"), "4-A, 4-B. Choose one with --from-class");
  const std::string marks = "Ali Ak;85;17\r\n\r\nEce Su;90;23\r\n";
  check_list_refused(report_with_list("", {}, marks), "--columns name,number,ignored");
  CHECK(
      contains(report_with_list("", {"--columns", "Name,-,number", "--skip-rows", "3"}, marks).out,
               "Missing (1): Ali Ak (17)"));
  const std::string titled = "Can Su\n7 Ali\n8 Ece";
  check_list_refused(report_with_list("", {}, titled), "--skip-rows 1 or --take-rows 1");
  CHECK(contains(report_with_list("", {"--take-rows", "1"}, titled).out, "Missing (3): Can Su"));
}

TEST_CASE("a list's option that fits nothing is refused") {
  check_list_refused(report_with_list("", {}, "Ad;No\n"), "names nobody");
  check_list_refused(report_with_list("sorted.csv", {"--columns", "nmae"}), "name, surname");
  check_list_refused(report_with_list("sorted.csv", {"--skip-rows", "0"}), "--skip-rows");
  check_list_refused(report_with_list("two-classes.csv", {"--from-class", "5-A"}), "4-A, 4-B");
  check_list_refused(report_with_list("sheets.xlsx", {"--sheet", "9"}), "4A, 4B, Eski");
  check_list_refused(report_with_list("sheets.xlsx", {"--skip-rows", "2"}), "--sheet");
}

}  // namespace mangala::test

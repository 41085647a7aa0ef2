#include "base/unicode.hpp"
#include "classroom/csv.hpp"
#include "learner/result_code.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::test {
namespace {

Submission sample_submission() {
  return submission_after({"Ayşe Işık", "123"}, {{"where", "N1 hint | S-store"},
                                                 {"find-all", "S4 go"},
                                                 {"try", "S6 S3"},
                                                 {"check", "option-2"}});
}

std::string wrapped_code(const std::string& code, std::size_t width, const std::string& between) {
  std::string text = code.substr(0, 20);
  for (std::size_t at = 20; at < code.size(); at += width) {
    text += between + code.substr(at, width);
  }
  return text;
}

}  // namespace

TEST_CASE("a result holds answers as facts of the game, and a code all that a file does") {
  const Submission submission = submission_after({"Ali"}, {{"where", "N1 hint | S-store"},
                                                           {"watch", "go go"},
                                                           {"by-hand", "S4 S5 N1"},
                                                           {"find-all", "S5 S3 go"},
                                                           {"check", "option-1"},
                                                           {"win-in-2", "S6 S5"}});
  std::string deeds;
  for (const GivenAnswer& answer : submission.answers) {
    deeds += deed_text(answer.deed) + ", ";
  }
  CHECK(deeds ==
        "holes N1, hint, holes S-store, sown S4 S5 N1, holes S3 S5, choice 854b205c, moves 6 5, ");
  CHECK(read_result_file(write_result_file(submission)) == submission);
  CHECK(find_result_codes(write_result_code(submission)).at(0).submission == submission);
}

TEST_CASE("result files and codes of version 2 keep their layout") {
  const std::string file = read_file(source_file("tests/data/result-2.json"));
  CHECK(write_result_file(sample_submission()) == file);
  CHECK(write_result_code(sample_submission()) + "\n" ==
        read_file(source_file("tests/data/result-code-2.txt")));
}

TEST_CASE("a code is found however a chat or a mail has broken it up") {
  const Submission submission = sample_submission();
  const std::string code = write_result_code(submission);
  for (const std::string between :
       {"", " ", "\n", "\r\n", "\n> > ", "=\r\n", "\u200B",
        "\n[25.12.2026, 10:31:05] Ayşe'nin annesi: ", "\n25/12/2026 10:31 - AYSE: ", "\n10:31 PM\n",
        " 10:31\n", "\n25 Ara 10:31 - 4A: ", "\n\nAyşe, [25.12.2026 10:31]\n", "\n[10:31] "}) {
    for (const std::size_t width : {1U, 7U, 40U}) {
      INFO(between, width);
      const std::vector<FoundCode> found =
          find_result_codes("[10:30] Öğretmen: MANGALA ödevi\n[10:31] Ayşe: buyrun" +
                            wrapped_code(code, width, between) + ". Not: iyi akşamlar\nOK 5");
      REQUIRE(found.size() == 1);
      REQUIRE(found[0].submission.has_value());
      CHECK(found[0].line == 2);
      CHECK(found[0].submission == submission);
    }
  }
}

TEST_CASE("a retyped code may be in lower case, with O for 0 and I or L for 1") {
  const Submission submission = sample_submission();
  const std::string code = write_result_code(submission);
  const auto confused = [](std::string text, char zero, char one) {
    std::replace(text.begin(), text.end(), '0', zero);
    std::replace(text.begin(), text.end(), '1', one);
    return text;
  };
  const std::string lower = ascii_lower(code);
  for (const std::string& typed : {lower, "M" + lower.substr(1), confused(code, 'O', 'I'),
                                   confused(code, 'O', 'L'), confused(lower, 'o', 'l')}) {
    for (const std::string between : {"", " ", "\nAli Can, [25.12.2026 10:31]\n"}) {
      INFO(typed, between);
      const std::vector<FoundCode> found = find_result_codes(
          "mangala5-a: mangala2-odev.html\n" + wrapped_code(typed, 40, between) + " ok hocam\nOK");
      REQUIRE(found.size() == 1);
      CHECK(found[0].submission == submission);
    }
  }
  CHECK(find_result_codes(confused(code, 'o', 'l')).at(0).submission == submission);
  CHECK(find_result_codes(wrapped_code(code, 40, "\nok\n")).at(0).submission == submission);
  CHECK(contains(english(find_result_codes(lower.substr(0, 60)).at(0).failure), "Ayşe Işık"));
}

TEST_CASE("a changed or cut code is named, and spoils no other") {
  const std::string code = write_result_code(sample_submission());
  const std::string next_message = "\n" + code;
  // The last letter may hold spare bits.
  for (std::size_t at = code.find('-') + 1; at + 1 < code.size(); ++at) {
    std::string changed = code;
    changed[at] = changed[at] == '7' ? 'K' : '7';
    for (const std::string& bad : {changed, code.substr(0, at)}) {
      const std::vector<FoundCode> found = find_result_codes(bad + next_message);
      REQUIRE(found.size() == 2);
      CHECK(is_translated(found[0].failure));
      CHECK(found[1].submission.has_value());
    }
  }
  CHECK(contains(english(find_result_codes(code.substr(0, 60)).at(0).failure), "Ayşe Işık"));
  CHECK(contains(english(find_result_codes("MANGALA3-0000").at(0).failure), "newer"));
}

TEST_CASE("a pupil's name cannot leave the folder or the file's name") {
  CHECK(result_file_name({{"Ayşe Işık", "12"}, "mangala"}) == "Ayşe-Işık-12-mangala-result.json");
  CHECK(result_file_name({{"../../\"a\" 'b' $(c)", "C:\\"}, ".."}) == "a-b-c-C-result.json");
  CHECK(result_file_name({{"../"}, "*"}) == "result.json");
  CHECK(Pupil::tidied(" A\x1B[2J\r\nB\u009B ", "").name == "A [2J B");
}

TEST_CASE("names match by Turkish casing, and sort by the Turkish alphabet") {
  CHECK(likeness({"IŞIK, İLKER"}, {"ilker ışık"}) == Likeness::ShuffledName);
  CHECK(likeness({"I\u0307lker Is\u0327ık"}, {"ilker ışık"}) == Likeness::Name);
  CHECK(likeness({"Ilker Isik"}, {"İlker Işık"}) == Likeness::PlainName);
  CHECK(likeness({"İlker", "045"}, {"İlker Işık", "45"}) == Likeness::NumberAndPartOfName);
  CHECK(likeness({"Ali Can", "1"}, {"Ali Kaya", "2"}) == Likeness::None);
  CHECK(comes_before({"Çağla"}, {"Deniz"}));
  CHECK(comes_before({"Irmak"}, {"İlker"}));
}

TEST_CASE("no cell of a spreadsheet is a formula") {
  const std::vector<CsvRow> rows{{"=SUM(A1)", " +1", "@a", "a;-1", "\"Ş\" 😀", "Ay-şe"}};
  CHECK(write_csv(rows, Separator::Comma) ==
        "\uFEFF'=SUM(A1),'+1,'@a,\"a;'-1\",\"\"\"Ş\"\" 😀\",Ay-şe\r\n");
  CHECK(read_csv(decoded(write_csv(rows, Separator::Tab), "utf-16")) ==
        std::vector<CsvRow>{{"'=SUM(A1)", "'+1", "'@a", "a;'-1", "\"Ş\" 😀", "Ay-şe"}});
}

}  // namespace mangala::test

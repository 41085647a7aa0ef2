#include "base/mapped.hpp"
#include "classroom/csv.hpp"
#include "classroom/lists/list_file.hpp"
#include "classroom/lists/reading.hpp"
#include "platform/files.hpp"
#include "tests/classroom/made_zip.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// `4-A: Ali (1), Ece (2) | 4-B: …`, and then `?` for a doubt that needs an answer or `~` for one
/// that does not.
std::string list_in_words(const ListReading& list) {
  const auto words_of_class = [](const ListedClass& listed) {
    const Message pupils = Message::joined(mapped(listed.pupils, std::mem_fn(&Pupil::label)), ", ");
    return listed.name.empty() ? pupils
                               : Message::joined({Message::literal(listed.name), pupils}, ": ");
  };
  std::string words = english(Message::joined(mapped(list.classes, words_of_class), " | "));
  for (const SheetReading& sheet : list.sheets) {
    for (const ListDoubt& doubt : sheet.is_read ? sheet.doubts : std::vector<ListDoubt>()) {
      CHECK(is_translated(doubt.cause));
      words += doubt.needs_answer ? "?" : "~";
    }
  }
  return words;
}

std::string listed_in(std::string_view bytes, const SheetChoices& choices = {}) {
  return list_in_words(read_list(read_list_bytes(bytes), {choices}));
}

std::string listed_in_file(const std::string& name, const std::vector<SheetChoices>& choices = {}) {
  return list_in_words(read_list(load_list_file(source_file("tests/data/lists/" + name)), choices));
}

std::string list_refusal(std::string_view bytes) {
  return error_of([&] { listed_in(bytes); });
}

std::string sheet_xml(const std::string& rows) {
  return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
}

}  // namespace

TEST_CASE("schools' own lists give their pupils with no question asked") {
  const std::string three = "Ayşe Işık (123), İlker Çağ (45), Can Su Demir (310)";
  for (const char* const name :
       {"role-column.csv", "school-column.csv", "sorted.csv", "two-blocks.csv"}) {
    CHECK(listed_in_file(name) == three);
  }
  for (const char* const name : {"school-system.txt", "workbook.xlsx"}) {
    CHECK(listed_in_file(name) == "4-A: AYŞE IŞIK (123), İLKER ÇAĞ (45), CAN SU DEMİR (310)");
  }
  CHECK(listed_in_file("surnames.csv") == "Ayşe Toplam (1), İlker Erkek (2), Can Su Demir (3)");
  CHECK(listed_in_file("school-export.xls") ==
        "4-A: AYŞE IŞIK (123), İLKER ERKEK (45) | 4-Ç: CAN SU DEMİR (310)");
  const std::string two = "4-A: Ayşe Işık (123), İlker Çağ (45) | 4-B: Can Su Demir (310)";
  CHECK(listed_in_file("two-classes.csv") == two);
  CHECK(listed_in_file("sheets.xlsx") == two);
  CHECK(listed_in_file("sheets.xlsx", {{.is_read = false}, {}, {.is_read = true}}) ==
        "4-B: Can Su Demir (310) | Eski: Ece Ak (9)");
}

TEST_CASE("a class list is the same however it was typed or saved") {
  for (const std::string list : {
           "123 Ayşe Işık\n45 İlker Çağ",
           "123-Ayşe Işık\n45 - I\u0307lker C\u0327ag\u0306",
           "\uFEFFAyşe Işık,123\r\n\r\nİlker Çağ,45\r\n",
           "123,Ayşe Işık\nİlker Çağ,45",
           "Sınıf Listesi\r1. 123 Ayşe Işık\r2. 45 İlker Çağ\r",
           "1 123 Ayşe Işık Kız 01.02.2016\n3 45 İlker Çağ Erkek 03.04.2016\nToplam: 2",
           "123\tAyşe\tIşık\tKız\n45\tİlker\tÇağ\tErkek",
           "sep=,\nNumber,First name,Last name,Grade\n123.0,Ayşe,Işık,A\n45,\"İlker\",Çağ,B",
           ("ATATÜRK İLKOKULU;;;\nS.No;Öğrenci "
            "No;Adı;Soyadı\n1;123;Ayşe;Işık\n2;45;İlker;Çağ\n;;;\n"
            "Kız Öğrenci Sayısı;;1;"),
           "Sıra No\tOkul No\tADI SOYADI\n7\t123\tAyşe  Işık\n8\t45\tİlker\u00A0Çağ",
           "No;Öğrenci\n123;Ayşe Işık\n45;İlker Çağ\n123;Ayşe Işık",
           "No;\n123;Ayşe Işık\n45;İlker Çağ",
           "No\n123 Ayşe Işık\n45 İlker Çağ",
           "No;No;Ad Soyad\n1;123;Ayşe Işık\n2;45;İlker Çağ",
           "Ad Soyad\n123 Ayşe Işık\n45 İlker Çağ",
           "No Adı Soyadı No Adı Soyadı\n123 Ayşe Işık 45 İlker Çağ",
           ("T.C. Kimlik No;Okul No;Adı Soyadı;Veli Adı\n10000000146;123;Ayşe Işık;Nur Işık\n"
            "10000000210;45;İlker Çağ;Ali Çağ"),
           ("Okul No;Öğrencinin;;Veli;\n;Adı;Soyadı;Adı;Soyadı\n123;Ayşe;Işık;Nur;Işık\n"
            "45;İlker;Çağ;Ali;Çağ"),
           "Role,Name,ID\nTeacher,Deniz Er,9\nStudent,Ayşe Işık,123\nStudent,İlker Çağ,45",
           "Surname,First name,ID number,Email\nIşık,Ayşe,123,a@x\nÇağ,İlker,45,i@x",
           "No;Ad Soyad;1;2\n123;Ayşe Işık;x;\nSayfa 1\nNo;Ad Soyad;1;2\n45;İlker Çağ;;x",
       }) {
    CAPTURE(list);
    CHECK(listed_in(list) == "Ayşe Işık (123), İlker Çağ (45)");
  }
  CHECK(listed_in("123 Ayşe Işık\nİlker Çağ, 45\nCan Su") ==
        "Ayşe Işık (123), İlker Çağ (45), Can Su");
  CHECK(listed_in("1) Ayşe\n2) İlker") == "Ayşe, İlker");
  CHECK(listed_in("Ayşe Toplam\nİlker Erkek\nAdi\nJo Page\nJo Page") ==
        "Ayşe Toplam, İlker Erkek, Adi, Jo Page, Jo Page");
  CHECK(listed_in("No\tAd\n\tAli\n=\"7\"\t\"Ece\nSu\"\nyok\tCan") == "Ali, Ece Su (7), Can");
  CHECK(listed_in("007 Ali\n120 Ece") == "Ali (007), Ece (120)");
}

TEST_CASE("a name that looks like a formula is kept under its heading") {
  CHECK(listed_in("Okul No,Name\n11,=1+1\n25,@Ayşe\n32,Ada Su\n47,=1+1 Ali\n53,-\n") ==
        "=1+1 (11), @Ayşe (25), Ada Su (32), =1+1 Ali (47)");
}

TEST_CASE("classes are told by a column, a merged cell or a title") {
  for (const std::string list : {
           "Sınıf;Şube;No;Ad\n4;A;7;Ali\n4;B;9;Can\n4;a;8;Ece",
           "Sınıf;No;Ad\n4/A;7;Ali\n;8;Ece\n4/B;9;Can",
           "4A\n7 Ali\n8 Ece\n\n4B\n9 Can",
           "4-A 7 Ali\n4-A 8 Ece\n4-B 9 Can",
           "4-A Sınıfı;;4-B Sınıfı;\nNo;Ad;No;Ad\n7;Ali;9;Can\n8;Ece;;",
           "Class 4A\nNo;Name\n7;Ali\n8;Ece\nClass 4B\nName;No\nCan;9",
       }) {
    CAPTURE(list);
    CHECK(listed_in(list) == "4-A: Ali (7), Ece (8) | 4-B: Can (9)");
  }
  CHECK(listed_in("Papatyalar Sınıfı\nAli\nLaleler Sınıfı\nEce") ==
        "Papatyalar: Ali | Laleler: Ece");
  CHECK(listed_in("Sınıf;Ad\n4-A;Ali\n4-A;Ece\n;Can") == "4-A: Ali, Ece | Can");
  CHECK(class_name_key("5 / a") == class_name_key("5-A"));
  CHECK(class_name_key("5-C") != class_name_key("5-Ç"));
}

TEST_CASE("what a list leaves open is a doubt, which its owner's choice settles") {
  using enum ColumnRole;
  const char* const counted = "No;Ad\n1;Ali\n2;Ece";
  CHECK(listed_in(counted) == "Ali, Ece~");
  CHECK(listed_in(counted, {.columns = {Number, Name}}) == "Ali (1), Ece (2)");
  CHECK(listed_in("No;Ad\n1;Ali\n3;Ece") == "Ali (1), Ece (3)~");
  CHECK(listed_in("Kayıt;Ad\n17;Ali\n23;Ece") == "Ali, Ece~");

  const char* const marks = "Ali Ak;85;17\nEce Su;90;23";
  CHECK(listed_in(marks).ends_with('?'));
  CHECK(listed_in(marks, {.columns = {Name, Ignored, Number}}) == "Ali Ak (17), Ece Su (23)");
  CHECK(listed_in(marks, {.columns = {Name, Number, Number}}) == "?");
  CHECK(listed_in("Ali Ak;Nur Ak\nEce Su;Can Su") == "Ali Ak, Ece Su?");
  CHECK(listed_in("No;Ad\n7;\n8;") == "?");

  const char* const titled = "Zekâ Oyunları\n7 Ali\n8 Ece\n\nDeniz Er";
  CHECK(listed_in(titled) == "Ali (7), Ece (8)??");
  CHECK(listed_in(titled, {.rows = {{0, false}, {1, false}, {4, true}}}) == "Ece (8), Deniz Er");
  CHECK(listed_in("7;Ali\nNo;Ad\n8;Ece") == "Ece (8)?");
  CHECK(listed_in("No;Ad;No;Ad\n7;Ali;;Toplam") == "Ali (7)~");
}

TEST_CASE("any order of known columns, with titles and gaps, gives the same pupils") {
  const std::vector<std::string> names{"Ayşe", "Can Su", "İlker", "Adi", "Mary"};
  const std::vector<std::string> surnames{"Toplam", "Erkek", "Kız", "Işık", "Page", "Okul", "No"};
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    std::vector<CsvRow> rows{{"Sıra", "Okul No", "Adı", "Soyadı", "Cinsiyeti", "Okul Adı", ""}};
    std::vector<Pupil> pupils;
    for (int count = random.between(1, 6), number = 0; count > 0; --count) {
      number += random.between(1, 2);
      const CsvRow row{std::to_string(rows.size()),
                       std::to_string(number),
                       random.pick(names),
                       random.pick(surnames),
                       "Erkek",
                       "Örnek İlkokulu",
                       ""};
      pupils.push_back({row[2] + " " + row[3], row[1]});
      rows.insert(rows.end(), random.coin() ? 1 : 0, CsvRow(row.size()));
      rows.push_back(row);
    }
    for (std::size_t column = 1; column < rows.front().size(); ++column) {
      const auto other = static_cast<std::size_t>(random.between(0, static_cast<int>(column)));
      for (CsvRow& row : rows) {
        std::swap(row[column], row[other]);
      }
    }
    rows.insert(rows.begin(), random.coin() ? 1 : 0, {"Bahar Dönemi"});
    const std::string text =
        write_csv(rows, random.coin() ? Separator::Comma : Separator::Semicolon);
    CAPTURE(text);
    CHECK(listed_in(text) == list_in_words({.classes = {{"", pupils}}}));
  }
}

TEST_CASE("a workbook's cells are read however its program wrote them") {
  const std::string sheet = R"(<x:worksheet><x:sheetData>
    <x:row r="3"><x:c r="B3" t="s"><x:v>0</x:v></x:c><x:c r="AA3" t="str"><x:v>No</x:v></x:c></x:row>
    <x:row><x:c/><x:c t="s"><x:v>1</x:v></x:c><x:c r="AA4"><x:v>1.23E+2</x:v></x:c></x:row>
    <x:row r="9"><x:c r="B9" t="inlineStr"><x:is><x:t>Ece_x000D_Su</x:t></x:is></x:c>
      <x:c r="AA9"><x:v>45.0</x:v></x:c></x:row>
    <x:row r="1048576"><x:c r="XFD1048576" s="1"/></x:row></x:sheetData></x:worksheet>)";
  const std::string strings =
      "<si><t>Ad</t></si><si><r><t>Ay</t></r><r><t>şe</t></r><r><t> </t></r>"
      "<r><t>Işık</t></r><rPh><t>x</t></rPh></si>";
  CHECK(listed_in(zip_of(workbook_parts(sheet, strings))) == "Ayşe Işık (123), Ece Su (45)");
  CHECK(contains(list_refusal(zip_of(workbook_parts(sheet, ""))), "damaged"));
  CHECK(contains(list_refusal(zip_of(workbook_parts("<a>", ""))), "damaged"));
}

TEST_CASE("a list that is past a limit, or is no list, is refused with the cause") {
  const auto with_cell = [](const std::string& column, const std::string& row) {
    return workbook_parts(
        sheet_xml("<row r='" + row + "'><c r='" + column + row + "'><v>1</v></c></row>"), "");
  };
  CHECK(contains(list_refusal(zip_of(with_cell("A", "10001"))), "10000 rows"));
  CHECK(contains(list_refusal(zip_of(with_cell("IW", "1"))), "256 columns"));
  CHECK(contains(list_refusal(zip_of(with_cell("IV", "9000"))), "200000 cells"));
  std::vector<Zipped> parts = with_cell("A", "1");
  parts.back().stated_size = 30'000'000;
  CHECK(contains(list_refusal(zip_of(parts)), "limit of 20 MB"));
  parts.back().stated_size = 10;
  CHECK(contains(list_refusal(zip_of(parts)), "damaged"));

  std::string crowd = "Ad;No\n";
  for (std::size_t count = 0; count <= list_limits::pupils; ++count) {
    crowd += "A\n";
  }
  CHECK(contains(list_refusal(crowd), "2000 pupils"));
  CHECK(contains(list_refusal(std::string(1'100'000, 'a')), "limit of 1 MB"));
  CHECK(contains(list_refusal("PK\x03\x04"), "cut short"));
  CHECK(contains(list_refusal("%PDF-1.7"), "copy its rows"));
  CHECK(contains(list_refusal(zip_of({{"content.xml", ""}})), "xlsx or xls"));
  CHECK(contains(list_refusal("<html><table>"), "web page"));
  CHECK(contains(list_refusal("Ali\n\"Ayşe\nCan"), "line 2"));
  CHECK(contains(list_refusal("Ali\n\n\"Ayşe\" Su\n\"Can\"\nEce"), "line 3"));

  const TemporaryFolder folder;
  write_file_atomically(
      folder.path() / "cut.xls",
      read_file(source_file("tests/data/lists/school-export.xls")).substr(0, 900));
  CHECK(contains(error_of([&] { load_list_file(folder.path() / "cut.xls"); }), "is damaged"));
}

}  // namespace mangala::test

#include <array>

#include "base/letters.hpp"
#include "editor/export/draft.hpp"
#include "pack/file.hpp"
#include "platform/bitmap.hpp"
#include "tests/export/desk.hpp"
#include "tests/support/pictures.hpp"

namespace mangala::test {
namespace {

std::string class_test(int long_texts = 0) {
  std::string steps = R"(
      {"id": "intro", "type": "explain", "text": "Work alone."},
      {"id": "task", "type": "task", "text": "Look at the heap.", "points": 3, "hints": ["Psst"],
       "position": "1,1,1,4,2,5/4,4,4,4,4,4 5-5 S", "goal": {"type": "rule", "rule": "repeat-turn"}},
      {"id": "quiz", "type": "quiz", "text": "Who starts?", "position": "start",
       "choices": [{"text": "South", "correct": true}, {"text": "North"}]})";
  for (int index = 0; index < long_texts; ++index) {
    steps += R"(, {"id": "more)" + std::to_string(index) + R"(", "type": "explain", "text": ")" +
             repeated("More to read. ", 200) + "\"}";
  }
  return pack_with_steps(steps, R"("title": "Week 3", "mode": "test", "minutes": 20,)");
}

std::vector<std::string> pages_of(const Desk& desk, const std::string& file) {
  const std::string text = desk.output_of("pdftotext -layout " + file + " -");
  const std::vector<std::string_view> pages = split_at(text, "\f");
  return {pages.begin(), pages.end()};
}

Printed export_sheets(const Desk& desk, std::vector<std::string> options) {
  options.insert(options.end(), {"--pdf", desk.file("a.pdf")});
  return desk.export_with(options);
}

}  // namespace

TEST_CASE("a test has its points, total and time on the sheet, and its hints in the key alone") {
  const Desk desk(class_test());
  const Printed printed = export_sheets(desk, {});
  CHECK(printed.err.empty());
  const std::vector<std::string> sheets = pages_of(desk, "a.pdf");
  REQUIRE(sheets.size() == 1);
  for (const std::string words : {"Score", "4 points in all", "Time: 20 minutes", "(3 points)",
                                  "(1 point)", "Look at the heap."}) {
    CHECK_MESSAGE(contains(sheets[0], words), words);
  }
  CHECK(contains(desk.output_of("pdftotext a.pdf - | tr -d ' '"), "\n/4\n"));
  CHECK_FALSE(contains(sheets[0], "Version"));
  CHECK_FALSE(contains(sheets[0], "Psst"));
  CHECK(contains(pages_of(desk, "a-key.pdf").at(0), "Hint: Psst"));

  const Desk practice(pack_with_steps(R"({"id": "a", "type": "sow", "move": 1})"));
  REQUIRE(export_sheets(practice, {}).status == 0);
  CHECK_FALSE(contains(pages_of(practice, "a.pdf").at(0), "point"));
  CHECK(contains(export_sheets(practice, {"--versions", "2"}).err, "Only a test"));
}

TEST_CASE("each version has its letter on every page, and a key of its own with another answer") {
  const Desk desk(class_test(2));
  const Printed printed = export_sheets(desk, {"--versions", "4"});
  REQUIRE_MESSAGE(printed.status == 0, printed.err);
  CHECK(contains(printed.err, "In “Week 3”, step 3 is the same in every version."));
  CHECK(contains(printed.err, "without your title, text, picture and marks"));
  const std::vector<std::string> sheets = pages_of(desk, "a.pdf");
  const std::vector<std::string> keys = pages_of(desk, "a-key.pdf");
  REQUIRE(keys.size() == 4);
  REQUIRE(sheets.size() >= 8);
  const auto name_of = [](std::size_t version) {
    return "Version " + exports::choice_letter(version);
  };
  for (std::size_t page = 0; page < sheets.size(); ++page) {
    CHECK(contains(sheets[page], name_of(page * 4 / sheets.size())));
  }
  std::vector<std::string> answers;
  for (std::size_t version = 0; version < keys.size(); ++version) {
    CHECK(contains(keys[version], name_of(version)));
    answers.push_back(keys[version].substr(keys[version].find("Pit "), 5));
  }
  CHECK((answers[0] != answers[1] && answers[1] != answers[2] && answers[2] != answers[3]));

  REQUIRE(desk.export_with({"--key", desk.file("later.pdf"), "--versions", "2"}).status == 0);
  CHECK(pages_of(desk, "later.pdf") == std::vector(keys.begin(), keys.begin() + 2));
}

TEST_CASE("versions say when any part of the author's is left out") {
  const auto warns_of = [](const Step& parts) {
    Pack pack = load_pack(pack_with_steps(
        R"({"id": "a", "type": "predict", "move": 4, "ask": "landing"})", R"("mode": "test",)"));
    Lesson lesson = *pack.lessons[0];
    Step step = parts;
    step.id = "a";
    step.body = lesson.steps[0]->body;
    lesson.steps[0] = step;
    pack.lessons[0] = lesson;
    const auto made = exports::write_manuscript(exports::select_lessons(pack, {}, {}), 2, {});
    return contains(english(Message::joined(made.notices)), "title, text, picture and marks");
  };
  CHECK_FALSE(warns_of({}));
  CHECK(warns_of({.title = Text::plain("Far")}));
  CHECK(warns_of({.text = Text::plain("Count")}));
  CHECK(warns_of({.picture = Illustration{Image::of_file(as_png(flag_bitmap(12, 8)))}}));
}

TEST_CASE("the author's notes and hints are in version A's key, and on no sheet") {
  const Desk desk(
      pack_with_steps(R"({"id": "task", "type": "task", "notes": "Hush", "hints": ["Psst"],
      "position": "1,1,1,4,2,5/4,4,4,4,4,4 5-5 S", "goal": {"type": "rule", "rule": "repeat-turn"}})",
                      R"("mode": "test",)"));
  REQUIRE(export_sheets(desk, {"--versions", "2"}).status == 0);
  const std::vector<std::string> keys = pages_of(desk, "a-key.pdf");
  for (const std::string words : {"Hush", "Psst"}) {
    CHECK(contains(keys.at(0), words));
    CHECK_FALSE(contains(keys.at(1), words));
    CHECK_FALSE(contains(desk.output_of("pdftotext a.pdf -"), words));
  }
}

TEST_CASE("a class list gives each pupil a named sheet, and neighbours other versions") {
  const Desk desk(class_test());
  write_file_atomically(desk.file("list.csv"),
                        "No;Ad\xFD;Soyad\xFD\r\n12;Ay\xFE"
                        "e;I\xFE\xFDk\r\n7;Can;Er\r\n31;Ece;Su\r\n");
  std::vector<std::string> options{"--class", desk.file("list.csv"), "--class-name",
                                   "5-A",     "--versions",          "2"};
  CHECK(contains(export_sheets(desk, options).err, "--encoding"));
  CHECK_FALSE(desk.has("a.pdf"));
  options.insert(options.end(), {"--encoding", "windows-1254", "--one-sided"});
  REQUIRE(export_sheets(desk, options).status == 0);

  const std::vector<std::string> sheets = pages_of(desk, "a.pdf");
  REQUIRE(sheets.size() == 3);
  for (const std::string words : {"Ayşe Işık", "12", "5-A", "Version A"}) {
    CHECK_MESSAGE(contains(sheets[0], words), words);
  }
  CHECK((contains(sheets[1], "Can Er") && contains(sheets[1], "Version B")));
  CHECK((contains(sheets[2], "Ece Su") && contains(sheets[2], "Version A")));
  const std::vector<std::string> keys = pages_of(desk, "a-key.pdf");
  CHECK((contains(keys.at(0), "Ayşe Işık (12)") && contains(keys[0], "Ece Su (31)")));
  CHECK((contains(keys.at(1), "Can Er (7)") && !contains(keys[0], "Can Er")));

  CHECK(contains(desk.export_with({"--class", desk.file("list.csv"), "--encoding", "windows-1254",
                                   "--pdf", desk.file("list.csv")})
                     .err,
                 "overwrite"));
}

TEST_CASE("on both sides of the paper, no pupil's sheet starts on the back of another's") {
  for (const int long_texts : {0, 2, 4}) {
    const Desk desk(class_test(long_texts));
    write_file_atomically(desk.file("list.txt"), "Ali Ak\nBanu Boz\nCem Can\n");
    REQUIRE(export_sheets(desk, {"--class", desk.file("list.txt")}).status == 0);
    const std::vector<std::string> pages = pages_of(desk, "a.pdf");
    REQUIRE(pages.size() % 6 == 0);
    const std::array names{"Ali Ak", "Banu Boz", "Cem Can"};
    for (std::size_t page = 0; page < pages.size(); ++page) {
      const bool is_blank_back = page % 2 == 1 && contains(pages[page], "left blank");
      CHECK((is_blank_back || contains(pages[page], names.at(page * 3 / pages.size()))));
    }
  }
}

TEST_CASE("a photograph is in the PDF once, as a JPEG, however many pupils' sheets show it") {
  const Image photo = Image::of_file(as_jpeg({40, 30, std::vector(1200, 0xFF336699U)}, 80));
  const Desk desk(pack_with_steps(R"({"id": "a", "type": "explain", "text": "Look",
      "picture": {"description": "Blue", "data": ")" +
                                  photo.data_url() + "\"}}"));
  write_file_atomically(desk.file("list.txt"), "Ali Ak\nBanu Boz\nCem Can\n");
  REQUIRE(export_sheets(desk, {"--class", desk.file("list.txt")}).status == 0);
  // Each use's encoding and object.
  CHECK(desk.output_of("pdfimages -list a.pdf | awk 'NR > 2 { print $9, $11 }' | uniq -c | "
                       "awk '{ print $1, $2 }'") == "3 jpeg\n");
}

TEST_CASE("a damaged picture stops the export, and is not printed grey") {
  const std::string file = as_png({40, 30, std::vector(1200, 0xFF336699U)});
  const Desk desk(pack_with_steps(R"({"id": "a", "type": "explain", "text": "Look",
      "picture": {"description": "Blue", "data": ")" +
                                  Image::of_file(file.substr(0, 50)).data_url() + "\"}}"));
  const Printed printed = export_sheets(desk, {});
  CHECK(printed.status == 1);
  CHECK(contains(printed.err, "/picture"));
}

TEST_CASE("a whole school's list is refused before any page is drawn") {
  exports::PaperOrder order;
  order.options.pupils.assign(1001, {"Ali"});
  CHECK(contains(error_of([&] { make_draft(load_pack(class_test()), order, {}, {}); }),
                 "more than 2000 pages"));
}

}  // namespace mangala::test

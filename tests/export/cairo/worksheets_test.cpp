#include "editor/export/worksheets.hpp"

#include "pack/file.hpp"
#include "tests/export/desk.hpp"

namespace mangala::test {
namespace {

constexpr std::string_view two_lessons = R"({"format": "mangala-pack", "version": 1, "id": "p",
  "title": "Class 4B", "lessons": [
    {"id": "first", "title": {"tr": "Işığı gör", "en": "See the light"}, "steps": [
      {"id": "a", "type": "predict", "move": 4, "ask": "landing", "notes": "Hush"}]},
    {"id": "second", "title": "Later on", "steps": [{"id": "a", "type": "sow", "move": 1}]}]})";

std::string awkward_pack() {
  const std::string words = '"' + repeated("Çok uzun bir cümle. ", 200) + "END\"";
  const std::string text = '"' + repeated("Bu da çok uzun. ", 200) + "THE END\"";
  std::string steps = R"({"id": "long", "type": "quiz", "title": )" + words + R"(, "text": )" +
                      text + R"(, "choices": [{"text": )" + words + R"(, "correct": true},
                      {"text": ")" +
                      repeated("W", 300) + R"("}]},
    {"id": "heaps", "type": "play", "opponent": "easy", "position": "120,0,0,0,0,1/1,0,0,0,0,0 6-127 S"},
    {"id": "castles", "type": "sow", "move": 6, "rules": "kale", "position": "4,4,4,4,4,4/K,4,4,4,4,4 4-0 S"},
    {"id": "four", "type": "compare", "position": "start", "moves": [1, 2],
     "variants": ["mangala", "kale", {"base": "kalah", "pits": 9}, {"base": "kalah", "name": ")" +
                      repeated("Çok uzun bir ad. ", 200) + "\"}]}";
  for (int pits = 1; pits <= max_pits; ++pits) {
    steps += R"(, {"id": "s)" + std::to_string(pits) + R"(", "type": "sow", "move": 1,
      "position": "start", "rules": {"base": "mangala", "pits": )" +
             std::to_string(pits) + R"(},
      "marks": [{"type": "label", "at": "S-store", "text": ")" +
             repeated("W", 24) + "\"}]}";
  }
  return pack_with_steps(steps);
}

/// The darkest grey of a part of every page, at one pixel to a point. White is 255.
int darkest_in(const Desk& desk, const std::string& part) {
  std::istringstream pages(desk.output_of("pdftoppm -gray -r 72 " + part + " a.pdf"));
  int darkest = 255;
  std::string magic;
  std::size_t width = 0;
  std::size_t height = 0;
  int white = 0;
  while (pages >> magic >> width >> height >> white) {
    pages.ignore();
    for (std::size_t pixel = 0; pixel < width * height; ++pixel) {
      darkest = std::min(darkest, pages.get());
    }
  }
  REQUIRE(magic == "P5");
  return darkest;
}

}  // namespace

TEST_CASE("each lesson starts a sheet, and the answers are in a file of their own") {
  const Desk desk(two_lessons);
  const Printed printed = desk.export_with({"--pdf", desk.file("a.pdf")});
  CHECK(printed.status == 0);
  CHECK(contains(printed.out, "a.pdf. Worksheets: 2 pages."));
  CHECK(contains(printed.out, "a-key.pdf. Answer key, for you alone: 1 page."));
  CHECK_FALSE(contains(desk.output_of("pdftotext a.pdf -"), "Hush"));
  CHECK(contains(desk.output_of("pdfinfo a.pdf"), "(A4)"));

  const std::string sheet = desk.output_of("pdftotext -l 1 a.pdf -");
  for (const char* const words : {"Name:", "Date:", "See the light", "last stone of pit 4"}) {
    CHECK(contains(sheet, words));
  }
  for (const char* const words : {"Later on", "your store", "Hush"}) {
    CHECK_FALSE(contains(sheet, words));
  }
  const std::string key = desk.output_of("pdftotext a-key.pdf -");
  CHECK(contains(key, "The answer: your store."));
  CHECK(contains(key, "Hush"));
}

TEST_CASE("chosen lessons come on Letter paper in Turkish, with the key in another file") {
  const Desk desk(two_lessons);
  CHECK(desk.export_with({"--pdf", desk.file("a.pdf"), "--key", desk.file("b.pdf"), "--paper",
                          "Letter", "--lesson", "first", "--lang", "tr"})
            .status == 0);
  CHECK(contains(desk.output_of("pdfinfo a.pdf"), "(letter)"));
  const std::string sheets = desk.output_of("pdftotext a.pdf -");
  CHECK(contains(sheets, "Işığı gör"));
  CHECK_FALSE(contains(sheets, "Later on"));
  CHECK_FALSE(contains(sheets, "Cevap anahtarı"));
  CHECK(contains(desk.output_of("pdftotext b.pdf -"), "Cevap anahtarı"));

  const Printed both = desk.export_with(
      {"--pdf", desk.file("it's \"mine\".pdf"), "--no-key", "--lesson", "second, first", "--json"});
  CHECK(contains(both.out, R"("summary":"Worksheets: 2 pages.")"));
  CHECK_FALSE(desk.has("a-key.pdf"));
  CHECK_FALSE(contains(both.out, "-key.pdf"));
  CHECK(desk.has("it's \"mine\".pdf"));
}

TEST_CASE("long texts and odd boards stay inside the margins, and no word is lost") {
  const Desk desk(awkward_pack());
  const Printed printed = desk.export_with({"--pdf", desk.file("a.pdf"), "--paper", "letter"});
  REQUIRE_MESSAGE(printed.status == 0, printed.err);
  CHECK(darkest_in(desk, "-x 0 -y 0 -W 34 -H 792") == 255);
  CHECK(darkest_in(desk, "-x 578 -y 0 -W 34 -H 792") == 255);
  CHECK(darkest_in(desk, "-x 0 -y 751 -W 612 -H 7") == 255);
  CHECK(darkest_in(desk, "-l 1") == 0);

  const std::string text =
      desk.output_of("pdftotext a.pdf -") + desk.output_of("pdftotext a-key.pdf -");
  int endings = 0;
  for (std::size_t at = text.find("END"); at != std::string::npos; at = text.find("END", at + 1)) {
    ++endings;
  }
  // The title, the text and a choice; then the title and the choice in the key.
  CHECK(endings == 5);
}

TEST_CASE("nine full pits have counts as large as the text, and the key has the game's term") {
  const Desk desk(pack_with_steps(R"({"id": "s", "type": "sow", "move": 1, "rules": "togyzqumalaq",
    "text": "Look.", "position": "31,2,0,K,1,4,5,3,1/1,0,K,12,3,6,7,1,0 80-5 S"})"));
  REQUIRE(desk.export_with({"--pdf", desk.file("a.pdf")}).status == 0);
  const std::string boxes = desk.output_of("pdftotext -bbox a.pdf -");
  const auto height_of_word = [&](const std::string& word) {
    const std::size_t end = boxes.find(">" + word + "</word>");
    REQUIRE_MESSAGE(end != std::string::npos, word);
    const auto edge = [&](const char* name) {
      return std::stod(boxes.substr(boxes.rfind(name, end) + 6, 12));
    };
    return edge("yMax=") - edge("yMin=");
  };
  CHECK(height_of_word("31") >= height_of_word("Look."));
  CHECK(height_of_word("80") >= height_of_word("Look."));
  CHECK(height_of_word("9.") < 0.75 * height_of_word("31"));
  CHECK(contains(desk.output_of("pdftotext a-key.pdf -"), "tuzdyk"));
}

TEST_CASE("any characters make a sound PDF, and what is left out is named") {
  const Desk desk(pack_with_steps(R"({"id": "a", "type": "explain",
      "text": "</script> (a\\) \uffff\u0001 \u0378 after"}, {"id": "b", "type": "later"})",
                                  R"json("title": "it's \uffff )",)json"));
  const Printed printed = desk.export_with({"--pdf", desk.file("a.pdf")});
  REQUIRE_MESSAGE(printed.status == 0, printed.err);
  CHECK(contains(printed.err, "boxes: \u0378"));
  CHECK(contains(printed.err, "Step 2 of “it's"));
  const std::string text = desk.output_of("pdftotext a.pdf -");
  CHECK(contains(text, "</script> (a\\)"));
  CHECK(contains(text, "after"));
  CHECK_FALSE(contains(text, "Error"));
}

TEST_CASE("a pack with errors is refused with the list, and an older file stays") {
  const Desk desk(pack_with_steps(R"({"id": "a", "type": "sow", "move": 8})"));
  write_file_atomically(desk.file("a.pdf"), "older");
  const Printed printed = desk.export_with({"--pdf", desk.file("a.pdf"), "--force", "--json"});
  CHECK(printed.status == 1);
  CHECK(contains(printed.err, "/lessons/0/steps/0/move"));
  CHECK(contains(printed.out, R"("path":"/lessons/0/steps/0/move")"));
  CHECK(read_file(desk.file("a.pdf")) == "older");
}

TEST_CASE("export names what is wrong with its options, and writes nothing") {
  const Desk desk(two_lessons);
  const std::string pdf = desk.file("a.pdf");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{}, "--pdf"},
      {{"--pdf", pdf, "--paper", "a3"}, "a3"},
      {{"--pdf", pdf, "--lesson", "first,third"}, "first, second"},
      {{"--pdf", pdf, "--phone"}, "--png"},
      {{"--pdf", pdf, "--key", pdf}, "overwrite"},
      {{"--pdf", desk.file("./pack.json")}, "overwrite"},
      {{"--pdf", desk.file("nowhere/a.pdf")}, "Cannot save"},
      {{"--png", pdf}, "--step"},
      {{"--pdf", pdf, "--teacher"}, "--html"},
      {{"--pdf", pdf, "--png", desk.file("a.png"), "--step", "first/z"}, "no step"},
  };
  for (const auto& [options, complaint] : cases) {
    const Printed printed = desk.export_with(options);
    CHECK(printed.status == 2);
    CHECK_MESSAGE(contains(printed.err, complaint), printed.err);
  }
  CHECK_FALSE(desk.has("a.pdf"));
  CHECK(read_file(desk.file("pack.json")) == two_lessons);
}

TEST_CASE("each export replaces its own file, but no stranger's and none that was edited") {
  const Desk desk(two_lessons);
  for (const std::string kind : {"html", "pdf", "key", "svg", "png"}) {
    CAPTURE(kind);
    const std::string file = desk.file("a." + kind);
    std::vector<std::string> options{"--" + kind, file};
    if (kind == "svg" || kind == "png") {
      options.insert(options.end(), {"--step", "first/a"});
    }
    REQUIRE(desk.export_with(options).status == 0);
    CHECK(desk.export_with(options).status == 0);
    const std::string made = read_file(file);
    for (const std::string& bytes :
         {std::string("mine"), std::string(made).insert(100, "x"), made + repeated("note ", 9)}) {
      write_file_atomically(file, bytes);
      CHECK(contains(desk.export_with(options).err, "--force"));
      CHECK((read_file(file) == bytes));
    }
    options.emplace_back("--force");
    CHECK(desk.export_with(options).status == 0);
  }
}

TEST_CASE("the key's file is guarded too, and a device gets none beside it") {
  const Desk desk(two_lessons);
  write_file_atomically(desk.file("a-key.pdf"), "mine");
  CHECK(contains(desk.export_with({"--pdf", desk.file("a.pdf")}).err, "a-key.pdf"));
  CHECK_FALSE(desk.has("a.pdf"));
  std::filesystem::create_symlink("/dev/null", desk.file("printer"));
  CHECK(desk.export_with({"--pdf", desk.file("printer")}).status == 0);
  CHECK_FALSE(desk.has("printer-key.pdf"));
}

TEST_CASE("worksheets can be cancelled while they are worded and while they are drawn") {
  const exports::Selection selection = exports::select_lessons(load_pack(two_lessons), {}, {});
  for (const exports::Stage stage : {exports::Stage::Wording, exports::Stage::Drawing}) {
    std::atomic<bool> cancel = false;
    exports::Headway last;
    const exports::Control control{{.cancel = &cancel}, [&](const exports::Headway& headway) {
                                     last = headway;
                                     cancel = headway.stage == stage;
                                   }};
    const auto print = [&] {
      const exports::Manuscript manuscript = write_manuscript(selection, 1, control);
      return pdf_of(*lay_out_worksheets(manuscript, {}, control).sheets, control);
    };
    CHECK_THROWS_AS(print(), exports::Cancelled);
    CHECK(last.stage == stage);
    CHECK(last.done == 1);
    CHECK(is_translated(describe(last)));
  }
}

}  // namespace mangala::test

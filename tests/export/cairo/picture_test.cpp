#include "editor/export/picture.hpp"

#include "pack/file.hpp"
#include "tests/export/desk.hpp"

namespace mangala::test {
namespace {

std::string puzzle_pack(const std::string& text = "") {
  return pack_with_steps(R"({"id": "s", "type": "task", "text": ")" + text + R"(",
      "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S", "goal": {"type": "win", "moves": 2}})");
}

/// The width and the height in a PNG's header.
std::pair<int, int> png_size(const std::string& bytes) {
  REQUIRE(bytes.starts_with("\x89PNG"));
  const auto number_at = [&](std::size_t at) {
    return static_cast<unsigned char>(bytes.at(at + 2)) * 256 +
           static_cast<unsigned char>(bytes.at(at + 3));
  };
  return {number_at(16), number_at(20)};
}

}  // namespace

TEST_CASE("a step's board is saved as SVG and PNG, before or after moves") {
  const Desk desk(puzzle_pack());
  const auto png_with = [&](std::vector<std::string> options) {
    options.insert(options.end(), {"--step", "l/s", "--png", desk.file("a.png")});
    REQUIRE(desk.export_with(options).status == 0);
    return read_file(desk.file("a.png"));
  };
  const std::string start = png_with({"--svg", desk.file("a.svg")});
  CHECK(png_size(start).first == 1600);
  CHECK(read_file(desk.file("a.svg")).ends_with("</svg>\n"));
  CHECK((png_with({}) == start));
  CHECK((png_with({"--moves", "6"}) != start));
  CHECK((png_with({"--moves", "5", "--rules", "kalah"}) != png_with({"--moves", "5"})));
  CHECK((png_with({"--black"}) != start));
  CHECK(desk.export_with({"--step", "l/s", "--png", desk.file("b.png"), "--moves", "1"}).status ==
        2);
  CHECK_FALSE(desk.has("b.png"));
}

TEST_CASE("a phone picture has the question and not the answer") {
  const Desk desk(puzzle_pack("Count first."));
  const exports::Selection selection =
      exports::select_lessons(load_pack_file(desk.file("pack.json")), {}, {});
  // As a PDF, so that its words can be read back.
  write_file_atomically(
      desk.file("a.pdf"),
      exports::make_phone_picture(selection, {}, {.format = exports::Format::Pdf}).bytes);
  const std::string words = desk.output_of("pdftotext a.pdf -");
  CHECK(contains(words, "Win in 2 moves."));
  CHECK(contains(words, "Count first."));
  CHECK(contains(words, "Turkish Mangala"));
  CHECK_FALSE(contains(words, "You play"));
}

TEST_CASE("a phone picture is 9:16, grows for a long text, and refuses an endless one") {
  const auto size_with = [](const std::string& text) {
    const exports::Selection selection =
        exports::select_lessons(load_pack(puzzle_pack(text)), {}, {});
    return png_size(exports::make_phone_picture(selection, {}, {}).bytes);
  };
  CHECK(size_with("") == std::pair(1080, 1920));
  CHECK(size_with(repeated("Count first. ", 150)).second > 1920);
  CHECK(contains(error_of([&] { size_with(repeated("W\\n", 2000)); }), "too much text"));
}

}  // namespace mangala::test

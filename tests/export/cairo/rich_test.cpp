#include "tests/export/desk.hpp"
#include "tests/support/pictures.hpp"

namespace mangala::test {

TEST_CASE("a worksheet has a step's italics, list and picture") {
  const Desk desk(pack_with_steps(R"({"id": "s", "type": "predict", "move": 4, "ask": "landing",
    "text": {"markdown": "Be *calm*\n- Count <b>\n- Sow"}, )" +
                                  picture_key(as_png(flag_bitmap(123, 45))) + "}"));
  REQUIRE(desk.export_with({"--pdf", desk.file("a.pdf")}).status == 0);
  const std::string words = desk.output_of("pdftotext -layout a.pdf -");
  CHECK(contains(words, "Be calm"));
  CHECK(contains(words, "• Count <b>"));
  CHECK(contains(desk.output_of("pdffonts a.pdf"), "Andika-Italic"));
  CHECK(contains(desk.output_of("pdfimages -list a.pdf"), " 123    45 "));
}

}  // namespace mangala::test

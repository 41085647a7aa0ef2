#include "editor/export/surface.hpp"
#include "tests/export/desk.hpp"

namespace mangala::test {
namespace {

Desk& with_line(Desk& desk, const std::string& words) {
  const auto surface = exports::open_surface(exports::Format::Pdf, {400, 50});
  surface->text({10, 30}, words, {12}, {});
  CHECK(surface->notices().empty());
  write_file_atomically(desk.file("a.pdf"), surface->finish());
  return desk;
}

double left_edge_of(const std::string& word, const std::string& line) {
  Desk desk("");
  const std::string boxes = with_line(desk, line).output_of("pdftotext -bbox a.pdf -");
  const std::size_t end = boxes.find(">" + word + "<");
  REQUIRE_MESSAGE(end != std::string::npos, boxes);
  const std::string attribute = "xMin=\"";
  return std::stod(boxes.substr(boxes.rfind(attribute, end) + attribute.size()));
}

}  // namespace

TEST_CASE("Andika sets all that it can, and the system's fonts the rest") {
  Desk desk("");
  const auto fonts_of = [&](const std::string& words) {
    return with_line(desk, words).output_of("pdffonts a.pdf | tail -n +3");
  };
  const std::string turkish = fonts_of("Işık Çağ, filiz fıstık");
  CHECK(contains(turkish, "Andika"));
  CHECK(contains(desk.output_of("pdftotext a.pdf -"), "Işık Çağ, filiz fıstık"));
  CHECK(fonts_of("Işık Çağ, filiz fıstık محمد").size() > turkish.size());
  with_line(desk, "Әлия Құрманғазы");
  CHECK(contains(desk.output_of("pdftotext a.pdf -"), "Әлия Құрманғазы"));
}

TEST_CASE("italics are Andika's own") {
  const auto surface = exports::open_surface(exports::Format::Pdf, {400, 50});
  surface->text({10, 30}, "eğik", {.size = 12, .italic = true}, {});
  const Desk desk("");
  write_file_atomically(desk.file("a.pdf"), surface->finish());
  CHECK(contains(desk.output_of("pdffonts a.pdf"), "Andika-Italic"));
}

TEST_CASE("Arabic letters are joined") {
  const auto surface = exports::open_surface(exports::Format::Pdf, {1, 1});
  CHECK(surface->measure("ببب", {20}) < 2.5F * surface->measure("ب", {20}));
}

TEST_CASE("a line runs the way of most of its letters") {
  const std::string arabic = "abc محمد علي حسن xyz";
  CHECK(left_edge_of("xyz", arabic) < left_edge_of("abc", arabic));
  const std::string turkish = "محمد tahtaya bakar";
  CHECK(left_edge_of("tahtaya", turkish) > 20);
}

}  // namespace mangala::test

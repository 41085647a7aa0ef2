#include "editor/core/formatting.hpp"
#include "editor/core/picture_import.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "platform/fonts.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/pictures.hpp"

namespace mangala::editor {
namespace {

using test::contains;
using test::flag_bitmap;

void open_on_first_step(Driver& editor, const std::string& steps) {
  write_file_atomically(editor.file("pack.json"), test::pack_with_steps(steps));
  editor.workspace().open(editor.file("pack.json"));
  editor.workspace().document()->select(Place::of(0, 0));
  editor.settle();
}

/// The selection is between two bars, before and after.
std::string after_toggling(std::string words, Formatting formatting) {
  const std::size_t from = words.find('|');
  const std::size_t to = words.rfind('|') - 1;
  std::erase(words, '|');
  Typing typing = toggled({words, from, to}, formatting);
  return typing.words.insert(typing.to, "|").insert(typing.from, "|");
}

/// With a note that the camera was turned, and another of where it was.
std::string as_photograph(const Bitmap& bitmap, char orientation) {
  using namespace std::string_literals;
  const std::string exif =
      "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0\0\0\0\0Ankara"s;
  return as_jpeg(bitmap, 90).insert(2, "\xFF\xE1\0"s + static_cast<char>(exif.size() + 2) + exif);
}

}  // namespace

TEST_CASE("formatting goes on and comes off a selection, a word or a line") {
  CHECK(after_toggling("a| b c |d", Formatting::Bold) == "a| **b c** |d");
  CHECK(after_toggling("a |b c| d", Formatting::Bold) == "a **|b c|** d");
  CHECK(after_toggling("a **|b c|** d", Formatting::Bold) == "a |b c| d");
  CHECK(after_toggling("a |**b**| d", Formatting::Bold) == "a |b| d");
  CHECK(after_toggling("a **|b|** d", Formatting::Italic) == "a ***|b|*** d");
  CHECK(after_toggling("son t||aş", Formatting::Italic) == "son *t||aş*");
  CHECK(after_toggling("a || b", Formatting::Bold) == "a || b");
  CHECK(after_toggling("|- a\n\n- b|", Formatting::Bold) == "|- **a**\n\n- **b|**");
  CHECK(after_toggling("x\n|a\nb\n|c", Formatting::List) == "x\n- |a\n- b\n|c");
  CHECK(after_toggling("- a||", Formatting::List) == "a||");
  CHECK(after_toggling("x\n||", Formatting::List) == "x\n- ||");
}

TEST_CASE("a teacher formats by buttons, and an old text's stars stay stars") {
  Driver editor;
  open_on_first_step(editor, R"({"id": "s", "type": "explain", "text": {"en": "*not* so"}})");
  editor.click("step.text.en");
  editor.press({Key::End});
  editor.type(U" fast");
  CHECK(editor.step().text.styled_in(Language::English) == Styled{"*not* so fast"});
  CHECK(contains(save_pack(editor.document().pack()), R"("version": 1)"));

  editor.click("format.bold");
  editor.click("format.list");
  CHECK(editor.step().text.markdown_in(Language::English) == "- \\*not\\* so **fast**");
  CHECK(editor.text("preview") == "- *not* so fast");
  editor.send(KeyTap::control('b'));
  editor.type(U"er");
  CHECK(editor.step().text.markdown_in(Language::English) == "- \\*not\\* so faster");
}

TEST_CASE("a dropped photograph is scaled down, turned upright and rid of its notes") {
  Driver editor;
  open_on_first_step(editor, R"({"id": "s", "type": "explain", "text": "Look"})");
  write_file_atomically(editor.file("Foto.JPG"), as_photograph(flag_bitmap(1280, 640), 6));
  editor.drop({editor.file("Foto.JPG")});
  REQUIRE(editor.step().picture);
  const Image image = editor.step().picture->image;
  CHECK(image.width() == 512);
  CHECK(image.height() == 1024);
  CHECK_FALSE(contains(image.bytes(), "Ankara"));
  editor.type(U"A flag");
  CHECK(editor.step().picture->description.in(Language::English) == "A flag");
  CHECK(editor.step().picture->image.data_url().data() == image.data_url().data());

  editor.click("step.picture.remove");
  CHECK_FALSE(editor.step().picture);
  editor.send(KeyTap::control('z'));
  CHECK(editor.step().picture->image == image);
}

TEST_CASE("each of a camera's eight orientations puts the corner where it belongs") {
  // Where the file's top left is seen, in a picture of four pixels.
  constexpr std::size_t corners[] = {0, 1, 3, 2, 0, 1, 3, 2};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string file = as_photograph(flag_bitmap(2, 2), orientation);
    CHECK(upright(flag_bitmap(2, 2), file).pixels.at(corners[orientation - 1]) == 0xFFFF0000U);
    CHECK(upright(flag_bitmap(4, 2), file).width == (orientation > 4 ? 2 : 4));
  }
}

TEST_CASE("a picture that is broken or too large is refused, and the step keeps what it had") {
  Driver editor;
  const std::string png = as_png(flag_bitmap(40, 30));
  open_on_first_step(editor, R"({"id": "s", "type": "explain", )" + test::picture_key(png) + "}");
  const Pack before = editor.document().pack();
  const std::string jpeg = as_jpeg(flag_bitmap(400, 300), 90);
  // The header's width and height become 10,000 each.
  const std::string vast =
      std::string(png).replace(16, 8, std::string("\0\0\x27\x10\0\0\x27\x10", 8));
  const std::pair<std::string, const char*> cases[] = {{"", "damaged"},
                                                       {"GIF89a", "not a PNG or JPEG"},
                                                       {png.substr(0, 60), "damaged"},
                                                       {jpeg.substr(0, jpeg.size() / 2), "damaged"},
                                                       {vast, "64 megapixels"},
                                                       {png + std::string(31 << 20, ' '), "30 MB"}};
  for (const auto& [bytes, words] : cases) {
    write_file_atomically(editor.file("a.png"), bytes);
    editor.drop({editor.file("a.png")});
    CHECK(contains(test::english(editor.workspace().notice()), words));
    CHECK(editor.document().pack() == before);
  }
}

TEST_CASE("no change takes a pack's pictures past what can be opened again") {
  Driver editor;
  const std::string heavy = as_png(flag_bitmap(4, 4)) + std::string(990'000, ' ');
  open_on_first_step(editor, R"({"id": "s", "type": "explain", )" + test::picture_key(heavy) + "}");
  Pack pack = editor.document().pack();
  Lesson lesson = *pack.lessons[0];
  lesson.steps.resize(16, lesson.steps[0]);
  pack.lessons[0] = lesson;
  editor.workspace().document()->apply({}, pack, Place::of(0, 0));
  editor.settle();
  CHECK(editor.document().lesson()->steps.size() == 1);
  CHECK(contains(test::english(editor.workspace().notice()), "20 MB of pictures"));
}

TEST_CASE("the editor borrows the letters that it lacks, and joins Arabic ones") {
  Driver editor;
  open_on_first_step(editor, R"({"id": "s", "type": "explain", "title": "Тоғызқұмалақ علي"})");
  const std::u16string_view letters = u"ғқұ\uFECB\uFEE0\uFEF2";
  for (const char16_t letter : letters) {
    CHECK(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(letter) != nullptr);
  }
  CHECK(in_drawing_order("5-A علي") == "5-A \uFEF2\uFEE0\uFECB");
}

}  // namespace mangala::editor

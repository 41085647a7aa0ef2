#include "tests/e2e/desktop.hpp"
#include "tests/editor/live/phone.hpp"

namespace mangala::test {
namespace {

TEST_CASE("a camera reads the editor's QR code, which joins the class even after a kill") {
  const Desktop desktop;
  const Arguments options{"--bind", "127.0.0.65"};
  std::optional<Window> editor(std::in_place, desktop, "mangala-editor", options);
  editor->click("welcome.class");
  editor->expect("live.start.class");
  editor->click("dialog.agree");
  const std::string shown = editor->expect("live.qr").text;

  const std::string picture = desktop.file("screen.png").string();
  desktop.run({"import", "-silent", "-window", "root", picture});
  Child camera({"zbarimg", "--quiet", "--raw", "--nodbus", picture});
  REQUIRE(camera.finish() == 0);
  REQUIRE(camera.output() == shown + "\n");

  ScriptedPhone phone(shown);
  phone.join("Işıl");
  editor->expect("live.joined.1", "Işıl");
  editor->process().send_signal(SIGKILL);
  editor->process().finish();

  editor.emplace(desktop, "mangala-editor", options);
  editor->click("live.resume");
  CHECK(editor->expect("live.qr").text == shown);
  CHECK(ScriptedPhone(shown, phone.token()).await<live::Seated>().pupil.name == "Işıl");
}

}  // namespace
}  // namespace mangala::test

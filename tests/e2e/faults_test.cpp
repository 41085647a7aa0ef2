#include "tests/e2e/desktop.hpp"

// The two windows, on machines that lack something.

namespace mangala::test {
namespace {

/// What a program says as it refuses to start.
std::string refusal_of(Arguments command) {
  command.insert(command.begin(), {"sh", "-c", R"(exec "$@" 2>&1)", "sh"});
  Child program(command);
  CHECK(program.finish() == 2);
  return program.output();
}

TEST_CASE("with no display, font or OpenGL, a window says what is missing") {
  const Desktop desktop;
  std::filesystem::create_directories(desktop.file("bin"));
  for (const std::string program : {"mangala-player", "mangala-editor"}) {
    CAPTURE(program);
    CHECK(contains(refusal_of(desktop.command(program, {}, {"DISPLAY="})), "no display"));

    // A copy of the program has no data beside it.
    const std::filesystem::path copy = desktop.file("bin") / program;
    std::filesystem::copy_file(program_folder() / program, copy);
    CHECK(contains(refusal_of(desktop.command(copy.string(), {})), "Andika-Regular.ttf"));
  }
  const Desktop without_opengl({"-extension", "GLX"});
  CHECK(contains(refusal_of(without_opengl.command("mangala-editor", {})), "needs OpenGL"));
}

TEST_CASE("with no sound and nowhere to save, a lesson still plays, and the learner is told") {
  const Desktop desktop;
  write_file_atomically(desktop.file("a file"), "");
  const std::string unusable = "XDG_DATA_HOME=" + desktop.file("a file").string();
  const std::string course = source_file("lessons/mangala.json").string();
  Window player(desktop, "mangala-player", {course, "--step", "pairing/alone"},
                {unusable, "SDL_AUDIODRIVER=none"});
  player.click("hole.S3");
  player.expect("notice", "You can go on playing");
  player.click("ok");
  player.expect("continue");
}

}  // namespace
}  // namespace mangala::test

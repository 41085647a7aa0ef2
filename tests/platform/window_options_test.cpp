#include "platform/window_options.hpp"

#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("a window takes its options in either form, and its files as they are named") {
  const WindowOptions options = parse_window_options(
      "player", {"[5-A]", "--lang=tr", "--size", "800x600", "--step", "[a,b]", "b", "--", "--c"});
  CHECK_FALSE(options.exit_status);
  CHECK(options.packs == std::vector<std::filesystem::path>{"[5-A]", "b", "--c"});
  CHECK(options.step == "[a,b]");
  CHECK(options.language == Language::Turkish);
  CHECK(options.language_was_given);
  CHECK(options.height == 600);
  for (const char* const bad : {"--size=9x9", "--lang=xx", "--step", "--colour"}) {
    CHECK(parse_window_options("editor", {bad}).exit_status == 2);
  }
}

}  // namespace mangala::test

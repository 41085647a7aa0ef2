#include "tests/cli/command.hpp"

namespace mangala::test {

TEST_CASE("a build without cairo says that it cannot draw, and writes nothing") {
  const TemporaryFolder folder;
  const Printed printed =
      run_command({"export", source_file("tests/data/example-pack.json").string(), "--pdf",
                   (folder.path() / "a.pdf").string()});
  CHECK(printed.status == 2);
  CHECK(contains(printed.err, "cannot make PDFs or pictures"));
  CHECK(std::filesystem::is_empty(folder.path()));
}

}  // namespace mangala::test
